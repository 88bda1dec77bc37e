"""What a rating is, and how one game changes it. The arithmetic is openskill's."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

PROVISIONAL_GAMES = 5
"""A rating is provisional until it rests on this many games."""
_POINTS_PER_MU = 40
_MODEL = BradleyTerryFull()
"""This compares every pair of players. In openskill's default model, two joint winners gain no more than the third."""


def points_of(mu: float) -> int:
    """Return the number that players see. Everyone begins at 1000."""
    return round(mu * _POINTS_PER_MU)


class Rating(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0
    wins: int = 0

    @property
    def points(self) -> int:
        return points_of(self.mu)

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


def rate(ratings: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    """Return the players' ratings after a game in which they took these places. Equal places are a tie."""
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in ratings]
    rated = _MODEL.rate(teams, ranks=list(places))
    new_ratings = []
    for before, (after,), place in zip(ratings, rated, places, strict=True):
        wins = before.wins + 1 if place == 1 else before.wins
        new_ratings.append(Rating(after.mu, after.sigma, before.games + 1, wins))
    return new_ratings
