-- Those who have held a seat before. A move's author is the first of its seat's past players whose last_move is not
-- below the move's id, or else whoever has the seat now.
CREATE TABLE past_players (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    handle TEXT NOT NULL,
    last_move INTEGER NOT NULL
);
CREATE INDEX past_players_by_table ON past_players (table_id);
CREATE INDEX past_players_by_user ON past_players (user_id);

-- SQLite may give an undone move's id to the next move, which must not pass for a past player's.
CREATE TRIGGER last_move_undone AFTER DELETE ON moves BEGIN
    UPDATE past_players SET last_move = (SELECT coalesce(max(id), 0) FROM moves WHERE table_id = OLD.table_id AND id < OLD.id)
    WHERE table_id = OLD.table_id AND last_move = OLD.id;
END;

-- Nothing says when these seats changed hands, so their moves so far are credited to nobody.
INSERT INTO past_players (table_id, seat, user_id, name, handle, last_move)
SELECT table_id, seat, NULL, 'Player ' || (seat + 1), '', (SELECT coalesce(max(id), 0) FROM moves WHERE table_id = seats.table_id)
FROM seats WHERE replaced OR (user_id IS NULL AND name LIKE 'Open seat %');

-- The players of a table that waits on an open seat, or has a vote open, are reminded of it.
INSERT INTO timers (table_id, kind, user_id, due, note)
SELECT id, 'follow_up', user_id, active_at + pace, '' FROM tables JOIN seats ON id = table_id
WHERE status = 'playing' AND user_id IS NOT NULL AND id IN (
    SELECT table_id FROM votes
    UNION SELECT table_id FROM seats WHERE user_id IS NULL AND computer = '' AND waiting_since IS NOT NULL
);
