-- A channel has one session that holds it. Others stand beside that: a drive or cup that waits for its time, a cup
-- whose matches are in threads, and a cup's matches.
ALTER TABLE sessions ADD COLUMN holds_place INTEGER NOT NULL DEFAULT 1;
DROP INDEX one_live_session_a_channel;
CREATE UNIQUE INDEX one_holder_a_channel ON sessions (channel_id) WHERE status = 'live' AND holds_place;
CREATE INDEX sessions_live ON sessions (channel_id) WHERE status = 'live';

-- A set time. Unlike a deadline, downtime doesn't move it.
ALTER TABLE sessions ADD COLUMN starts_at REAL;
CREATE INDEX sessions_by_start ON sessions (starts_at) WHERE starts_at IS NOT NULL;

-- A cup's match, and which one it is. The index keeps any from being opened twice.
ALTER TABLE sessions ADD COLUMN parent_id INTEGER REFERENCES sessions ON DELETE CASCADE;
ALTER TABLE sessions ADD COLUMN part TEXT;
CREATE UNIQUE INDEX one_session_a_part ON sessions (parent_id, part) WHERE parent_id IS NOT NULL;
