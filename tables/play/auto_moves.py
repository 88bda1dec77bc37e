"""The moves that plans and standing preferences make. This uses no storage, so simulated games share it."""

from collections.abc import Container, Mapping
from typing import NamedTuple

from engine import AnyGame, IllegalMove, Plan
from engine.game import AnyState
from storage.plans import Wishes
from tables.play import scripts


class AutoMove(NamedTuple):
    notation: str = ""
    """This is empty when the player must be asked."""
    source: str = ""
    plan: Plan | None = None
    """This plan fell due, whether or not one of its wishes could be met."""
    then: tuple[str, ...] = ()
    """A script goes on with these moves."""

    @property
    def moves(self) -> tuple[str, ...]:
        return (self.notation, *self.then)


class Asked(NamedTuple):
    """This is what a quick draft asks of a seat now."""

    turn: bool
    plans: list[Plan]
    """These are to be ranked, soonest first, once any turn has been played."""

    @property
    def is_worth_a_ping(self) -> bool:
        return self.turn or any(plan.shown for plan in self.plans)


def asked_now(game: AnyGame, state: AnyState, seat: int, answered: Wishes, habits: Container[str] = ()) -> Asked:
    """Return what a quick draft asks of the seat, less the plans in `answered` and those that `habits` answer."""
    view = game.view(state, seat)
    unanswered = [plan for plan in game.plans(view) if is_still_asked(plan, seat, answered, habits)]
    ready = [plan for plan in unanswered if scripts.can_be_made(game, view, plan, answered)]
    return Asked(seat in game.waiting_on(state), ready)


def is_still_asked(plan: Plan, seat: int, answered: Wishes, habits: Container[str]) -> bool:
    return is_asked_ahead(plan) and (seat, plan.key) not in answered and plan.habit not in habits


def is_asked_ahead(plan: Plan) -> bool:
    return (plan.shown or plan.in_visit) and not plan.due and (plan.stepwise or bool(plan.choices))


def habits_in_force(game: AnyGame, chosen: Mapping[str, str], quick: bool) -> dict[str, str]:
    """Return a player's own ways, and in a quick draft the defaults too. An empty way switches a default off."""
    ways = {}
    if quick:
        ways = {habit.key: habit.default for habit in game.habits}
    ways.update(chosen)
    return {key: way for key, way in ways.items() if way}


def is_legal(game: AnyGame, state: AnyState, seat: int, wish: str) -> bool:
    trial = game.copy(state)
    try:
        game.apply(trial, seat, game.parse(trial, seat, wish))
    except IllegalMove:
        return False
    return True


def find_auto_move(game: AnyGame, state: AnyState, seat: int, wishes: Wishes, habits: Mapping[str, str]) -> AutoMove:
    """Return what a seat that is waited on has decided in advance. A plan comes before a preference."""
    has_plans = any(planner == seat for planner, _ in wishes)
    if not habits and not has_plans:
        return AutoMove()
    view = game.view(state, seat)
    if has_plans:
        for plan in game.plans(view):
            if plan.due and (seat, plan.key) in wishes:
                return _by_plan(game, state, seat, plan, wishes[seat, plan.key])
    move = game.by_habit(view, habits)
    if move is None:
        return AutoMove()
    return AutoMove(str(move), "preference")


def _by_plan(game: AnyGame, state: AnyState, seat: int, plan: Plan, wishes: list[str]) -> AutoMove:
    for wish in wishes:
        if scripts.script_in(wish) is None:
            if is_legal(game, state, seat, wish):
                return AutoMove(wish, "plan", plan)
        elif trial := scripts.try_wish(game, state, seat, plan.key, wish):
            first, *then = trial.moves
            return AutoMove(first, "plan", plan, tuple(then))
    return AutoMove("", "plan", plan)


def expired_plans(game: AnyGame, state: AnyState, wishes: Wishes) -> list[tuple[int, str]]:
    """Return the seat and key of each stored plan whose decision the game has stopped listing, or has changed."""
    planners = {seat for seat, _ in wishes}
    listed = set()
    for seat in planners:
        view = game.view(state, seat)
        for plan in game.plans(view):
            if not scripts.is_outdated(game, view, plan, wishes):
                listed.add((seat, plan.key))
    return [(seat, key) for seat, key in wishes if (seat, scripts.plan_key(key)) not in listed]


def plans_worth_making(game: AnyGame, state: AnyState, seat: int, planned: Container[tuple[int, str]]) -> list[Plan]:
    """Return the coming decisions that the seat is invited to plan, leaving out those in `planned`."""
    view = game.view(state, seat)
    plans = [plan for plan in game.plans(view) if plan.shown and not plan.due and (seat, plan.key) not in planned]
    return [plan for plan in plans if scripts.can_be_made(game, view, plan, wishes={})]
