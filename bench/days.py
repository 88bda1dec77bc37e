"""How many days a game takes, for players in three time zones who look twice a day. The lobby quotes these."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from random import Random
from statistics import median, quantiles

from bench.verdict import Verdict
from games import CATALOG
from tables.computers.simulation import Simulation

ZONES = (-5, 1, 10)
"""New York, Berlin and Sydney are this many hours ahead of UTC."""
LOOKS = ((7, 9), (18, 22))
"""Each day a player looks once, at random, between each pair of hours on their own clock."""
LEEWAY = 0.1
"""The lobby's estimate may be off by this share, or by a day if that is more."""


def looks_on(day: int, zones: list[int], chance: Random) -> list[tuple[float, int]]:
    """Return the hour and seat of each look in one day, which begins at 04:00 UTC so that it splits no look's hours."""
    looks = []
    for seat, ahead in enumerate(zones):
        for earliest, latest in LOOKS:
            hour = (chance.uniform(earliest, latest) - ahead - 4) % 24
            looks.append((24 * day + hour, seat))
    return sorted(looks)


def days_to_finish(simulation: Simulation, chance: Random) -> float:
    """Play from a random hour. A player who finds a ping does all that is asked, and otherwise nothing."""
    order = chance.sample(ZONES, len(ZONES))
    zones = [order[seat % len(order)] for seat in simulation.seats]
    chance.shuffle(zones)
    start = chance.uniform(0, 24)
    pinged = simulation.pinged()
    looks = (look for day in count() for look in looks_on(day, zones, chance))
    while True:
        hour, seat = next(looks)
        if hour < start or seat not in pinged:
            continue
        simulation.visit(seat)
        if simulation.result() is not None:
            return (hour - start) / 24
        pinged = simulation.pinged()


def _days(key: str, policy: str, players: int, quick: bool, seed: int) -> float:
    game = CATALOG[key]
    simulation = Simulation(game, game.start(players, {}, seed), [policy] * players, seed, quick)
    return days_to_finish(simulation, Random(f"looks {seed}"))


def check_estimates(key: str, policy: str, games: int) -> Verdict:
    """Print the days for each number of players and way of play, and compare the lobby's estimates with them."""
    game = CATALOG[key]
    wrong = []
    with ProcessPoolExecutor() as pool:
        for players in range(2, game.seats[-1] + 1):
            for quick, estimates in ((True, game.quick_days), (False, game.classic_days)):
                days = list(pool.map(partial(_days, key, policy, players, quick), range(games)))
                lower, _, upper = quantiles(days)
                case = f"{players} players, {'quick draft' if quick else 'classic'}"
                estimate = estimates.get(players, 0)
                print(
                    f"{key}, {games} games, {case}: median {median(days):.1f} days, "
                    f"middle half {lower:.1f} to {upper:.1f}; the lobby says {estimate}"
                )
                if abs(estimate - median(days)) > max(1, LEEWAY * median(days)):
                    wrong.append(case)
    if wrong:
        return Verdict(f"the lobby's estimate is off for {' and for '.join(wrong)}", met=False)
    return Verdict("the lobby's estimates hold", met=True)
