"""Many games between computer players, on every core."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from time import process_time
from typing import Any, NamedTuple

from games import CATALOG
from tables.computers.simulation import play_out

FIRST_SEED = 1_000_000
"""Benchmarks count their seeds from here. Tuning uses only lower ones."""
DIFFICULTIES = {"easy": 90, "normal": 65, "hard": 35, "very-hard": 10}
"""These are the hard player's intended win rates, in per cent."""
LEEWAY = 10
_Z_95 = 1.96


class Finished(NamedTuple):
    state: Any
    seconds: float
    slowest_turn: float


class Figures(NamedTuple):
    rates: dict[str, list[float]]
    """For each kind of table, the chart shows the win rate at each difficulty."""
    misses: list[str]


def _play(key: str, policies: Sequence[str], options: Mapping[str, str], seed: int) -> Finished:
    """Play one game in a worker. Its state is dumped, so that it can be sent back."""
    game = CATALOG[key]
    states: list[Any] = []
    turn_seconds: list[float] = []
    began = process_time()
    play_out(game, len(policies), options, seed, on_phase=states.append, policies=policies, on_turn=turn_seconds.append)
    return Finished(game.dump(states[-1]), process_time() - began, max(turn_seconds))


def play_games(key: str, policies: Sequence[str], options: Mapping[str, str], games: int) -> list[Finished]:
    """Play that many games, with one policy for each seat."""
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    with ProcessPoolExecutor() as pool:
        dumped = pool.map(partial(_play, key, policies, options), seeds, chunksize=2)
        return [game._replace(state=CATALOG[key].load(game.state)) for game in dumped]


def interval(wins: float, games: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for the win rate, in per cent."""
    share = wins / games
    correction = _Z_95**2 / games
    centre = share + correction / 2
    margin = _Z_95 * sqrt((share * (1 - share) + correction / 4) / games)
    scale = 100 / (1 + correction)
    return max(0.0, scale * (centre - margin)), scale * (centre + margin)


def rate(wins: float, games: int) -> str:
    low, high = interval(wins, games)
    return f"{100 * wins / games:.0f}% ({low:.0f}–{high:.0f})"


def off_target(label: str, rates: Sequence[float]) -> list[str]:
    misses = []
    for (difficulty, target), percent in zip(DIFFICULTIES.items(), rates, strict=True):
        if abs(percent - target) > LEEWAY:
            misses.append(f"{label} wins {percent:.0f}% on {difficulty}, not {target}% ± {LEEWAY}")
    return misses
