"""Trying moves on a copy of a game, for the checks that the sweep and the tests make."""

from engine import IllegalMove
from games import CATALOG
from games.clinic.moves import Extra
from games.clinic.rules import questions, stages
from games.clinic.state import State

GAME = CATALOG["clinic"]


def after(state: State, seat: int, *notations: str) -> State | None:
    """Return the game after these moves and all that is forced by them, or None if one is refused."""
    trial = state.copy()
    try:
        for notation in notations:
            GAME.apply(trial, seat, GAME.parse(trial, seat, notation))
    except IllegalMove:
        return None
    return trial


def just_after(state: State, seat: int, notation: str) -> State:
    """Return the game after one move, and before anything that is forced by it."""
    trial = state.copy()
    move = GAME.parse(trial, seat, notation)
    if isinstance(move, Extra):
        questions.answer(trial, seat, move)
    else:
        stages.play_by_its_rule(trial, seat, move)
    return trial
