"""Many games between computer players, on every core."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from time import process_time
from typing import Any, NamedTuple

from games import CATALOG
from tables.computers.simulation import play_out

FRESH = 1_000_000
"""Benchmarks count their seeds from here. Tuning uses only lower ones."""
DIFFICULTIES = {"easy": 90, "normal": 65, "hard": 35, "very-hard": 10}
"""The hard player's intended win rates, in per cent."""
LEEWAY = 10


class Finished(NamedTuple):
    state: Any
    seconds: float
    slowest_turn: float


class Figures(NamedTuple):
    rates: dict[str, list[float]]
    """By kind of table: the win rate at each difficulty, for the chart."""
    misses: list[str]


def _play(key: str, policies: Sequence[str], options: Mapping[str, str], seed: int) -> tuple[bytes, float, float]:
    game, states, turns, began = CATALOG[key], list[Any](), list[float](), process_time()
    play_out(game, len(policies), options, seed, states.append, policies=policies, on_turn=turns.append)
    return game.dump(states[-1]), process_time() - began, max(turns)


def play_games(key: str, policies: Sequence[str], options: Mapping[str, str], games: int) -> list[Finished]:
    """`policies` are by seat."""
    with ProcessPoolExecutor() as pool:
        played = pool.map(partial(_play, key, policies, options), range(FRESH, FRESH + games), chunksize=2)
        return [Finished(CATALOG[key].load(state), *times) for state, *times in played]


def interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's, at 95%, in per cent."""
    share, z = wins / games, 1.96
    middle, half = share + z * z / (2 * games), z * sqrt(share * (1 - share) / games + z * z / (4 * games**2))
    return 100 * (middle - half) / (1 + z * z / games), 100 * (middle + half) / (1 + z * z / games)


def rate(wins: float, games: int) -> str:
    low, high = interval(wins, games)
    return f"{100 * wins / games:.0f}% ({abs(low):.0f}–{high:.0f})"


def off_target(label: str, rates: Sequence[float]) -> list[str]:
    return [
        f"{label} wins {found:.0f}% on {name}, not {wanted}% ± {LEEWAY}"
        for (name, wanted), found in zip(DIFFICULTIES.items(), rates, strict=True)
        if abs(found - wanted) > LEEWAY
    ]
