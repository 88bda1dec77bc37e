-- Whether a table has been told that Discord is not taking its pictures, so that it is told once.
ALTER TABLE tables ADD COLUMN uploads_limited INTEGER NOT NULL DEFAULT 0;
