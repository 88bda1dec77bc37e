-- When an absence was announced, so that one announced under a fast clock can be put right.
ALTER TABLE people ADD COLUMN away_since REAL NOT NULL DEFAULT 0;
