-- When a post became owed, for the outbox's age. Those that are owed already count from this upgrade.
ALTER TABLE posts ADD COLUMN owed_at REAL NOT NULL DEFAULT 0;
ALTER TABLE standalone_posts ADD COLUMN owed_at REAL NOT NULL DEFAULT 0;
UPDATE posts SET owed_at = strftime('%s', 'now');
UPDATE standalone_posts SET owed_at = strftime('%s', 'now');
