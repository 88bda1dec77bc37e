"""Which challenge belongs to which day and week. Days are UTC's, so that everyone has the same one."""

from collections.abc import Collection
from datetime import UTC, date, datetime
from typing import NamedTuple, Self

from engine import AnyGame
from games import CATALOG
from tables.durations import CHALLENGE_GRACE, DAY, WEEK

_FIRST_MONDAY = 4 * DAY
"""The clock counts from a Thursday."""


class Challenge(NamedTuple):
    weekly: bool
    number: int
    """This counts days or weeks since 1970."""

    @classmethod
    def of_day(cls, now: float) -> Self:
        return cls(False, int(now // DAY))

    @classmethod
    def of_week(cls, now: float) -> Self:
        return cls(True, int((now - _FIRST_MONDAY) // WEEK))

    @classmethod
    def with_id(cls, challenge_id: int) -> Self:
        number, weekly = divmod(challenge_id, 2)
        return cls(bool(weekly), number)

    @property
    def id(self) -> int:
        """Return the number that controls and rows carry. A day's is even, and a week's is odd."""
        return 2 * self.number + int(self.weekly)

    @property
    def opens_at(self) -> float:
        if self.weekly:
            return _FIRST_MONDAY + self.number * WEEK
        return self.number * DAY

    @property
    def first_day(self) -> date:
        return datetime.fromtimestamp(self.opens_at, UTC).date()

    @property
    def next(self) -> Self:
        return self._replace(number=self.number + 1)

    @property
    def previous(self) -> Self:
        return self._replace(number=self.number - 1)

    @property
    def closes_at(self) -> float:
        """Return the time until which a try that has begun can be played on."""
        return self.next.opens_at + CHALLENGE_GRACE

    def may_begin(self, now: float) -> bool:
        return self.opens_at <= now < self.next.opens_at

    @property
    def game(self) -> AnyGame:
        """Return the game whose turn it is."""
        games = [game for game in CATALOG.values() if game.daily_puzzle]
        return games[self.number % len(games)]


def streak(latest: Challenge, finished: Collection[int]) -> int:
    """Count the days or weeks in a row whose ids are in `finished`. The latest may be still to play."""
    challenge = latest if latest.id in finished else latest.previous
    length = 0
    while challenge.id in finished:
        length += 1
        challenge = challenge.previous
    return length
