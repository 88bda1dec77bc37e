"""What the ICU adds to the components file, and what it keeps with a patient."""

from typing import Annotated, Literal

from msgspec import Meta

from engine.components import Valued
from games.rush_md.box import Amount, Fields, UpTo9
from games.rush_md.state import Chart, Patient, Position

ICU = "icu"
DEPARTMENT = "department"
EXPANDED = "expanded"
BEDS = ("ICU1", "ICU2")
DEFIBRILLATION = "defibrillation"
ECG = "ecg"
PIDS = "pids"
DIE_SIDES = 6
WAVES_ON_A_CARD = 4


class IcuNumbers(Fields, frozen=True):
    poles: Valued[UpTo9]
    normal_rhythm_sides: Valued[Annotated[int, Meta(ge=1, le=DIE_SIDES)]]
    failed_rolls: Valued[UpTo9]
    detached_pids: Valued[Amount]


class IcuCard(Fields, frozen=True):
    """An ICU Patient has procedures and PIDs, and an ECG card has waves."""

    procedures: tuple[Literal["defibrillation", "ecg"], ...] = ()
    pids: Annotated[tuple[Literal["red", "blue", "green", "yellow"], ...], Meta(max_length=4)] = ()
    waves: Annotated[tuple[Literal["spike", "dip", "humps", "flutter"], ...], Meta(max_length=WAVES_ON_A_CARD)] = ()


class IcuChart(Chart, frozen=True):
    key = ICU

    defibrillated: bool = False
    ecg_card: str = ""
    """The card that was matched. It stays in the bed until the patient leaves the ICU."""
    pids: tuple[str, ...] = ()
    """The colours that have been hung."""
    stabilized: bool = False
    """The patient has been stabilized, in this round or an earlier one."""
    stability_token: bool = False
    """The token lasts until the next evaluation."""


def icu_card(position: Position, patient: Patient) -> IcuCard:
    return position.box.card_as(IcuCard, patient.card)
