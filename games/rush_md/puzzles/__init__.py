"""The base game's puzzles. Each stands in for a test of hand or eye, and asks for the same skill."""
