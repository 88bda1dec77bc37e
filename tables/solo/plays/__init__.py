"""The play log: games played here, games on a real table, and imported ones."""
