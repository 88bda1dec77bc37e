"""Blunders to plant in a game. Each kind is told by the rules and the hard player's own move, and by no estimate."""

from collections.abc import Callable
from typing import Any

from games.clinic import moves as clinic_moves
from games.clinic.state import State as ClinicState
from games.clinic.state import Task
from games.dice_hospital import moves as dice_moves
from games.dice_hospital.rules.activation import free_workers
from games.dice_hospital.state import State as DiceState
from games.rush_md.moves import PASS_MINUTE, PASS_ROUND
from games.rush_md.moves import Move as RushMove
from games.rush_md.rules.admission import ADMIT
from games.rush_md.state import State as RushState

Blunder = Callable[[Any, int, list[Any], Any], Any]
"""Given the state, the seat, its legal moves and the hard player's, this returns a blunder, or None."""


def _stop_early(state: DiceState, seat: int, legal: list[dice_moves.Move], best: dice_moves.Move) -> object:
    if not isinstance(best, dice_moves.Place) or len(free_workers(state, state.hospitals[seat])) < 2:
        return None
    return next((move for move in legal if isinstance(move, dice_moves.Done)), None)


def _give_up_new_card(state: DiceState, seat: int, legal: list[dice_moves.Move], best: dice_moves.Move) -> object:
    if not isinstance(best, dice_moves.Take) or best.give or state.round > 4:
        return None
    return dice_moves.Take(best.card, give=best.card)


def _waste_blood(state: DiceState, seat: int, legal: list[dice_moves.Move], best: dice_moves.Move) -> object:
    if not isinstance(best, dice_moves.Done) and not isinstance(best, dice_moves.Blood):
        return None
    return next((move for move in legal if isinstance(move, dice_moves.Blood) and move.colour), None)


def _waste_action(state: ClinicState, seat: int, legal: list[clinic_moves.Move], best: clinic_moves.Move) -> object:
    if state.clinics[seat].done or not isinstance(best, clinic_moves.Admit | clinic_moves.Hire):
        return None
    return clinic_moves.Done()


def _treat_nobody(state: ClinicState, seat: int, legal: list[clinic_moves.Move], best: clinic_moves.Move) -> object:
    if state.clinics[seat].task is not Task.MOVE or not isinstance(best, clinic_moves.Accept):
        return None
    return clinic_moves.Stop()


def _hoard(state: ClinicState, seat: int, legal: list[clinic_moves.Move], best: clinic_moves.Move) -> object:
    if not isinstance(best, clinic_moves.Buy) or state.rounds_left > 1 or best == clinic_moves.Buy(0):
        return None
    return clinic_moves.Buy(0)


def _pass_round(state: RushState, seat: int, legal: list[RushMove], best: RushMove) -> object:
    if state.minute > state.minutes // 2 or not best.patient:
        return None
    return PASS_ROUND


def _pass_minute(state: RushState, seat: int, legal: list[RushMove], best: RushMove) -> object:
    if state.medics[seat].placements < state.box.numbers.placements.value or not best.patient:
        return None
    return PASS_MINUTE


def _admit_too_late(state: RushState, seat: int, legal: list[RushMove], best: RushMove) -> object:
    admissions = [move for move in legal if move.verb == ADMIT.key]
    if state.minute < state.minutes or best.verb == ADMIT.key or not admissions:
        return None
    return max(admissions, key=lambda move: len("".join(move.words)))


BLUNDERS: dict[str, dict[str, Blunder]] = {
    "dice-hospital": {
        "Done with two or more workers free": _stop_early,
        "giving up the new card in rounds 1 to 4": _give_up_new_card,
        "a blood bag on a colour, after the workers": _waste_blood,
    },
    "clinic": {
        "an Admit or a Hire left unused": _waste_action,
        "moving nobody": _treat_nobody,
        "buying no popularity in the last two rounds": _hoard,
    },
    "rush-md": {
        "passing the round in its first half": _pass_round,
        "passing a whole minute": _pass_minute,
        "the largest admission in the last minute": _admit_too_late,
    },
}
