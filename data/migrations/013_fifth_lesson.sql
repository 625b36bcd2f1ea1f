-- The fifth lesson is a new one. Whoever solved the old keeps that in the seventh bit, and has the new one to do.
UPDATE puzzlers SET lessons_solved = lessons_solved & ~16 | 64 WHERE lessons_solved & 16;
DELETE FROM puzzle_boards WHERE name = 'lesson 5';
