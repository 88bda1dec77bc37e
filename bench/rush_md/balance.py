"""Rush M.D.: how often a team of easy or hard players meets each Objective, and what it lives on."""

from collections.abc import Mapping, Sequence
from statistics import mean

from bench.matches import Figures, Rates, drawn_setups, medals_reached, play_setups, report_rates
from engine.players import EASY, HARD
from games import CATALOG
from games.rush_md.rules.scoring import result
from games.rush_md.state import State

KEY = "rush-md"
GAMES_BY_SEATS = {1: 200, 2: 150, 3: 100, 4: 80}
DIFFICULTY_PLAYED = {EASY: "easy", HARD: "normal"}
"""Each team plays the lowest difficulty that is set for it. Its medals tell which others it would have won."""


def _final_states(level: str, seats: int, setups: Sequence[Mapping[str, str]]) -> list[State]:
    at_difficulty = [{**options, "difficulty": DIFFICULTY_PLAYED[level]} for options in setups]
    return [game.state for game in play_setups(KEY, [level] * seats, at_difficulty)]


def _measure_teams(label: str, seats: int, setups: Sequence[Mapping[str, str]], figures: Figures) -> None:
    easy = _final_states(EASY, seats, setups)
    hard = _final_states(HARD, seats, setups)
    easy_wins = medals_reached([result(state) for state in easy])
    hard_wins = medals_reached([result(state) for state in hard])
    report_rates(label, Rates(easy_wins, len(easy), hard_wins, len(hard)), figures)
    regular_share = mean(state.earned.get("Regular Patients", 0) / max(state.reputation, 1) for state in hard)
    out_of_points = sum(1 for state in hard if not state.points)
    print(f"  Hard teams earn {regular_share:.0%} of Reputation from Regular Patients; {out_of_points} ran out of MP")


def measure() -> Figures:
    figures = Figures({}, [])
    expansions = [option for option in CATALOG[KEY].options if option.name != "difficulty"]
    for seats, games in GAMES_BY_SEATS.items():
        _measure_teams(f"Rush M.D., {seats}", seats, [{}] * games, figures)
        _measure_teams(f"Rush M.D., {seats}, ICU", seats, [{"icu": "on"}] * games, figures)
        _measure_teams(f"Rush M.D., {seats}, mixed", seats, drawn_setups(expansions, games), figures)
    return figures
