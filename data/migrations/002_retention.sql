-- A board may notify several seats: a JSON list.
ALTER TABLE sessions ADD COLUMN notify_seats TEXT;
ALTER TABLE sessions ADD COLUMN notify_revision INTEGER NOT NULL DEFAULT 0;
UPDATE sessions SET notify_seats = json_array(notify_seat), notify_revision = repost_revision
    WHERE notify_seat IS NOT NULL;
ALTER TABLE sessions DROP COLUMN notify_seat;

-- A board that is being posted, and how to find it after a crash: a JSON list.
ALTER TABLE sessions ADD COLUMN attempt TEXT;

-- The message below a slow game's board, which notifies its next player.
ALTER TABLE sessions ADD COLUMN ping_id INTEGER;

-- Seats that are kept for someone who was challenged, and has not accepted.
CREATE TABLE invitations (
    session_id INTEGER NOT NULL,
    seat       INTEGER NOT NULL,
    PRIMARY KEY (session_id, seat),
    FOREIGN KEY (session_id, seat) REFERENCES seats ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO invitations
    SELECT session_id, seat FROM seats JOIN sessions ON id = session_id
    WHERE game = 'bugball' AND seat = 1
        AND NOT EXISTS (SELECT 1 FROM log WHERE log.session_id = sessions.id AND log.seat = 1
                        AND action LIKE '%"accept"%');

-- Messages that have been replaced, and are still to be deleted.
CREATE TABLE leftovers (
    message_id INTEGER PRIMARY KEY,
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE
);

-- Servers that the bot was removed from.
CREATE TABLE departures (
    guild_id INTEGER PRIMARY KEY,
    at       REAL NOT NULL
);

-- Deletions whose traces are still to be wiped from the files.
CREATE TABLE wipes (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    due_at REAL NOT NULL  -- negative once the tables are rewritten, and only the WAL is left
);
-- Format 1 kept no note of an unfinished wipe.
INSERT INTO wipes SELECT NULL, 0 WHERE EXISTS (SELECT 1 FROM sessions);
