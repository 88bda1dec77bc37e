"""Keeping a benchmark's own copy of a game in step with a table that plays the quick draft."""

from typing import Any

from engine import AnyGame
from tables.play.auto_moves import habits_in_force


def play_defaults(game: AnyGame, state: Any, people: int) -> int:
    """Make the moves that the host makes for people who have set nothing. Return how many phases those closed."""
    habits = habits_in_force(game, chosen={}, quick=people > 1)
    phases = 0
    while habits and (found := _default_move(game, state, habits)):
        phase = game.phase(state)
        game.apply(state, *found)
        if game.phase(state) != phase:
            phases += 1
    return phases


def _default_move(game: AnyGame, state: Any, habits: dict[str, str]) -> tuple[int, Any] | None:
    for seat in game.waiting_on(state):
        move = game.by_habit(game.view(state, seat), habits)
        if move is not None:
            return seat, move
    return None
