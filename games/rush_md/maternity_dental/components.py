"""What the Maternity Clinic adds to the components file, and what it keeps with a mother."""

from typing import Annotated, Literal

from msgspec import Meta

from engine.components import Valued
from games.rush_md.box import Amount, Fields, UpTo9
from games.rush_md.state import Chart, Position

MATERNITY = "maternity"
DENTAL = "dental"
BABY_TOKENS = 12


class MaternityNumbers(Fields, frozen=True):
    looks: Valued[UpTo9]
    wrong_sexes: Valued[Amount]
    wrong_babies: Valued[Amount]


class MaternityCard(Fields, frozen=True):
    """A mother has a bear, a Labor Monitoring card a bear and babies, and a Prenatal Ultrasound card sexes."""

    bear: Literal["", "brown", "white"] = ""
    babies: Annotated[tuple[Annotated[int, Meta(ge=1, le=BABY_TOKENS)], ...], Meta(max_length=2)] = ()
    sexes: Annotated[tuple[Literal["boy", "girl"], ...], Meta(max_length=2)] = ()


class MaternityChart(Chart, frozen=True):
    key = MATERNITY

    labor_card: str = ""
    """The Labor Monitoring card that shows her babies. It stays until they have been checked."""
    babies: tuple[int, ...] = ()
    """The babies that were delivered to her."""
    sexes: tuple[str, ...] = ()
    """What her scan was read as."""
    scan_unchecked: bool = False
    """Her scan's card lies face down under her own."""


def babies_in_beds(position: Position) -> set[int]:
    return {baby for patient in position.patients.values() for baby in patient.chart(MaternityChart).babies}
