"""The questions that an expansion puts to a player. Each becomes legal moves, notation and a step of the panel."""

from collections.abc import Callable
from typing import NamedTuple

from engine import Event


class Offer(NamedTuple):
    """One of an expansion's own moves. `play` changes the position that the offer was made for."""

    notation: str
    label: str
    play: Callable[[], list[Event]]
    detail: str = ""
    place: str = ""
    """The picture points out this place."""
    fatal: bool = False
    """A patient dies of this move."""

    @property
    def verb(self) -> str:
        return self.notation.split()[0]


class Question(NamedTuple):
    prompt: str
    rule: str
    offers: list[Offer]
    """The proposal comes first. A question with no offers is dropped."""


def do_nothing() -> list[Event]:
    """Play an offer that declines."""
    return []
