"""The measure in which computer players, and the expansions that advise them, estimate what a patient will take."""

from typing import NamedTuple

MISSES = 0.12
"""Placements lost to each puzzle, on average."""


class Work(NamedTuple):
    """An amount of work, in placements, split by who can make them."""

    doctor: float = 0
    nurse: float = 0
    either: float = 0
    delays: float = 0
    """Placements that take no hourglass, such as misses."""
    items: tuple[str, ...] = ()
    """The items that are known to be needed."""
    guessed_stocking: float = 0
    """Placements to stock for cards that have not been seen."""
    reputation: float = 0
    """What the work earns."""

    def plus(self, other: "Work", share: float = 1) -> "Work":
        return Work(
            self.doctor + other.doctor * share,
            self.nurse + other.nurse * share,
            self.either + other.either * share,
            self.delays + other.delays * share,
            self.items + other.items,
            self.guessed_stocking + other.guessed_stocking * share,
            self.reputation + other.reputation * share,
        )

    @property
    def placements(self) -> float:
        return self.doctor + self.nurse + self.either + self.delays + self.guessed_stocking


NO_WORK = Work()
