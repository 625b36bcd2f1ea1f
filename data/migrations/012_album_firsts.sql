-- Where a place in an album was first filled, so that the result there can say so. It goes with the person or the game.
CREATE TABLE firsts (
    person_id  INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    kind       TEXT NOT NULL,  -- as in albums
    item       TEXT NOT NULL,
    session_id INTEGER REFERENCES sessions ON DELETE CASCADE,
    round      INTEGER,
    seat       INTEGER,
    month      TEXT,           -- its first date, for a month's champion, who has no session
    PRIMARY KEY (person_id, kind, item)
) WITHOUT ROWID;
CREATE INDEX firsts_by_round ON firsts (session_id, round);

-- The person's best streak before and after this date was solved, which tells whether it earned a plant.
ALTER TABLE puzzle_days ADD COLUMN best_before INTEGER NOT NULL DEFAULT 0;
ALTER TABLE puzzle_days ADD COLUMN best_after INTEGER NOT NULL DEFAULT 0;
