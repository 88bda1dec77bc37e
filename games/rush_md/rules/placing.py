"""Placements, hourglasses and slots: what a minute allows, and who was first."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine import Event, who
from engine.wording import count
from games.rush_md.hooks import Action, Staff
from games.rush_md.lineup import actions_of, in_play
from games.rush_md.moves import ROUND, Move
from games.rush_md.rules.needs import full_name
from games.rush_md.state import NURSE, WARDS, Position, State, Verdict

_SLOT_NAMES = {
    "organs": "operating room's doctor",
    "surgery": "operating room's nurse",
    "medicine": "medicine store",
    "donation": "blood donation",
    "bank": "organ bank",
    "admit": "admission",
} | {f"ward {ward}": f"ward {ward}" for ward in WARDS}


def slot_name(slot: str) -> str:
    """Return a slot's name for players. One of several of its kind, such as "exam MRI", goes by its own name."""
    if slot in _SLOT_NAMES:
        return _SLOT_NAMES[slot]
    kind, _, own_name = slot.partition(" ")
    return own_name or kind


def uses_left(position: Position, slot: str) -> int:
    """Return how often a slot, or the nurses, can still be used this minute."""
    box = position.box
    if slot == NURSE:
        uses = box.numbers.nurses.value * box.numbers.uses.value
    else:
        kind, _, _ = slot.partition(" ")
        uses = box.slot_uses[kind]
    return uses - len(position.used.get(slot, ()))


def placements_ahead(position: Position) -> int:
    """Return the placements that the team has until the end of the round."""
    in_later_minutes = (position.minutes - position.minute) * position.box.numbers.placements.value
    placements = 0
    for medic in position.medics:
        if not medic.passed:
            placements += medic.placements
        if medic.passed != ROUND:
            placements += in_later_minutes - medic.owed
    return placements


def who_was_first(position: Position, thing: str) -> str:
    """Return the end of a refusal, which names the teammate who last used or took the thing."""
    seat = position.used[thing][-1] if thing in position.used else position.last_taken.get(thing)
    if seat is None or position.seats == 1:
        return ""
    return f". {who(seat)} was first"


def by_doctor(position: Position, action: Action, move: Move) -> bool:
    staff = action.staff_for(position, move)
    return staff is Staff.DOCTOR or (staff is Staff.EITHER and move.doctor)


def staffings(position: Position, action: Action, move: Move) -> tuple[Move, ...]:
    """Return the move and then, if either a nurse or the doctor may make it, the doctor's way of making it."""
    if action.staff_for(position, move) is Staff.EITHER:
        return move, replace(move, doctor=True)
    return (move,)


def why_no_room(position: Position, seat: int, moves: Sequence[Move]) -> str:
    """Return why what is left of the minute does not allow all these moves together, if it does not."""
    medic = position.medics[seat]
    actions = actions_of(position)
    placements = 0
    doctor_uses = 0
    slots = []
    for move in moves:
        action = actions[move.verb]
        placements += action.placements
        slots.append(action.slot_for(position, move))
        if by_doctor(position, action, move):
            doctor_uses += 1
        else:
            slots.append(NURSE)

    if placements > medic.placements:
        return f"That takes {count(placements, 'placement')}, and you have {medic.placements} left this minute"
    if doctor_uses > medic.doctor:
        times = count(doctor_uses, "time")
        return f"That takes your doctor {times}, and it has {count(medic.doctor, 'use')} left this minute"
    for slot in slots:
        wanted = slots.count(slot)
        left = uses_left(position, slot)
        if wanted > left:
            what = "the nurses" if slot == NURSE else f"the {slot_name(slot)} slot"
            first = who_was_first(position, slot)
            return f"That takes {count(wanted, 'use')} of {what}, with {left} left this minute{first}"
    return ""


def why_locked(position: Position, number: int) -> str:
    solver = position.solver_of(number)
    if solver is None:
        return ""
    return f"{who(solver)} was first, and is busy with {full_name(position, position.find(number))}"


def why_not(position: Position, seat: int, move: Move) -> str:
    action = actions_of(position)[move.verb]
    if move.doctor and action.staff_for(position, move) is Staff.NURSE:
        return f"{action.title} takes a nurse"
    return why_locked(position, move.patient) or action.why_not(position, move) or why_no_room(position, seat, [move])


def tolls(position: Position, move: Move) -> list[Verdict]:
    """Return what the expansions charge for the move at once."""
    patient = position.patients.get(move.patient)
    if patient is None:
        return []
    verdicts = [expansion.toll(position, patient, move.verb) for expansion in in_play(position)]
    return [verdict for verdict in verdicts if verdict]


def cautions(position: Position, move: Move) -> list[str]:
    """Return the expansions' warnings of what the move will cost later."""
    patient = position.patients.get(move.patient)
    if patient is None:
        return []
    warnings = [expansion.caution(position, patient, move.verb) for expansion in in_play(position)]
    return [warning for warning in warnings if warning]


def _use(state: State, seat: int, slot: str) -> None:
    state.used[slot] = (*state.used.get(slot, ()), seat)


def place(state: State, seat: int, move: Move) -> list[Event]:
    """Spend the placements, the hourglass and the slot that the move takes, and pay its tolls."""
    medic = state.medics[seat]
    action = actions_of(state)[move.verb]
    # The minute's first placement clears the last minute's news.
    if not state.used:
        state.news = ()
    state.news += (move.patient,)
    if move.patient:
        state.last_taken[f"#{move.patient}"] = seat

    medic.tray = None
    medic.placements -= action.placements
    _use(state, seat, action.slot_for(state, move))
    if by_doctor(state, action, move):
        medic.doctor -= 1
    else:
        _use(state, seat, NURSE)

    events = []
    for toll in tolls(state, move):
        state.lose_points(-toll.points)
        events.append(Event(f"lost {-toll.points} MP: {toll.subject} {toll.words}", seat, rule=toll.rule))
    return events
