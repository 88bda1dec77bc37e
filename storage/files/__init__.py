"""The database as a file: its format, lock, backups and restores."""
