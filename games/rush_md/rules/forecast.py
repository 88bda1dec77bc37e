"""What the evaluation would do to each patient if the round ended now."""

from enum import Enum, auto
from typing import NamedTuple

from games.rush_md.box import CONDITIONS, CRITICAL, EPIDEMIC
from games.rush_md.lineup import in_play
from games.rush_md.rules import needs
from games.rush_md.rules.evaluation import DIED, medical_error
from games.rush_md.state import Patient, Position


class Fate(Enum):
    DIES = auto()
    SUFFERS = auto()
    HOLDS_STEADY = auto()
    GOES_HOME = auto()
    SPREADS = auto()
    """This is the fate of an epidemic."""


class Outlook(NamedTuple):
    fate: Fate
    words: str
    cost: int = 0
    """The Medical Points that would be lost."""


def _base_outlook(position: Position, patient: Patient) -> Outlook:
    """Return the outlook without the expansions' checks."""
    numbers = position.box.numbers
    overtreatment = len(needs.surplus(position, patient).items) * numbers.overtreatment.value
    if medical_error(position, patient):
        cost = numbers.errors.value[patient.condition] + overtreatment
        if patient.condition == CRITICAL:
            return Outlook(Fate.DIES, "would die", cost)
        return Outlook(Fate.SUFFERS, f"would turn {CONDITIONS[patient.condition + 1].title()}", cost)
    if needs.is_ready(position, patient):
        return Outlook(Fate.GOES_HOME, f"can go home, for {needs.worth(position, patient)}")
    if overtreatment:
        return Outlook(Fate.SUFFERS, "is overtreated", overtreatment)
    return Outlook(Fate.HOLDS_STEADY, "holds steady")


def outlook(position: Position, patient: Patient) -> Outlook:
    if patient.pile == EPIDEMIC:
        return Outlook(Fate.SPREADS, "")
    fate, words, cost = _base_outlook(position, patient)
    for expansion in in_play(position):
        verdict = expansion.foresees(position, patient)
        if verdict is None:
            continue
        if verdict.words.startswith(DIED):
            return Outlook(Fate.DIES, f"would die of {verdict.words.removeprefix(DIED)}", -verdict.points)
        words += f", and {verdict.words}"
        cost -= verdict.points
    return Outlook(fate, words, cost)


def by_urgency(position: Position) -> list[Patient]:
    """Return the patients, with the costliest to neglect first and the ready ones last, and then the epidemics."""

    def rank(patient: Patient) -> tuple[int, bool]:
        return -outlook(position, patient).cost, needs.is_ready(position, patient)

    return [*sorted(position.patients.values(), key=rank), *position.epidemics.values()]
