"""The cards of /challenge."""
