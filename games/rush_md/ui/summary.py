"""The position in words, shared by the panel and the pictures' text forms."""

from typing import NamedTuple

from engine import who
from engine.wording import count, listed
from games.rush_md.box import CONDITIONS, EPIDEMIC
from games.rush_md.hooks import in_play
from games.rush_md.items import brief
from games.rush_md.rules import needs, placing
from games.rush_md.rules.evaluation import CRITICAL, DIED, error_of, lacking
from games.rush_md.state import NURSE, Patient, Position

STORES, PUZZLE, REPORT, UNIT = "stores", "puzzle", "report", "icu"
CARDS_IN_A_HALL = 8
"""Outpatients and those in admission, on one picture."""


class Outlook(NamedTuple):
    """What evaluation would do now."""

    mark: str
    words: str
    cost: int = 0


def outlook(position: Position, patient: Patient) -> Outlook:
    if patient.pile == EPIDEMIC:
        return Outlook("☣", "")
    errors, checks = position.box.numbers.errors.value, [one.foresees(position, patient) for one in in_play(position)]
    extra = sum(map(len, needs.surplus(position, patient))) * position.box.numbers.overtreatment.value
    if fatal := next((one for one in checks if one and one.words.startswith(DIED)), None):
        return Outlook("💀", f"would die of {fatal.words.removeprefix(DIED)}", -fatal.points)
    fines = -sum(one.points for one in checks if one)
    more = "".join(f", and {one.words}" for one in checks if one)
    if error_of(position, patient):
        worse = "die" if patient.condition == CRITICAL else f"turn {CONDITIONS[patient.condition + 1].title()}"
        return Outlook(
            "💀" if worse == "die" else "🔻", f"would {worse}{more}", errors[patient.condition] + extra + fines
        )
    if needs.is_ready(position, patient):
        return Outlook("✅", f"can go home, for {needs.worth(position, patient)}{more}", fines)
    return (
        Outlook("🔻", f"is overtreated{more}", extra + fines) if extra else Outlook("🛡", f"holds steady{more}", fines)
    )


def by_urgency(position: Position) -> list[Patient]:
    ranks = {
        one.number: (-outlook(position, one).cost, needs.is_ready(position, one)) for one in position.patients.values()
    }
    return [*sorted(position.patients.values(), key=lambda one: ranks[one.number]), *position.epidemics.values()]


def where(patient: Patient) -> str:
    return f"ward {patient.bed}" if patient.pile == EPIDEMIC else patient.bed


def patient_line(position: Position, patient: Patient) -> str:
    mark, words, cost = outlook(position, patient)
    busy = [seat for seat, medic in enumerate(position.medics) if medic.task and medic.task.patient == patient.number]
    owner = [f"with {who(seat)} now" for seat in busy] or [
        who(seat) for seat in [patient.marked_by] if seat is not None
    ]
    place = ", ".join(filter(None, (where(patient), *owner)))
    name = needs.called(position, patient) + f" ({place})" * bool(place)
    due = ", ".join(lacking(position, patient))
    return f"{mark} {name} {words}".strip() + f", −{cost} MP" * bool(cost) + f". Needs {due}" * bool(due)


def left_line(position: Position, seat: int) -> str:
    medic = position.medics[seat]
    return f"{count(medic.placements, 'placement')}, doctor ×{medic.doctor}" + f" (passed the {medic.passed})" * bool(
        medic.passed
    )


def slot_lines(position: Position) -> list[str]:
    """Only the slots that have been used this minute."""
    used = [
        f"{placing.slot_name(slot)} ×{placing.uses_left(position, slot)}" for slot in position.used if slot != NURSE
    ]
    return [f"Slots left: {', '.join(used)}. All others are free" if used else "Every slot is free"]


def nurses_left(position: Position) -> int:
    return placing.uses_left(position, NURSE)


def stock_line(position: Position) -> str:
    return f"Stores: {brief({item: number for item, number in position.stores.items() if number}) or 'empty'}"


def in_the_hall(position: Position) -> list[Patient]:
    """Those in admission, then the outpatients."""
    return sorted((one for one in position.patients.values() if not one.bed), key=lambda one: one.pile)


def subject_of(position: Position, patient: Patient) -> str:
    if patient.bed:
        return f"ward-{patient.ward.lower()}" if patient.ward else UNIT
    return f"outpatients-{in_the_hall(position).index(patient) // CARDS_IN_A_HALL + 1}"


def headline(position: Position) -> str:
    if position.over:
        return "Final score"
    rounds = position.box.numbers.rounds.value
    return f"Round {position.round} of {rounds} · Minute {position.minute} of {position.minutes}"


def waiting_words(seats: tuple[int, ...]) -> str:
    return f"Waiting for {listed(map(who, seats))}" if seats else "The game is over"
