"""Placements, hourglasses and slots: what a minute allows, and who was first."""

from collections.abc import Sequence

from engine import Event, who
from engine.wording import count
from games.rush_md.hooks import Action, Staff, actions_of, in_play
from games.rush_md.moves import Move
from games.rush_md.rules.needs import called
from games.rush_md.state import NURSE, Position, State, Verdict

_SLOT_NAMES = {
    "organs": "operating room's doctor",
    "surgery": "operating room's nurse",
    "medicine": "medicine store",
    "donation": "blood donation",
    "bank": "organ bank",
    "admit": "admission",
}


def slot_name(slot: str) -> str:
    return _SLOT_NAMES.get(slot, slot.removeprefix("exam ").replace("icu ", ""))


def uses_left(position: Position, slot: str) -> int:
    """Of a slot, or of the nurses."""
    numbers = position.box.numbers
    most = numbers.nurses.value * numbers.uses.value if slot == NURSE else position.box.slots[slot.partition(" ")[0]]
    return most - len(position.used.get(slot, ()))


def was_first(position: Position, thing: str) -> str:
    """The end of a refusal."""
    seat = position.used[thing][-1] if thing in position.used else position.last_taken.get(thing)
    return "" if seat is None or position.seats == 1 else f". {who(seat)} was first"


def by_doctor(position: Position, action: Action, move: Move) -> bool:
    staff = action.staff_for(position, move)
    return staff is Staff.DOCTOR or (staff is Staff.EITHER and move.doctor)


def why_no_room(position: Position, seat: int, moves: Sequence[Move]) -> str:
    """For all of these together."""
    medic, actions = position.medics[seat], actions_of(position)
    placements, doctors, slots = 0, 0, list[str]()
    for move in moves:
        action = actions[move.verb]
        placements += action.placements
        doctors += (doctor := by_doctor(position, action, move))
        slots += [action.slot_for(position, move)] + [NURSE] * (not doctor)
    if placements > medic.placements:
        return f"That takes {count(placements, 'placement')}, and you have {medic.placements} left this minute"
    if doctors > medic.doctor:
        return (
            f"That takes your doctor {count(doctors, 'time')}, and it has {count(medic.doctor, 'use')} left this minute"
        )
    for slot in slots:
        if (wanted := slots.count(slot)) > (left := uses_left(position, slot)):
            what = "the nurses" if slot == NURSE else f"the {slot_name(slot)} slot"
            return (
                f"That takes {count(wanted, 'use')} of {what}, with {left} left this minute{was_first(position, slot)}"
            )
    return ""


def why_locked(position: Position, number: int) -> str:
    for seat, medic in enumerate(position.medics):
        if medic.task and medic.task.patient == number:
            return f"{who(seat)} was first, and is busy with {called(position, position.find(number))}"
    return ""


def why_not(position: Position, seat: int, move: Move) -> str:
    action = actions_of(position)[move.verb]
    if move.doctor and action.staff_for(position, move) is Staff.NURSE:
        return f"{action.title} takes a nurse"
    return why_locked(position, move.patient) or action.why_not(position, move) or why_no_room(position, seat, [move])


def tolls(position: Position, move: Move) -> list[Verdict]:
    patient = position.patients.get(move.patient)
    return [toll for one in in_play(position) if patient and (toll := one.toll(position, patient, move.verb))]


def place(state: State, seat: int, move: Move) -> list[Event]:
    """Spend what the action takes."""
    medic, action, events = state.medics[seat], actions_of(state)[move.verb], []
    doctor = by_doctor(state, action, move)
    medic.placements, medic.doctor, medic.tray = medic.placements - action.placements, medic.doctor - doctor, None
    state.news = (*(state.news if state.used else ()), move.patient)
    if move.patient:
        state.last_taken[f"#{move.patient}"] = seat
    for slot in [action.slot_for(state, move)] + [NURSE] * (not doctor):
        state.used[slot] = (*state.used.get(slot, ()), seat)
    for toll in tolls(state, move):
        state.lose_points(-toll.points)
        events.append(Event(f"lost {-toll.points} MP: {toll.subject} {toll.words}", seat, rule=toll.rule))
    return events
