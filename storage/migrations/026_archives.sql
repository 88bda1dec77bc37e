-- The moves and checkpoints of a game that is over, compressed. storage/archives.py has their format.
CREATE TABLE archives (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    moves BLOB NOT NULL,
    checkpoints BLOB NOT NULL
);

-- The host has deleted the game's moves and checkpoints.
ALTER TABLE tables ADD COLUMN pruned INTEGER NOT NULL DEFAULT 0;

-- A move that leaves for its archive has not been undone, and keeps its author.
DROP TRIGGER last_move_undone;
CREATE TRIGGER last_move_undone AFTER DELETE ON moves
WHEN NOT EXISTS (SELECT 1 FROM archives WHERE table_id = OLD.table_id) BEGIN
    UPDATE past_players SET last_move = (SELECT coalesce(max(id), 0) FROM moves WHERE table_id = OLD.table_id AND id < OLD.id)
    WHERE table_id = OLD.table_id AND last_move = OLD.id;
END;

-- The running bot archives the games that are over already, so that they do not hold up its start.
INSERT INTO standalone_timers (owner_id, kind, due)
SELECT 0, 'archive', CAST(strftime('%s', 'now') AS REAL)
WHERE EXISTS (SELECT 1 FROM tables WHERE status IN ('finished', 'ended') AND state IS NOT NULL);
