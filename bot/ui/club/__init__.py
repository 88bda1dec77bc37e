"""The cards of a server's club."""
