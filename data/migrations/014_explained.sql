-- The names of the tips that a person or a guest has played on from, once for each time, with a space after each.
ALTER TABLE people ADD COLUMN explained TEXT NOT NULL DEFAULT '';
ALTER TABLE family ADD COLUMN explained TEXT NOT NULL DEFAULT '';
