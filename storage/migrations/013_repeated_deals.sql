-- A solo game may be played again on the same deal, and its result is then marked.
ALTER TABLE tables ADD COLUMN repeated INTEGER NOT NULL DEFAULT 0;
ALTER TABLE goal_entries ADD COLUMN repeated INTEGER NOT NULL DEFAULT 0;
