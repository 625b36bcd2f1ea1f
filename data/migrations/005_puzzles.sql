-- People who have opened a puzzle or a lesson. It holds wherever they play.
CREATE TABLE puzzlers (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id      INTEGER NOT NULL UNIQUE,
    utc_offset   INTEGER,  -- in seconds: the lowest at which they have begun a day's puzzle
    best_streak  INTEGER NOT NULL DEFAULT 0,
    lessons_done INTEGER NOT NULL DEFAULT 0
);

-- A private board: a day's puzzle, a past one, a lesson, or a position from a review.
CREATE TABLE puzzle_boards (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: buttons carry it
    puzzler_id INTEGER NOT NULL REFERENCES puzzlers ON DELETE CASCADE,
    name       TEXT NOT NULL,
    version    INTEGER NOT NULL,
    changed_at REAL NOT NULL,
    state      TEXT NOT NULL,
    controls   TEXT,
    UNIQUE (puzzler_id, name)
);

-- A person's one attempt at a date's puzzle.
CREATE TABLE puzzle_days (
    puzzler_id   INTEGER NOT NULL REFERENCES puzzlers ON DELETE CASCADE,
    day          TEXT NOT NULL,
    counts_until REAL NOT NULL,
    is_late      INTEGER NOT NULL,  -- begun after a later date, by going to a zone where it had not yet ended
    misses       INTEGER NOT NULL,
    is_hinted    INTEGER NOT NULL,
    ended_at     REAL,
    streak       INTEGER NOT NULL,  -- up to and with this date; 0 unless it is solved
    PRIMARY KEY (puzzler_id, day)
) WITHOUT ROWID;

-- The channels from which that attempt has been opened.
CREATE TABLE puzzle_visits (
    puzzler_id INTEGER NOT NULL,
    day        TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    guild_id   INTEGER NOT NULL,
    home_id    INTEGER NOT NULL,
    person_id  INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    is_shared  INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (puzzler_id, day, channel_id),
    FOREIGN KEY (puzzler_id, day) REFERENCES puzzle_days ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX puzzle_visits_by_home ON puzzle_visits (guild_id, home_id, day);
CREATE INDEX puzzle_visits_by_person ON puzzle_visits (person_id);
