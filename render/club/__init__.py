"""The pictures of a server's club."""
