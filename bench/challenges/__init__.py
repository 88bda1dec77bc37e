"""A year of daily puzzles, each stored, read again and solved by replaying its line."""

from collections.abc import Sequence
from math import ceil
from statistics import median
from time import process_time
from typing import NamedTuple

import msgspec

from bench.matches import FIRST_SEED
from bench.verdict import Verdict, verdict_on
from engine import AnyGame, IllegalMove
from games import CATALOG
from tables.computers.simulation import Simulation
from tables.solo.clicks import clicks_for_line
from tables.solo.daily_puzzles import DailyPuzzle, NoPuzzleError, make_puzzle

DAYS = 365
SECONDS_A_CLICK = 10
SECONDS_A_PUZZLE = 300


class Day(NamedTuple):
    puzzle: DailyPuzzle
    seconds: float
    clicks: int
    easy_solves_it: bool
    """The easy player makes the target in a further attempt, which had no part in choosing the puzzle."""


def faults_of(game: AnyGame, puzzle: DailyPuzzle) -> list[str]:
    """Replay the line from the saved position, and say what is wrong."""
    state = game.load(puzzle.state)
    rounds_before = game.rounds_played(game.view(state))
    try:
        for move in puzzle.line:
            game.apply(state, 0, game.parse(state, 0, move.move))
    except IllegalMove:
        return ["its line has an illegal move"]
    result = game.result(state)
    if result is None:
        return ["its line does not end the game"]
    faults = []
    if result.scores[0] < puzzle.target:
        faults.append("its line misses the target")
    if game.rounds_played(game.view(state)) != rounds_before + 1:
        faults.append("it is not one round")
    return faults


def _check_day(game: AnyGame, seed: int) -> tuple[Day | None, list[str]]:
    began = process_time()
    try:
        made = make_puzzle(game, seed)
    except NoPuzzleError as error:
        return None, [str(error)]
    seconds = process_time() - began
    puzzle = msgspec.json.decode(msgspec.json.encode(made), type=DailyPuzzle)
    if faults := faults_of(game, puzzle):
        return None, faults
    clicks = clicks_for_line(game, game.load(puzzle.state), 0, [move.move for move in puzzle.line])
    if clicks is None or clicks * SECONDS_A_CLICK >= SECONDS_A_PUZZLE:
        return None, ["its line cannot be clicked in five minutes"]
    easy = Simulation(game, game.load(puzzle.state), ["easy"], seed, quick=False).play()
    return Day(puzzle, seconds, clicks, easy.scores[0] >= puzzle.target), []


def _spread(values: Sequence[float], digits: int = 0) -> str:
    return f"{median(values):.{digits}f} ({min(values):.{digits}f}–{max(values):.{digits}f})"


def _check_game(game: AnyGame, number_of_days: int) -> list[str]:
    days = []
    misses = []
    for seed in range(FIRST_SEED, FIRST_SEED + number_of_days):
        day, faults = _check_day(game, seed)
        misses += [f"{game.key}, seed {seed}: {fault}" for fault in faults]
        if day:
            days.append(day)
    if not days:
        return misses
    if len({day.puzzle.state for day in days}) < len(days):
        misses.append(f"{game.key}: a puzzle came twice")
    print(
        f"{game.key}: {len(days)} of {number_of_days} solved by their line; "
        f"the easy player solves {sum(day.easy_solves_it for day in days)}. Median (range): "
        f"lead {_spread([day.puzzle.hard_score - day.puzzle.easy_score for day in days])}, "
        f"clicks {_spread([day.clicks for day in days])}, "
        f"seconds to make {_spread([day.seconds for day in days], digits=1)}",
        flush=True,
    )
    return misses


def run(key: str = "") -> Verdict:
    """Check each game's share of the year, or only that of the game with this key."""
    games = {game.key: game for game in CATALOG.values() if game.daily_puzzle}
    if key and key not in games:
        return Verdict(f"name one of {', '.join(games)}", met=False)
    misses = []
    for game in games.values():
        if key in ("", game.key):
            misses += _check_game(game, ceil(DAYS / len(games)))
    return verdict_on(misses, "every puzzle is one short round that its line solves")
