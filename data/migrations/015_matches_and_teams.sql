-- Team games. Team-mates have the same side, and each result says whether that person scored the goal or passed for it.
ALTER TABLE results ADD COLUMN side TEXT;
ALTER TABLE results ADD COLUMN goals INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN passes INTEGER NOT NULL DEFAULT 0;
