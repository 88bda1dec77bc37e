"""Counts the clicks that a line of moves takes on a game's panel."""

from collections.abc import Sequence

from engine import AnyGame, Choice, Step
from engine.game import AnyState, AnyView

_DEEPEST_STEP = 5


def clicks_for_line(game: AnyGame, position: AnyState, seat: int, line: Sequence[str]) -> int | None:
    """Return the clicks that play the moves one by one, or None if the panel has no way to one of them.

    A shortcut that plays several moves at once is not counted on, so a player may need fewer.
    """
    state = game.copy(position)
    total = 0
    for notation in line:
        clicks = _clicks_for_move(game, game.view(state, seat), notation)
        if clicks is None:
            return None
        total += clicks
        game.apply(state, seat, game.parse(state, seat, notation))
    return total


def _clicks_for_move(game: AnyGame, view: AnyView, notation: str) -> int | None:
    paths = {""}
    seen = {""}
    for clicks in range(1, _DEEPEST_STEP + 1):
        steps = [game.choices(view, path) for path in paths]
        if any(_offers(step, notation) for step in steps):
            return clicks
        paths = {choice.opens for step in steps for choice in _choices_of(step) if not choice.move} - seen
        seen |= paths
    return None


def _offers(step: Step, notation: str) -> bool:
    """Tell whether the move is a choice of the step, or is made by picking several entries of one menu."""
    if any(choice.move == notation for choice in _choices_of(step)):
        return True
    return any(menu.lead and notation.startswith(f"{menu.lead} ") for menu in step.menus)


def _choices_of(step: Step) -> list[Choice]:
    choices = list(step.finish)
    for menu in step.menus:
        choices += menu.choices
    return choices
