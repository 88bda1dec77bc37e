"""The commands of a server's club."""
