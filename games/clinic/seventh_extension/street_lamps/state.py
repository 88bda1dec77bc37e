"""The lamps, their numbers, and the streets that they light."""

from engine.components import Valued
from games.clinic.box import Amount, Section
from games.clinic.state import Clinic, ExpansionState, Position

LAMP = "lamp"


class LampNumbers(Section, frozen=True):
    lamps_each: Valued[Amount]
    lamp_price: Valued[Amount]
    dark_parking: Valued[Amount]
    lit_car_points: Valued[Amount]
    dark_car_cost: Valued[Amount]


class Lamps(ExpansionState, frozen=True):
    key = "street-lamps"
    corners: tuple[str, ...] = ()
    new_lot: str = ""
    """This lot was the last to be built or upgraded."""


def lit_streets(position: Position, clinic: Clinic) -> set[str]:
    return {street for corner in clinic.state_of(Lamps).corners for street in position.plot.corners[corner]}


def electricity(clinic: Clinic) -> int:
    """Return a round's bill, which is $1 for each pair of lamps."""
    return len(clinic.state_of(Lamps).corners) // 2
