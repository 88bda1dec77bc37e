-- When a player's panel last showed them news, and the time that their recap runs from.
ALTER TABLE seats ADD COLUMN visited_at REAL NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN recap_since REAL NOT NULL DEFAULT 0;
