"""The dog and its numbers."""

from engine.components import Valued
from games.clinic.box import Amount, Section
from games.clinic.pieces import OUTSIDE
from games.clinic.state import ExpansionState


class DogNumbers(Section, frozen=True):
    poop_points: Valued[Amount]


class Dog(ExpansionState, frozen=True):
    key = "poor-taste"
    at: str = OUTSIDE
    poops: int = 0
