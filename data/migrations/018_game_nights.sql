-- Game nights, finding a game, and moderators' rules. A drive or a cup can also hold a name and stakes.

-- The first of the sessions that handed over, one to the next, to this one. NULL in that first one.
ALTER TABLE sessions ADD COLUMN origin_id INTEGER;
CREATE INDEX sessions_live_by_server ON sessions (guild_id) WHERE status = 'live';
CREATE INDEX titles_in_order ON titles (guild_id, at, session_id) WHERE counts;

-- Who has asked to be told: of each new lobby of a weekly contest, or when someone in a server wants a game.
CREATE TABLE followers (
    guild_id  INTEGER NOT NULL,
    origin_id INTEGER NOT NULL,  -- the weekly contest's, or 0 for any game that wants players
    user_id   INTEGER NOT NULL,
    missed    INTEGER NOT NULL DEFAULT 0,  -- weeks in a row
    told_at   REAL,
    PRIMARY KEY (guild_id, origin_id, user_id)
) WITHOUT ROWID;

-- A message that pings people who are not watching a board.
CREATE TABLE alerts (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: its nonce is made from it
    session_id   INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    kind         TEXT NOT NULL,
    due_at       REAL,                        -- when to look at it next. NULL once it is done with
    is_addressed INTEGER NOT NULL DEFAULT 0,  -- its people have been chosen
    attempted_at REAL                         -- when it first left, unless it is known not to have arrived
);
CREATE INDEX alerts_by_session ON alerts (session_id);
CREATE INDEX alerts_due ON alerts (due_at) WHERE due_at IS NOT NULL;
CREATE TABLE alerted (
    alert_id INTEGER NOT NULL REFERENCES alerts ON DELETE CASCADE,
    user_id  INTEGER NOT NULL,
    PRIMARY KEY (alert_id, user_id)
) WITHOUT ROWID;
INSERT INTO alerts (session_id, kind, due_at)
SELECT id, 'reminder', starts_at - 900 FROM sessions WHERE status = 'live' AND starts_at IS NOT NULL;

-- A planned contest among its server's own events.
CREATE TABLE server_events (
    session_id INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    event_id   INTEGER,  -- NULL until Discord has confirmed it
    shown      TEXT,     -- a digest of what the event says
    starts_at  REAL,
    version    INTEGER,  -- of the session, when the event was last known to be right
    retry_at   REAL NOT NULL DEFAULT 0
);

-- How each person did in a drive or a cup.
CREATE TABLE placings (
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    person_id  INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    game       TEXT NOT NULL,     -- as in titles
    guild_id   INTEGER NOT NULL,
    home_id    INTEGER NOT NULL,
    at         REAL NOT NULL,
    points     INTEGER NOT NULL,
    played     INTEGER NOT NULL,  -- what it adds to the games played on that leaderboard: a cup's are there already
    PRIMARY KEY (session_id, person_id)
) WITHOUT ROWID;
CREATE INDEX placings_by_person ON placings (person_id);
CREATE INDEX placings_by_server ON placings (guild_id, at);

INSERT OR IGNORE INTO placings
SELECT s.id, person_id, iif(s.game = 'drive', 'beetle', 'bugball'), people.guild_id, s.home_id,
    coalesce((SELECT at FROM titles WHERE session_id = s.id), s.changed_at), earned.value, s.game = 'drive'
FROM sessions s, json_each(contest_points(s.game, s.state, (
        SELECT iif(json_valid(action), json_insert(action, '$.by', seat), NULL) FROM log
        WHERE session_id = s.id ORDER BY version DESC, step DESC))) earned
    JOIN seats ON seats.session_id = s.id AND seat = CAST(earned.key AS INTEGER) JOIN people ON people.id = person_id
WHERE s.game IN ('drive', 'cup') AND s.status != 'dropped';
-- An earned title that doesn't count shows that the server's standings have been reset since.
DELETE FROM placings WHERE at <= (
    SELECT max(t.at) FROM titles t JOIN placings own USING (session_id, person_id)
    WHERE t.guild_id = placings.guild_id AND NOT counts AND own.points > 1 AND NOT EXISTS (
        SELECT 1 FROM sessions part JOIN results ON results.session_id = part.id WHERE parent_id = t.session_id)
        AND NOT EXISTS (SELECT 1 FROM sessions drive, json_each(drive.state, '$.seats')
                        WHERE drive.id = t.session_id AND json_extract(value, '$.removed_by') IS NOT NULL));

CREATE TABLE champion_roles (
    guild_id INTEGER PRIMARY KEY,
    role_id  INTEGER NOT NULL,
    trouble  TEXT  -- why it has been switched off
);
-- Noted before a role is given, and removed once it has been taken back. Discord lists holders only to some bots.
CREATE TABLE role_holders (
    guild_id   INTEGER NOT NULL,
    role_id    INTEGER NOT NULL,
    user_id    INTEGER NOT NULL,
    is_settled INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, role_id, user_id)
) WITHOUT ROWID;

CREATE TABLE bars (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    until    REAL NOT NULL,  -- infinite for good
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
