-- What `bugbox status` reads.

-- Each running process writes here every few seconds, whether or not it is connected.
CREATE TABLE processes (
    first_shard INTEGER PRIMARY KEY,
    shard_count INTEGER NOT NULL,
    version     TEXT NOT NULL,
    started_at  REAL NOT NULL,
    at          REAL NOT NULL
);
CREATE INDEX sessions_finished ON sessions (changed_at) WHERE status = 'finished';
