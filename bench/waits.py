"""How often a four-player game stands still for people, with plans and without."""

from statistics import median

from games import CATALOG
from tables.simulation import play_out

GAMES = 200
MOST_WITH_PLANS = 24


def run() -> tuple[str, bool]:
    medians = {}
    for plan_ahead in (False, True):
        waits = [play_out(CATALOG["dice-hospital"], 4, {}, seed, plan_ahead=plan_ahead).waits for seed in range(GAMES)]
        medians[plan_ahead] = median(waits)
        kind = "with" if plan_ahead else "without"
        print(f"dice-hospital, {GAMES} games {kind} plans: median {median(waits):g}, from {min(waits)} to {max(waits)}")
    share = medians[True] / medians[False]
    summary = (
        f"Dice Hospital takes {medians[True]:g} waits with plans (target: at most {MOST_WITH_PLANS}), "
        f"{share:.2f} of those without (target: at most 0.5)"
    )
    return summary, medians[True] <= MOST_WITH_PLANS and share <= 0.5
