"""Plant one blunder in each of the hard player's games, and count how often the review names it among its three."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean
from time import process_time
from typing import Any, NamedTuple

from bench.blunders import BLUNDERS
from bench.matches import FIRST_SEED, rate
from bench.verdict import Verdict, verdict_on
from engine import AnyGame
from engine.players import EASY, HARD
from games import CATALOG
from tables.computers.thinking import thinking_seed
from tables.review.judging import costliest, judge, moves_after
from tables.review.retracing import OwnMove

GAMES = {"dice-hospital": 30, "clinic": 18, "rush-md": 30}
TARGET = 0.8
_SLIP_EVERY = 5
"""The reviewed seat plays every fifth move as the easy player would, so that a blunder has rivals for the three."""
_SEAT = 0


class _Turn(NamedTuple):
    before: Any
    move: Any


class Trial(NamedTuple):
    kind: str
    found: bool
    loss: int
    """The game scored this much less than it did without the blunder."""
    seconds: float


def _play_on(game: AnyGame, state: Any, seed: int) -> Iterator[_Turn]:
    """Play to the end, and yield the reviewed seat's turns. Any other seat is the easy player's."""
    notes = [""] * max(game.seats)
    turns = 0
    while waiting := game.waiting_on(state):
        seat = waiting[0]
        turns += 1
        level = HARD if seat == _SEAT and turns % _SLIP_EVERY else EASY
        decision = game.decide(game.view(state, seat), level, thinking_seed(seed, seat, turns), notes[seat])
        notes[seat] = decision.notes
        move = game.parse(state, seat, decision.move)
        if seat == _SEAT:
            yield _Turn(game.copy(state), move)
        game.apply(state, seat, move)


def _score(game: AnyGame, state: Any) -> int:
    result = game.result(state)
    assert result is not None
    return result.scores[_SEAT]


def _chances(game: AnyGame, kind: str, turns: list[_Turn]) -> Iterator[tuple[int, Any]]:
    """Yield each turn at which such a blunder is legal, with the blunder."""
    for index, (state, move) in enumerate(turns):
        legal = list(game.moves(state, _SEAT))
        blunder = BLUNDERS[game.key][kind](state, _SEAT, legal, move)
        if blunder in legal and blunder != move:
            yield index, blunder


def _finds(game: AnyGame, turns: list[_Turn], planted: int) -> bool:
    judgements = []
    notes = ""
    own_moves = [
        OwnMove(index, game.dump_view(game.view(state, _SEAT)), str(move)) for index, (state, move) in enumerate(turns)
    ]
    for index, played in enumerate(own_moves):
        judgements.append(judge(game.key, None, played, notes, moves_after(own_moves, index)))
        notes = judgements[-1].advice.notes
    return any(judgement.played.phase == planted for judgement in costliest(judgements))


def trial(key: str, seed: int) -> Trial | None:
    """Play, spoil and review one game, of one seat or two. Return None if it gave no chance of its kind of blunder."""
    game = CATALOG[key]
    kinds = list(BLUNDERS[key])
    kind = kinds[seed % len(kinds)]
    unspoilt = game.start(1 + seed % 2, seed=seed)
    turns = list(_play_on(game, unspoilt, seed))
    chances = list(_chances(game, kind, turns))
    if not chances:
        return None
    planted, blunder = Random(seed).choice(chances)
    spoilt = game.copy(turns[planted].before)
    game.apply(spoilt, _SEAT, blunder)
    turns[planted:] = [_Turn(turns[planted].before, blunder), *_play_on(game, spoilt, seed)]
    began = process_time()
    found = _finds(game, turns, planted)
    return Trial(kind, found, _score(game, unspoilt) - _score(game, spoilt), process_time() - began)


def _report(key: str, trials: list[Trial]) -> float:
    """Print one game's figures, and return the share of its blunders that were found."""
    found = sum(1 for each in trials if each.found)
    slowest = max(each.seconds for each in trials)
    print(f"{CATALOG[key].title}: found {found} of {len(trials)}, {rate(found, len(trials))}.", end=" ")
    print(f"The slowest review took {slowest:.1f} s of CPU.")
    for kind in BLUNDERS[key]:
        if alike := [each for each in trials if each.kind == kind]:
            found_alike = sum(1 for each in alike if each.found)
            loss = fmean(each.loss for each in alike)
            print(f"  {kind}: {found_alike} of {len(alike)}, with a mean change of {-loss:+.1f} in the final score")
    return found / len(trials)


def run() -> Verdict:
    misses = []
    with ProcessPoolExecutor() as pool:
        for key, games in GAMES.items():
            trials = pool.map(partial(trial, key), range(FIRST_SEED, FIRST_SEED + games))
            share = _report(key, [each for each in trials if each])
            if share < TARGET:
                misses.append(f"the review finds {share:.0%} of the blunders in {CATALOG[key].title}")
    return verdict_on(misses, "the review finds at least four blunders in five, in every game")
