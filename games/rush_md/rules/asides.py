"""Marks, and taking back a pass. They bring the end no nearer, so they are never listed, and are bounded."""

from engine import Event, IllegalMove
from games.rush_md.moves import MARK, OFF, RESUME, Move
from games.rush_md.rules.needs import full_name
from games.rush_md.state import Position, State

VERBS = (MARK, RESUME)
MOST_MARKS = 12
MOST_RESUMES = 3
"""The two limits are for each player in each minute."""


def may_mark(position: Position, seat: int) -> bool:
    return position.medics[seat].marks < MOST_MARKS


def may_resume(position: Position, seat: int) -> bool:
    return position.medics[seat].resumes < MOST_RESUMES


def mark(state: State, seat: int, move: Move) -> list[Event]:
    """Put the player's mark on a patient, or take it off one who has it."""
    patient = state.find(move.patient)
    name = full_name(state, patient)
    if OFF in move.words and patient.marked_by != seat:
        raise IllegalMove(f"Your mark is not on {name}.")
    if not may_mark(state, seat):
        raise IllegalMove(f"You have changed {MOST_MARKS} marks this minute, which is the most. Say it in the thread.")
    state.medics[seat].marks += 1
    if patient.marked_by == seat:
        state.change(patient.number, marked_by=None)
        return [Event(f"no longer looks after {name}", seat)]
    state.change(patient.number, marked_by=seat)
    return [Event(f"will look after {name}", seat)]


def resume(state: State, seat: int) -> list[Event]:
    medic = state.medics[seat]
    if not medic.passed:
        raise IllegalMove("You have not passed.")
    if not may_resume(state, seat):
        raise IllegalMove(f"You have taken back {MOST_RESUMES} passes this minute, so this one stands until the next.")
    medic.resumes += 1
    medic.passed = ""
    return [Event("took back the pass", seat)]
