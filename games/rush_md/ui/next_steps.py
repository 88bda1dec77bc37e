"""Each patient's obvious next step, which the panel offers in one click."""

from engine import Choice, Menu
from games.rush_md.box import EPIDEMIC
from games.rush_md.lineup import actions_of
from games.rush_md.moves import FETCH, Move
from games.rush_md.players import care
from games.rush_md.rules import fetching, needs
from games.rush_md.rules.forecast import Fate, Outlooks, outlook, ranked
from games.rush_md.state import Patient, View
from games.rush_md.ui import consequences, labels


def next_step(view: View, seat: int, patient: Patient) -> Move | None:
    """Return the legal move that comes next for a patient: a bed, then exams, then stock and treatment."""
    for move in care.procedure_moves(view, patient):
        if ways := care.legal_staffings(view, seat, move):
            return ways[0]
    if needs.signs_due(view, patient):
        return None
    for fetch in fetching.legal_fetches(view, seat, patient):
        return fetch
    for move in fetching.steps_for(view, patient):
        if ways := care.legal_staffings(view, seat, move):
            return ways[0]
    return None


def next_steps(view: View, seat: int, outlooks: Outlooks) -> dict[int, Move]:
    """Return each patient's next step by their number, the most urgent first."""
    steps = {}
    for patient in ranked(view, outlooks):
        if move := next_step(view, seat, patient):
            steps[patient.number] = move
    return steps


def _is_safe(view: View, seat: int, move: Move) -> bool:
    """Return whether the panel has no warning to give about the move."""
    if move.verb == FETCH:
        return not consequences.fetch_warnings(view, seat, move)
    effect = actions_of(view)[move.verb].effect(view, move)
    return "⚠️" not in effect and not consequences.warnings_for(view, move) and not consequences.discards(view, move)


def _patient_in_hand(view: View, seat: int) -> int | None:
    for number in reversed(view.news):
        if view.last_taken.get(f"#{number}") == seat:
            return number
    return None


def _can_wait(view: View, patient: Patient, steps: dict[int, Move]) -> bool:
    """An epidemic waits while a patient has a next step, and for good if the game ends before it can harm anyone."""
    if patient.pile != EPIDEMIC:
        return False
    if any(number in view.patients for number in steps):
        return True
    return view.last_round and all(needs.is_ready(view, other) for other in view.patients.values())


def leading_menu(view: View, seat: int, steps: dict[int, Move]) -> Menu:
    """Return the panel's first button, if a step is safe. It is for one who would die, or else the patient in hand."""
    patients = [view.find(number) for number in steps]
    patients = [patient for patient in patients if not care.is_marked_by_another(patient, seat)]
    patients = [patient for patient in patients if not _can_wait(view, patient, steps)]
    dying = [patient for patient in patients if outlook(view, patient).fate is Fate.DIES]
    in_hand = _patient_in_hand(view, seat)
    for patient in sorted(dying or patients, key=lambda patient: patient.number != in_hand):
        move = steps[patient.number]
        if _is_safe(view, seat, move):
            return Menu("Next", (Choice(labels.button_label(view, seat, patient, move), str(move)),), buttons=True)
    return Menu("Next", ())
