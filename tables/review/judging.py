"""Judging one move against the hard player's, from its player's view alone. This runs in a worker."""

from collections.abc import Iterable
from typing import NamedTuple

from engine import Components, Decision
from engine.players import HARD
from games import CATALOG
from tables.computers.thinking import thinking_seed
from tables.review.retracing import OwnMove

MOST_SHOWN = 3
LEAST_COST = 1
"""A smaller difference is within the error of an estimate."""


class Judgement(NamedTuple):
    played: OwnMove
    advice: Decision
    """The hard player would have decided this."""
    cost: float | None
    """The hard player's move is worth this much more. It is None if the game cannot judge such a decision."""


def judge(key: str, components: Components | None, played: OwnMove, notes: str) -> Judgement:
    """Judge a move. The notes are the last judgement's, and spare a search while the player keeps to its plan."""
    game = CATALOG[key]
    view = game.load_view(played.view, components)
    seed = thinking_seed("review", view.seat, played.phase)
    if not game.may_hint(view):
        return Judgement(played, Decision(played.notation, "", notes), None)
    advice = game.decide(view, HARD, seed, notes)
    if advice.move == played.notation:
        return Judgement(played, advice, 0)
    imagined = game.imagine(view, seed)
    played_worth = game.estimate(view, game.parse(imagined, view.seat, played.notation), seed)
    advised_worth = game.estimate(view, game.parse(imagined, view.seat, advice.move), seed)
    if played_worth is None or advised_worth is None:
        return Judgement(played, advice, None)
    return Judgement(played, advice, advised_worth - played_worth)


def costliest(judgements: Iterable[Judgement]) -> list[Judgement]:
    """Return the few judgements that cost most, the worst first."""
    costly = [judgement for judgement in judgements if (judgement.cost or 0) >= LEAST_COST]
    costly.sort(key=lambda judgement: judgement.cost or 0, reverse=True)
    return costly[:MOST_SHOWN]
