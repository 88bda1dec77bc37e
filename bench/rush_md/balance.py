"""Rush M.D.: how often a team of easy or hard players meets each Objective, and what it lives on."""

from collections.abc import Mapping, Sequence
from statistics import mean

from bench.matches import DIFFICULTIES, FIRST_SEED, Figures, Rates, drawn_setups, play_setups, report_rates
from engine.goals import GOAL
from engine.players import EASY, HARD
from games import CATALOG
from games.rush_md.players.schedule import SCARCE_POINTS
from games.rush_md.rules.objectives import has_met, points_lost
from games.rush_md.state import State

KEY = "rush-md"
GAMES_BY_SEATS = {1: 160, 2: 120, 3: 80, 4: 60}


def _wins(level: str, on_easy: Sequence[State], difficulty: str) -> int:
    """Only the hard player heeds the difficulty, once MP are scarce. Only those games are played again."""
    points = on_easy[0].box.starting_points(difficulty)
    wins = 0
    setups, seeds = [], []
    for seed, state in enumerate(on_easy, FIRST_SEED):
        if level == HARD and difficulty != DIFFICULTIES[0] and points - points_lost(state) <= SCARCE_POINTS:
            setups.append({**state.options, "difficulty": difficulty})
            seeds.append(seed)
        elif has_met(state, difficulty):
            wins += 1
    again = play_setups(KEY, [level] * on_easy[0].seats, setups, seeds)
    return wins + sum(has_met(game.state, difficulty) for game in again)


def _play_on_easy(level: str, seats: int, setups: Sequence[Mapping[str, str]]) -> list[State]:
    on_easy = [{**options, "difficulty": DIFFICULTIES[0]} for options in setups]
    return [game.state for game in play_setups(KEY, [level] * seats, on_easy)]


def _measure_teams(label: str, seats: int, setups: Sequence[Mapping[str, str]], figures: Figures) -> None:
    easy = _play_on_easy(EASY, seats, setups)
    hard = _play_on_easy(HARD, seats, setups)
    easy_wins = [_wins(EASY, easy, difficulty) for difficulty in DIFFICULTIES]
    hard_wins = [_wins(HARD, hard, difficulty) for difficulty in DIFFICULTIES]
    report_rates(label, Rates(easy_wins, len(easy), hard_wins, len(hard)), figures)
    regular_share = mean(state.earned.get("Regular Patients", 0) / max(state.reputation, 1) for state in hard)
    print(f"  Hard teams earn {regular_share:.0%} of their Reputation from Regular Patients")


def measure() -> Figures:
    figures = Figures({}, [])
    expansions = [option for option in CATALOG[KEY].options if option.name not in ("difficulty", GOAL)]
    for seats, games in GAMES_BY_SEATS.items():
        _measure_teams(f"Rush M.D., {seats}", seats, [{}] * games, figures)
        _measure_teams(f"Rush M.D., {seats}, mixed", seats, drawn_setups(expansions, games), figures)
    return figures
