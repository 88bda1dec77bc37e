"""Sending the posts of a server's club."""
