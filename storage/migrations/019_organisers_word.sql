-- An organiser's word gives a seat away, as the host's does.
ALTER TABLE votes ADD COLUMN by_organiser INTEGER NOT NULL DEFAULT 0;
