-- The one table that holds Discord's ids and names of people. One row for each server they play in.
CREATE TABLE people (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,  -- 0 in direct messages, here and everywhere
    name     TEXT NOT NULL,
    username TEXT NOT NULL,
    UNIQUE (user_id, guild_id)
);

CREATE TABLE sessions (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: buttons carry it
    game            TEXT NOT NULL,
    guild_id        INTEGER NOT NULL,
    channel_id      INTEGER NOT NULL,
    home_id         INTEGER NOT NULL,  -- the channel, or a thread's parent
    status          TEXT NOT NULL,
    language        TEXT NOT NULL,     -- of whoever started it
    clock           TEXT NOT NULL,
    version         INTEGER NOT NULL,  -- counts changes to state and controls
    changed_at      REAL NOT NULL,
    waiting_since   REAL,
    deadline        REAL,
    parked_at       REAL,              -- since when the board has been out of the bot's reach
    revision        INTEGER NOT NULL,  -- counts reasons to draw the board again
    shown_revision  INTEGER NOT NULL DEFAULT 0,
    repost_revision INTEGER NOT NULL DEFAULT 0,
    notify_seat     INTEGER,
    message_id      INTEGER,
    show_failures   INTEGER NOT NULL DEFAULT 0,
    show_after      REAL NOT NULL DEFAULT 0,
    opening         TEXT NOT NULL,     -- the state that the log starts from, so that it can be replayed
    state           TEXT NOT NULL,
    controls        TEXT,              -- a half-chosen move
    keepsake        TEXT               -- an earlier state that is to stay in the chat
);
CREATE UNIQUE INDEX one_live_session_a_channel ON sessions (channel_id) WHERE status = 'live';
CREATE INDEX sessions_by_deadline ON sessions (deadline) WHERE status = 'live' AND parked_at IS NULL;
CREATE INDEX sessions_parked ON sessions (parked_at) WHERE status = 'live' AND parked_at IS NOT NULL;
CREATE INDEX sessions_behind ON sessions (show_after) WHERE shown_revision < revision AND parked_at IS NULL;
CREATE INDEX sessions_by_home ON sessions (guild_id, home_id, id);

CREATE TABLE seats (
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    seat       INTEGER NOT NULL,
    person_id  INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    PRIMARY KEY (session_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_person ON seats (person_id);

-- A seat with a row here is a guest's, and its person is who named them.
CREATE TABLE guests (
    session_id INTEGER NOT NULL,
    seat       INTEGER NOT NULL,
    guest_name TEXT NOT NULL,
    PRIMARY KEY (session_id, seat),
    FOREIGN KEY (session_id, seat) REFERENCES seats ON DELETE CASCADE
) WITHOUT ROWID;

CREATE TABLE log (
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    version    INTEGER NOT NULL,
    step       INTEGER NOT NULL,
    seat       INTEGER,
    action     TEXT NOT NULL,
    chance     TEXT NOT NULL,
    events     TEXT NOT NULL,
    PRIMARY KEY (session_id, version, step)
);

CREATE TABLE results (
    id            INTEGER PRIMARY KEY,
    session_id    INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    round         INTEGER NOT NULL,
    seat          INTEGER NOT NULL,
    person_id     INTEGER REFERENCES people ON DELETE SET NULL,
    game          TEXT NOT NULL,
    at            REAL NOT NULL,
    won           INTEGER NOT NULL,
    drawn         INTEGER NOT NULL,
    computer      TEXT,
    rating_before REAL,
    rating_after  REAL,
    UNIQUE (session_id, round, seat)
);
CREATE INDEX results_by_person ON results (person_id, game, computer, id);

-- Running totals, so that a leaderboard costs the same however many results there are.
CREATE TABLE tallies (
    guild_id    INTEGER NOT NULL,
    game        TEXT NOT NULL,
    home_id     INTEGER NOT NULL,  -- 0 is the whole server
    period      TEXT NOT NULL,     -- all, 2026-12 or 2026-W52
    person_id   INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    played      INTEGER NOT NULL,
    wins        INTEGER NOT NULL,
    draws       INTEGER NOT NULL,
    expected    REAL NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    lowest      INTEGER,  -- a game's own two records
    highest     INTEGER,
    PRIMARY KEY (guild_id, game, home_id, period, person_id)
) WITHOUT ROWID;
CREATE INDEX tallies_by_person ON tallies (person_id);

CREATE TABLE ratings (
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    game      TEXT NOT NULL,
    mu        REAL NOT NULL,
    sigma     REAL NOT NULL,
    games     INTEGER NOT NULL,
    PRIMARY KEY (person_id, game)
) WITHOUT ROWID;

CREATE TABLE settings (
    guild_id INTEGER NOT NULL,
    home_id  INTEGER NOT NULL,  -- 0 is the server's defaults
    name     TEXT NOT NULL,
    value    TEXT NOT NULL,
    PRIMARY KEY (guild_id, home_id, name)
) WITHOUT ROWID;

-- When each shard was last connected, so that downtime is not held against players.
CREATE TABLE heartbeats (
    shard_id INTEGER PRIMARY KEY,
    at       REAL NOT NULL
);
