-- A bit for each lesson, the lowest for the first. Only the furthest was stored, so all up to it stay earned.
ALTER TABLE puzzlers RENAME COLUMN lessons_done TO lessons_solved;
UPDATE puzzlers SET lessons_solved = (1 << lessons_solved) - 1;

-- Times when a shard was down for long enough to cost someone a date's puzzle.
CREATE TABLE outages (
    began REAL NOT NULL,
    ended REAL NOT NULL
);

-- In seconds, where the attempt was begun. It tells when the dates after it began and ended for that person.
ALTER TABLE puzzle_days ADD COLUMN utc_offset INTEGER NOT NULL DEFAULT 0;
UPDATE puzzle_days SET utc_offset = coalesce((SELECT utc_offset FROM puzzlers WHERE id = puzzler_id), 0);
