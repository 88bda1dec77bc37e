"""Judging one move against the hard player's, from its player's view alone. This runs in a worker."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine import Components, Decision
from engine.players import HARD
from games import CATALOG
from tables.computers.thinking import thinking_seed
from tables.review.retracing import OwnMove

MOST_SHOWN = 3
MOST_LATER = 40
"""A judgement is given this many of the player's next moves, which is more than one round takes."""
LEAST_COST = 1
"""A smaller difference is within the error of an estimate."""


class Judgement(NamedTuple):
    played: OwnMove
    advice: Decision
    """The hard player would have decided this."""
    cost: float | None
    """The hard player's move is worth this much more. It is None if the game cannot judge such a decision."""


def judge(
    key: str, components: Components | None, played: OwnMove, notes: str, later: Sequence[OwnMove] = ()
) -> Judgement:
    """Judge a move. The notes are the last judgement's, and spare a search while the player keeps to its plan.

    The player's later moves can only clear this one, by showing a way on that the hard player missed.
    """
    game = CATALOG[key]
    view = game.load_view(played.view, components)
    seed = thinking_seed("review", view.seat, played.phase)
    if not game.may_hint(view):
        return Judgement(played, Decision(played.notation, "", notes), None)
    advice = game.decide(view, HARD, seed, notes)
    if advice.move == played.notation:
        return Judgement(played, advice, 0)
    imagined = game.imagine(view, seed)
    played_move = game.parse(imagined, view.seat, played.notation)
    advised_move = game.parse(imagined, view.seat, advice.move)
    later_views = (game.load_view(move.view, components) for move in later)
    if comparison := game.compare(view, played_move, advised_move, later_views, seed):
        return Judgement(played, Decision(advice.move, comparison.why, advice.notes), comparison.cost)
    played_worth = game.estimate(view, played_move, seed)
    advised_worth = game.estimate(view, advised_move, seed)
    if played_worth is None or advised_worth is None:
        return Judgement(played, advice, None)
    return Judgement(played, advice, advised_worth - played_worth)


def moves_after(own_moves: Sequence[OwnMove], index: int) -> Sequence[OwnMove]:
    return own_moves[index + 1 :][:MOST_LATER]


def costliest(judgements: Iterable[Judgement]) -> list[Judgement]:
    """Return the few judgements that cost most, the worst first."""
    costly = [judgement for judgement in judgements if (judgement.cost or 0) >= LEAST_COST]
    costly.sort(key=lambda judgement: judgement.cost or 0, reverse=True)
    return costly[:MOST_SHOWN]
