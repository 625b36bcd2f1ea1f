-- What a person has earned. It names no game or server, so that it outlives both.
CREATE TABLE albums (
    user_id INTEGER NOT NULL,
    kind    TEXT NOT NULL,  -- beetle, computer, title or month
    item    TEXT NOT NULL,  -- the species, the level or the game
    times   INTEGER NOT NULL,
    PRIMARY KEY (user_id, kind, item)
) WITHOUT ROWID;
INSERT INTO albums
    SELECT user_id, kind, item, sum(times) FROM (
        SELECT person_id, 'beetle' AS kind, species AS item, finished AS times FROM beetles
        UNION ALL SELECT person_id, 'computer', level, 1 FROM computer_wins
        UNION ALL SELECT person_id, 'title', game, 1 FROM titles)
    JOIN people ON id = person_id GROUP BY 1, 2, 3;
DROP TABLE beetles;
DROP TABLE computer_wins;

-- How far a server's months have gone into their champions' albums. SQL knows no time zones, so the months that are
-- over already are left to the bot, which takes a server without a row here from its first result.
CREATE TABLE seasons (
    guild_id      INTEGER PRIMARY KEY,  -- as in people and tallies
    awarded_until REAL NOT NULL         -- the start of a month
);

-- What the latest daily survey knew of each server or chat that has anything stored. The bot's own DMs are left out.
CREATE TABLE chats (
    guild_id INTEGER NOT NULL,
    home_id  INTEGER NOT NULL,  -- 0 for a server
    had_bot  INTEGER NOT NULL,
    used_at  REAL NOT NULL,
    PRIMARY KEY (guild_id, home_id)
) WITHOUT ROWID;
