"""Rush M.D.: how often a team of hard players wins, and what it lives on."""

from statistics import mean

from bench.tables import DIFFICULTIES, Figures, off_target, play_games, rate
from games import CATALOG

GAMES = {1: 200, 2: 150, 3: 120, 4: 100}


def measure() -> Figures:
    game, figures = CATALOG["rush-md"], Figures({}, [])
    for icu in ("off", "on"):
        for seats, games in GAMES.items():
            label, wins = f"Rush M.D., {seats}{' with the ICU' * (icu == 'on')}", []
            for difficulty in DIFFICULTIES:
                played = play_games(game.key, ["hard"] * seats, {"icu": icu, "difficulty": difficulty}, games)
                states = [one.state for one in played]
                wins.append(sum(bool(result and result.winners) for result in map(game.result, states)))
            share = mean(one.earned.get("Regular Patients", 0) / max(one.reputation, 1) for one in states)
            print(
                f"{label}, {games} games each: {', '.join(rate(one, games) for one in wins)}. On very hard, "
                f"{share:.0%} of Reputation is from Regular Patients, and {sum(not one.points for one in states)} "
                "games ran out of MP",
                flush=True,
            )
            figures.rates[label] = [100 * one / games for one in wins]
            figures.misses.extend(off_target(label, figures.rates[label]))
    return figures
