"""Lessons and a newcomer's first game. A lesson has no table, so it never counts in stats."""
