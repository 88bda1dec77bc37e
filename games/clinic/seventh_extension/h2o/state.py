"""The faucets, the elders and their numbers."""

from typing import Annotated

from msgspec import Meta

from engine.components import Valued
from games.clinic.box import Amount, Section
from games.clinic.state import ExpansionState, Position

EldersInARound = Annotated[int, Meta(ge=0, le=4)]


class WaterNumbers(Section, frozen=True):
    elders: Valued[Annotated[tuple[EldersInARound, ...], Meta(max_length=9)]]
    faucet_price: Valued[Amount]
    elder_fee: Valued[Amount]


class Water(ExpansionState, frozen=True):
    key = "h2o"
    faucets: tuple[str, ...] = ()
    elders: tuple[str, ...] = ()
    """This round's elders wait in these rooms, or outside if they found none."""
    elder_cars: int = 0
    watered: int = 0
    """This many elders have had water this round."""


def elders_due(position: Position) -> int:
    """Return how many elders come to each clinic this round."""
    by_round = position.box.numbers_of(WaterNumbers).elders.value
    if 1 <= position.round <= len(by_round):
        return by_round[position.round - 1]
    return 0
