-- Drives and cups that were won.
CREATE TABLE titles (
    session_id INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    person_id  INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    game       TEXT NOT NULL,     -- whose leaderboard it goes on
    guild_id   INTEGER NOT NULL,  -- as in people and tallies
    home_id    INTEGER NOT NULL,
    at         REAL NOT NULL,
    counts     INTEGER NOT NULL   -- 0 keeps it off the leaderboards
);
CREATE INDEX titles_by_person ON titles (person_id);
CREATE INDEX titles_by_server ON titles (guild_id, game, at);
