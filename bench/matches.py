"""Many games between computer players, on every core."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from random import Random
from time import process_time
from typing import Any, NamedTuple

from engine import Option, Result
from engine.players import EASY, HARD
from games import CATALOG
from tables.computers.simulation import play_out

FIRST_SEED = 1_000_000
"""Benchmarks count their seeds from here. Tuning uses only lower ones."""
DIFFICULTIES = ("easy", "normal", "hard", "very-hard")
LEEWAY = 10
_Z_95 = 1.96


class Finished(NamedTuple):
    state: Any
    seconds: float
    slowest_turn: float


class Aim(NamedTuple):
    """This computer player should win between these shares of its games, in per cent."""

    level: str
    low: int
    high: int


AIMS = {
    "easy": Aim(EASY, 50, 75),
    "normal": Aim(HARD, 90 - LEEWAY, 90 + LEEWAY),
    "hard": Aim(HARD, 50 - LEEWAY, 50 + LEEWAY),
    "very-hard": Aim(HARD, 10 - LEEWAY, 10 + LEEWAY),
}


class Rates(NamedTuple):
    """Each computer player's wins at the four difficulties, and how many games it played at each."""

    easy: Sequence[int]
    easy_games: int
    hard: Sequence[int]
    hard_games: int

    def wins(self, level: str, difficulty: str) -> tuple[int, int]:
        """Return the games won, and the games played."""
        index = DIFFICULTIES.index(difficulty)
        if level == EASY:
            return self.easy[index], self.easy_games
        return self.hard[index], self.hard_games


class Figures(NamedTuple):
    rates: dict[str, Rates]
    """The chart has a row for each kind of table."""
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
    return play_setups(key, policies, [options] * games)


def play_setups(
    key: str, policies: Sequence[str], setups: Sequence[Mapping[str, str]], seeds: Sequence[int] = ()
) -> list[Finished]:
    """Play one game with each set of options."""
    seeds = seeds or range(FIRST_SEED, FIRST_SEED + len(setups))
    with ProcessPoolExecutor() as pool:
        dumped = pool.map(partial(_play, key, policies), setups, seeds, chunksize=2)
        return [game._replace(state=CATALOG[key].load(game.state)) for game in dumped]


def drawn_setups(options: Sequence[Option], games: int) -> list[dict[str, str]]:
    """Draw a value of each option by lot, for each game."""
    random = Random(FIRST_SEED)
    return [{option.name: random.choice(option.values) for option in options} for _ in range(games)]


def medals_reached(results: Sequence[Result]) -> list[int]:
    """Count the games that earned at least each medal, lowest first."""
    reached = [0] * len(DIFFICULTIES)
    for result in results:
        if result.medal:
            highest = [medal.name for medal in result.medals].index(result.medal)
            for index in range(highest + 1):
                reached[index] += 1
    return reached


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


def report_rates(label: str, rates: Rates, figures: Figures) -> None:
    """Print both players' rates, and keep them for the chart with any that miss their aim."""
    print(label)
    for level, games in ((EASY, rates.easy_games), (HARD, rates.hard_games)):
        shares = ", ".join(f"{difficulty} {rate(*rates.wins(level, difficulty))}" for difficulty in DIFFICULTIES)
        print(f"  the {level} computer, {games} games: {shares}", flush=True)
    figures.rates[label] = rates
    for difficulty, aim in AIMS.items():
        wins, games = rates.wins(aim.level, difficulty)
        if not aim.low <= 100 * wins / games <= aim.high:
            figures.misses.append(
                f"{label}: the {aim.level} computer wins {rate(wins, games)} on {difficulty}, "
                f"not {aim.low}% to {aim.high}%"
            )
