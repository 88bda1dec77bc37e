"""Who sits at a table: the lobby, leaving, lending, votes and pausing."""
