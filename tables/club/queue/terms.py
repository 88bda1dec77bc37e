"""What someone in the queue will play. The queue never goes against these terms, however long it has waited."""

from typing import NamedTuple, Self

from games import CATALOG
from tables.durations import DAY, HOUR, WEEK
from tables.refusals import Refused
from tables.table import find_game

PACES = (4 * HOUR, 12 * HOUR, DAY, 2 * DAY, WEEK)
"""The queue offers only a few, because people are matched only on a pace that all of them have chosen."""
SIZES = range(2, max(game.seats[-1] for game in CATALOG.values()) + 1)


class Setup(NamedTuple):
    game: str
    size: int
    pace: int


class Terms(NamedTuple):
    """Whichever list is empty allows anything."""

    games: tuple[str, ...] = ()
    sizes: tuple[int, ...] = ()
    paces: tuple[int, ...] = ()

    @classmethod
    def decode(cls, text: str) -> Self:
        games, sizes, paces = (part.split() for part in text.split("/"))
        return cls(tuple(games), tuple(map(int, sizes)), tuple(map(int, paces)))

    def encode(self) -> str:
        """Return the terms as they are stored, and as a control carries them."""
        return "/".join(" ".join(map(str, part)) for part in (self.games, self.sizes, self.paces))

    def setups(self, usual_pace: int) -> list[Setup]:
        """Return every table that the terms allow, with the paces that are nearest to the server's first."""
        paces = sorted(self.paces or {*PACES, usual_pace}, key=lambda pace: (abs(pace - usual_pace), pace))
        return [
            Setup(key, size, pace)
            for key, game in CATALOG.items()
            if key in self.games or not self.games
            for size in self.sizes or SIZES
            if size in game.seats
            for pace in paces
        ]


def check_terms(terms: Terms) -> None:
    for key in terms.games:
        find_game(key)
    if not set(terms.sizes) <= set(SIZES):
        raise Refused(f"The queue makes games of {SIZES[0]} to {SIZES[-1]} players. To play alone, use /game new.")
    if not set(terms.paces) <= set(PACES):
        raise Refused("The queue does not offer that pace. Choose one from its list.")
    if not terms.setups(DAY):
        raise Refused("None of those games is for that many players.")
