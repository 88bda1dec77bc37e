"""A server's club: finding a game, organisers, the ladder and seasons. It knows no game."""
