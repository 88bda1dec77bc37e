"""How often a four-player game stands still for people, without plans, with them, and at best."""

from statistics import median

from bench.verdict import Verdict
from games import CATALOG
from tables.computers.simulation import Planners, play_out

GAMES = 200
MOST_AT_BEST = 24
MOST_FOR_CLINIC = 80


def _median_waits(key: str, planners: Planners | None) -> float:
    game = CATALOG[key]
    if planners:
        way = planners.value
        waits = [play_out(game, 4, {}, seed, plan_ahead=True, planners=planners).waits for seed in range(GAMES)]
    else:
        way = "without plans"
        waits = [play_out(game, 4, {}, seed).waits for seed in range(GAMES)]
    print(f"{key}, {GAMES} games, {way}: median {median(waits):g}, from {min(waits)} to {max(waits)}")
    return median(waits)


def run() -> Verdict:
    dice = {planners: _median_waits("dice-hospital", planners) for planners in (None, *Planners)}
    clinic = {planners: _median_waits("clinic", planners) for planners in (None, Planners.OFFERED, Planners.INVITED)}
    at_best = dice[Planners.INVITED]
    summary = (
        f"Dice Hospital takes {dice[None]:g} waits without plans, {dice[Planners.OFFERED]:g} with plans and nothing "
        f"configured, and {at_best:g} at best (target: at most {MOST_AT_BEST}, and at most half); "
        f"Clinic takes {clinic[None]:g} without plans (target: at most {MOST_FOR_CLINIC})"
    )
    return Verdict(summary, met=at_best <= min(MOST_AT_BEST, dice[None] / 2) and clinic[None] <= MOST_FOR_CLINIC)
