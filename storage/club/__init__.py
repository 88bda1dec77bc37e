"""The SQL of a server's club."""
