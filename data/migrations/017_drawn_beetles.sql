-- Games hold each beetle's styles and the winner's call, and a person can have chosen a colour without a species.

-- A person's latest finished beetles, and the one that they have pinned. Like `albums`, it names no game or server.
CREATE TABLE kept_beetles (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: buttons carry it
    user_id    INTEGER NOT NULL,
    design     TEXT NOT NULL,  -- JSON
    part_table TEXT NOT NULL,
    is_pinned  INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX kept_beetles_by_user ON kept_beetles (user_id);
