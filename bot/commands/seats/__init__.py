"""Opening a table, changing who sits at it, and a server's settings."""
