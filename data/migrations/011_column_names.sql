-- Two columns take the names that the code uses.
ALTER TABLE sessions RENAME COLUMN parked_at TO suspended_at;
ALTER TABLE sessions RENAME COLUMN keepsake TO archived;

DROP INDEX sessions_parked;
CREATE INDEX sessions_suspended ON sessions (suspended_at) WHERE status = 'live' AND suspended_at IS NOT NULL;
