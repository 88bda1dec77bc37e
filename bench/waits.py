"""How often a four-player game stands still for people, with plans and without."""

from statistics import median

from bench.verdict import Verdict
from games import CATALOG
from tables.computers.simulation import play_out

GAMES = 200
MOST_WITH_PLANS = 24
MOST_FOR_CLINIC = 80


def _median_waits(key: str, plan_ahead: bool) -> float:
    waits = [play_out(CATALOG[key], 4, {}, seed, plan_ahead=plan_ahead).waits for seed in range(GAMES)]
    kind = "with" if plan_ahead else "without"
    print(f"{key}, {GAMES} games {kind} plans: median {median(waits):g}, from {min(waits)} to {max(waits)}")
    return median(waits)


def run() -> Verdict:
    unplanned = _median_waits("dice-hospital", plan_ahead=False)
    planned = _median_waits("dice-hospital", plan_ahead=True)
    clinic = _median_waits("clinic", plan_ahead=False)
    _median_waits("clinic", plan_ahead=True)  # This figure is printed, and has no target.
    summary = (
        f"Dice Hospital takes {planned:g} waits with plans (target: at most {MOST_WITH_PLANS}), "
        f"{planned / unplanned:.2f} of those without (target: at most 0.5); "
        f"Clinic takes {clinic:g} without plans (target: at most {MOST_FOR_CLINIC})"
    )
    return Verdict(summary, met=planned <= min(MOST_WITH_PLANS, unplanned / 2) and clinic <= MOST_FOR_CLINIC)
