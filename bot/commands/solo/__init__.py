"""A solo player's record."""
