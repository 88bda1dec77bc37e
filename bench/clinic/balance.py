"""Clinic's house values, as the computer players find them: solo targets, goals, seats, components and solvency."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import sqrt
from random import Random
from statistics import mean, stdev

from bench.matches import (
    FIRST_SEED,
    Figures,
    Rates,
    interval,
    medals_reached,
    play_games,
    play_setups,
    rate,
    report_rates,
)
from engine.players import EASY, HARD
from games.clinic.goals import judged_goals
from games.clinic.pieces import FIXTURES, HUB, SPECIALS, SUPPLY, TREATMENT, Role, kind_of, name_of
from games.clinic.rules.business import statement
from games.clinic.rules.placement import built
from games.clinic.rules.scoring import may_win, result
from games.clinic.rules.setup import STARTING_PIECES
from games.clinic.seventh_extension import SEVENTH_EXTENSION
from games.clinic.state import State

SOLO_GAMES, GOAL_GAMES = 100, 5
SMALL_PLOT_GAMES = 24
"""The hard player is slow, so it plays fewer games on the small plot."""
SEATINGS = ((HARD, 2, 10), (EASY, 2, 60), (EASY, 4, 40))
"""Each seating is a level, its players and its games. Hard is too slow to tell four seats apart."""
LIT_CARS_GAMES = 24
"""This goal is met less often, and takes more games to show."""


def _play(policies: Sequence[str], options: Mapping[str, str], games: int) -> list[State]:
    return [played.state for played in play_games("clinic", policies, options, games)]


def _average(scores: Sequence[int]) -> str:
    if len(scores) < 2:
        return "too few games"
    return f"{mean(scores):.0f} ± {1.96 * stdev(scores) / sqrt(len(scores)):.0f}"


def _scores(states: Sequence[State]) -> list[int]:
    return [score for state in states for score in result(state).scores]


def _wins(states: Sequence[State]) -> list[int]:
    """The players never look at the difficulty, so the same games serve all four."""
    eligible = [state for state in states if may_win(state, state.clinics[0])]
    return medals_reached([result(state) for state in eligible])


def _module_setups() -> list[dict[str, str]]:
    """Draw a plot and any number of modules for each game, and switch on what those need."""
    random = Random(FIRST_SEED)
    setups = []
    for _ in range(SOLO_GAMES):
        setup = {"plot": random.choice(("4x3", "3x3"))}
        for expansion in random.sample(SEVENTH_EXTENSION, random.randint(1, len(SEVENTH_EXTENSION))):
            setup |= dict.fromkeys((expansion.option.name, *expansion.option.needs), "on")
        setups.append(setup)
    return setups


def _targets(label: str, setups: Sequence[Mapping[str, str]], hard_games: int, figures: Figures) -> list[State]:
    """Report both players' win rates, and return the hard player's games."""
    easy = [played.state for played in play_setups("clinic", [EASY], setups)]
    hard = [played.state for played in play_setups("clinic", [HARD], setups[:hard_games])]
    report_rates(label, Rates(_wins(easy), len(easy), _wins(hard), len(hard)), figures)
    print(f"  mean scores: easy {_average(_scores(easy))}, hard {_average(_scores(hard))}")
    return hard


def _goals() -> list[str]:
    print("Games won with a goal on Easy:")
    misses = []
    for goal in judged_goals(SEVENTH_EXTENSION):
        games = LIT_CARS_GAMES if goal == "lit-cars" else GOAL_GAMES
        states = _play([HARD], {"goal": goal, "difficulty": "easy"}, games)
        wins = sum(bool(result(state).winners) for state in states)
        print(f"  {goal}: {wins} of {games}, {rate(wins, games)}; mean score {_average(_scores(states))}", flush=True)
        if not wins:
            misses.append(f"Clinic's game with the goal {goal} was never won on Easy")
    return misses


def _seats(level: str, states: Sequence[State]) -> list[str]:
    """A miss is a seat whose whole interval lies more than 10 points above its share."""
    players = states[0].seats
    games = len(states)
    winners = [result(state).winners for state in states]
    wins = [sum(1 / len(won) for won in winners if seat in won) for seat in range(players)]
    print(f"  {players} {level} players, {games} games: {', '.join(rate(won, games) for won in wins)}", flush=True)
    return [
        f"Clinic's seat {seat + 1} of {players} {level} players wins {rate(won, games)}"
        for seat, won in enumerate(wins)
        if interval(won, games)[0] > 100 / players + 10
    ]


def _components(states: Sequence[State]) -> None:
    print("Hard clinics that added each component, of those that had it on sale:")
    added = [(state, Counter(built(clinic)) - Counter(STARTING_PIECES)) for state in states for clinic in state.clinics]
    for piece in (HUB, TREATMENT, SUPPLY, *SPECIALS, *FIXTURES):
        had = [
            piece in (*pieces, *map(kind_of, pieces))
            for state, pieces in added
            if piece not in SPECIALS or piece in state.supply
        ]
        print(f"  {name_of(piece)}: {rate(sum(had), len(had)) if had else 'never on sale'}")


def _specials(states: Sequence[State]) -> None:
    """What is on sale is drawn by lot, so a gap here is the module's own doing."""
    print("Solo mean score, with each special module on sale and without:")
    for piece in SPECIALS:
        on = [state for state in states if piece in state.supply]
        off = [state for state in states if piece not in state.supply]
        print(f"  {name_of(piece)}: {_average(_scores(on))} and {_average(_scores(off))}")


def _solvency(label: str, states: Sequence[State]) -> list[str]:
    clinics = [(state, clinic) for state in states for clinic in state.clinics]
    paying = sum(statement(state, clinic).left >= 0 for state, clinic in clinics)
    doctors = mean(len(clinic.everyone(Role.DOCTOR)) for _, clinic in clinics)
    print(f"  {label}: {rate(paying, len(clinics))}, with {doctors:.1f} doctors")
    if paying < 0.9 * len(clinics):
        return [f"Only {rate(paying, len(clinics))} of {label} pay their way"]
    return []


def measure() -> Figures:
    print("Clinic (95% intervals)")
    figures = Figures({}, [])
    solo = _targets("Clinic", [{"plot": "4x3"}] * SOLO_GAMES, SOLO_GAMES, figures)
    _targets("Clinic, 3x3 plot", [{"plot": "3x3"}] * SOLO_GAMES, SMALL_PLOT_GAMES, figures)
    _targets("Clinic, with modules", _module_setups(), SOLO_GAMES, figures)
    misses = figures.misses + _goals()
    print("Wins by seat, in the first round's order:")
    shared: dict[str, list[State]] = {HARD: [], EASY: []}
    for level, players, games in SEATINGS:
        states = _play([level] * players, {"first-player": "1"}, games)
        shared[level] += states
        misses += _seats(level, states)
    _components(solo + shared[HARD])
    _specials(solo)
    print("Clinics whose last round's income covers its bill:")
    misses += _solvency("hard clinics", solo + shared[HARD])
    # An easy clinic that goes broke shows the player's faults, and not the values'.
    _solvency("easy clinics", shared[EASY])
    return Figures(figures.rates, misses)
