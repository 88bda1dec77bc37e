"""Taking turns, planning, and looking at a game."""
