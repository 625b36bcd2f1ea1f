-- 0 where Bugbox can only answer interactions. In a chat between friends, guild_id is 0 here, and the chat's id in
-- people and tallies. A negative channel_id stands for one person's private boards.
ALTER TABLE sessions ADD COLUMN has_bot INTEGER NOT NULL DEFAULT 1;

-- Chats without the bot that have been told what is different there.
CREATE TABLE introductions (
    place_id   INTEGER NOT NULL,  -- as channel_id in sessions
    channel_id INTEGER NOT NULL,
    at         REAL NOT NULL,
    PRIMARY KEY (place_id, channel_id)
) WITHOUT ROWID;

-- What a person has chosen for themselves. It holds wherever they play.
CREATE TABLE preferences (
    user_id           INTEGER PRIMARY KEY,
    wants_pings       INTEGER NOT NULL DEFAULT 1,
    takes_challenges  INTEGER NOT NULL DEFAULT 1,
    species           INTEGER,
    colour            INTEGER
);

-- A person's guests, remembered from game to game.
CREATE TABLE family (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: buttons carry it
    user_id    INTEGER NOT NULL,
    guest_name TEXT NOT NULL,
    session_id INTEGER NOT NULL,  -- their latest game, to put them in order
    species    INTEGER,
    colour     INTEGER,
    UNIQUE (user_id, guest_name)
);
INSERT INTO family
    SELECT NULL, user_id, guest_name, max(session_id), NULL, NULL
    FROM guests JOIN seats USING (session_id, seat) JOIN people ON people.id = person_id
    GROUP BY user_id, guest_name;

CREATE TABLE family_tallies (
    guest_id   INTEGER NOT NULL REFERENCES family ON DELETE CASCADE,
    game       TEXT NOT NULL,
    played     INTEGER NOT NULL,
    guest_wins INTEGER NOT NULL,
    own_wins   INTEGER NOT NULL,  -- of the person whose guest it is
    PRIMARY KEY (guest_id, game)
) WITHOUT ROWID;

-- Taken off the server's leaderboards by a moderator. Their results are still kept.
ALTER TABLE people ADD COLUMN is_unlisted INTEGER NOT NULL DEFAULT 0;
CREATE INDEX people_unlisted ON people (guild_id) WHERE is_unlisted;

-- A game in which one person holds all the controls has no clock any more.
UPDATE sessions SET deadline = NULL, revision = revision + 1
    WHERE status = 'live' AND deadline > waiting_since AND CASE
        WHEN NOT json_valid(state) THEN 0
        WHEN game = 'bugball' THEN json_type(state, '$.computer') = 'text' AND json_type(state, '$.position') = 'object'
        ELSE json_type(state, '$.round') = 'object' AND 1 = (
            SELECT count(*) FROM json_each(state, '$.seats') WHERE type = 'object'
                AND json_extract(value, '$.kind') = 'person' AND coalesce(json_extract(value, '$.present'), 1))
    END;

-- Servers that have had their welcome. A digest, since it outlives the deletion of a server's data.
CREATE TABLE welcomes (digest TEXT PRIMARY KEY) WITHOUT ROWID;
