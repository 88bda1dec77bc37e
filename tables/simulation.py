"""Whole games with nobody at the table, counted as they would be by post."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, NamedTuple

from engine import AnyGame


class Played(NamedTuple):
    seed: int
    scores: list[int]
    winners: list[int]
    waits: int


def play_out(
    game: AnyGame,
    seats: int,
    options: Mapping[str, str],
    seed: int,
    on_phase: Callable[[Any], None] = lambda state: None,
) -> Played:
    """Random players. In one wait, everyone who has been pinged plays as far as they can."""
    state, random, waits = game.start(seats, options, seed), Random(seed), 0
    on_phase(state)
    while pinged := game.waiting_on(state):
        waits += 1
        for seat in pinged:
            while seat in game.waiting_on(state):
                phase = game.phase(state)
                game.apply(state, seat, random.choice(game.moves(state, seat)))
                if game.phase(state) != phase:
                    on_phase(state)
    result = game.result(state)
    assert result is not None
    return Played(seed, result.scores, result.winners, waits)
