"""Rush M.D.: how often a team of hard players wins, and what it lives on."""

from statistics import mean

from bench.matches import DIFFICULTIES, Figures, off_target, play_games, rate
from games.rush_md.rules.scoring import has_won
from games.rush_md.state import State

GAMES_BY_SEATS = {1: 200, 2: 150, 3: 120, 4: 100}


def _final_states(seats: int, icu: str, difficulty: str) -> list[State]:
    options = {"icu": icu, "difficulty": difficulty}
    return [game.state for game in play_games("rush-md", ["hard"] * seats, options, GAMES_BY_SEATS[seats])]


def _win_rates(label: str, seats: int, icu: str) -> list[float]:
    """Print one team's figures, and return the percentage of games that it wins at each difficulty."""
    games = GAMES_BY_SEATS[seats]
    by_difficulty = [_final_states(seats, icu, difficulty) for difficulty in DIFFICULTIES]
    wins = [sum(1 for state in states if has_won(state)) for states in by_difficulty]
    hardest = by_difficulty[-1]
    regular_share = mean(state.earned.get("Regular Patients", 0) / max(state.reputation, 1) for state in hardest)
    out_of_points = sum(1 for state in hardest if not state.points)
    print(
        f"{label}, {games} games each: {', '.join(rate(won, games) for won in wins)}. On very hard, "
        f"{regular_share:.0%} of Reputation is from Regular Patients, and {out_of_points} games ran out of MP",
        flush=True,
    )
    return [100 * won / games for won in wins]


def measure() -> Figures:
    figures = Figures({}, [])
    for icu in ("off", "on"):
        for seats in GAMES_BY_SEATS:
            label = f"Rush M.D., {seats} with the ICU" if icu == "on" else f"Rush M.D., {seats}"
            figures.rates[label] = _win_rates(label, seats, icu)
            figures.misses.extend(off_target(label, figures.rates[label]))
    return figures
