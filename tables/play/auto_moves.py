"""What plans and standing preferences do with a position. No storage, so simulations share it with real tables."""

from collections.abc import Container, Mapping
from typing import Any, NamedTuple

from engine import AnyGame, IllegalMove, Plan
from storage.plans import Wishes


class Automatic(NamedTuple):
    notation: str = ""
    """Empty when the player must be asked."""
    source: str = ""
    plan: Plan | None = None
    """The plan that this uses up, whether or not a wish could be met."""


def is_legal(game: AnyGame, state: Any, seat: int, wish: str) -> bool:
    try:
        game.apply(twin := game.copy(state), seat, game.parse(twin, seat, wish))
    except IllegalMove:
        return False
    return True


def automatic(game: AnyGame, state: Any, seat: int, wishes: Wishes, habits: Mapping[str, str]) -> Automatic:
    """For a seat that is waited on. A plan comes before a preference."""
    if not habits and not any(planner == seat for planner, _ in wishes):
        return Automatic()
    view = game.view(state, seat)
    if plan := next((plan for plan in game.plans(view) if plan.due and (seat, plan.key) in wishes), None):
        legal = (wish for wish in wishes[seat, plan.key] if is_legal(game, state, seat, wish))
        return Automatic(next(legal, ""), "plan", plan)
    move = game.by_habit(view, habits)
    return Automatic() if move is None else Automatic(str(move), "preference")


def expired(game: AnyGame, state: Any, wishes: Wishes) -> list[tuple[int, str]]:
    ahead = {seat: [plan.key for plan in game.plans(game.view(state, seat))] for seat in {seat for seat, _ in wishes}}
    return [(seat, key) for seat, key in wishes if key not in ahead[seat]]


def worth_planning(game: AnyGame, state: Any, seat: int, planned: Container[tuple[int, str]]) -> list[Plan]:
    plans = game.plans(game.view(state, seat))
    return [plan for plan in plans if plan.shown and not plan.due and (seat, plan.key) not in planned]
