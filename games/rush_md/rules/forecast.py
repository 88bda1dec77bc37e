"""What the evaluation would do to each patient if the round ended now."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from games.rush_md.box import CONDITIONS, CRITICAL, EPIDEMIC
from games.rush_md.lineup import in_play
from games.rush_md.rules import needs
from games.rush_md.rules.evaluation import DIED, has_medical_error
from games.rush_md.state import Patient, Position


class Fate(Enum):
    DIES = auto()
    SUFFERS = auto()
    HOLDS_STEADY = auto()
    GOES_HOME = auto()
    SPREADS = auto()
    """This is the fate of an epidemic."""
    EVALUATED = auto()
    """The round or the game is over, so there is nothing to forecast."""


class Outlook(NamedTuple):
    fate: Fate
    words: str
    cost: int = 0
    """The Medical Points that would be lost."""


Outlooks = Mapping[int, Outlook]
"""Each patient's outlook, by number. A panel works them out once, and hands them to all its parts."""


def _base_outlook(position: Position, patient: Patient) -> Outlook:
    """Return the outlook without the expansions' checks."""
    numbers = position.box.numbers
    surplus = needs.surplus(position, patient).items
    overtreatment = len(surplus) * numbers.overtreatment.value
    if has_medical_error(position, patient):
        cost = numbers.errors.value[patient.condition] + overtreatment
        cause = "" if needs.lacks_anything(position, patient) else " from the epidemic"
        if patient.condition == CRITICAL:
            return Outlook(Fate.DIES, f"would die{cause}", cost)
        return Outlook(Fate.SUFFERS, f"would turn {CONDITIONS[patient.condition + 1].title()}{cause}", cost)
    if needs.is_ready(position, patient):
        return Outlook(Fate.GOES_HOME, f"can go home, for {needs.worth(position, patient)}")
    if surplus:
        return Outlook(Fate.SUFFERS, "is overtreated", overtreatment)
    return Outlook(Fate.HOLDS_STEADY, "holds steady")


def outlook(position: Position, patient: Patient) -> Outlook:
    if patient.pile == EPIDEMIC:
        return Outlook(Fate.SPREADS, "")
    if not position.is_action_phase:
        return Outlook(Fate.EVALUATED, "")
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


def epidemics_to_end(position: Position, patient: Patient) -> list[Patient]:
    """Return the epidemics that the patient will catch whatever else is done, since a surplus keeps them in."""
    if not position.epidemics:
        return []
    if not needs.surplus(position, patient).items or not has_medical_error(position, patient):
        return []
    return [epidemic for epidemic in position.epidemics.values() if epidemic.bed == patient.ward]


def outlooks_of(position: Position) -> dict[int, Outlook]:
    """Return the outlook of each patient and epidemic, by number."""
    return {patient.number: outlook(position, patient) for patient in position.patients_and_epidemics()}


def ranked(position: Position, outlooks: Outlooks) -> list[Patient]:
    """Return the patients, with the costliest to neglect first and the ready ones last, and then the epidemics."""

    def rank(patient: Patient) -> tuple[int, bool]:
        return -outlooks[patient.number].cost, needs.is_ready(position, patient)

    return [*sorted(position.patients.values(), key=rank), *position.epidemics.values()]


def by_urgency(position: Position) -> list[Patient]:
    return ranked(position, outlooks_of(position))
