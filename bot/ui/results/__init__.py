"""How a game stands or went: scores, replays and reviews."""
