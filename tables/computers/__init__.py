"""Computer players at a table, hints and simulated games."""
