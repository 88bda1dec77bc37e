"""Playing at a table: turns, undo, plans, the log and finishing."""
