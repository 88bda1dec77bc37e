"""How often a four-player game stands still for people, with plans and without."""

from statistics import median

from games import CATALOG
from tables.computers.simulation import play_out

GAMES = 200
MOST_WITH_PLANS = 24
MOST_FOR_CLINIC = 80


def _median(key: str, plan_ahead: bool) -> float:
    waits = [play_out(CATALOG[key], 4, {}, seed, plan_ahead=plan_ahead).waits for seed in range(GAMES)]
    kind = "with" if plan_ahead else "without"
    print(f"{key}, {GAMES} games {kind} plans: median {median(waits):g}, from {min(waits)} to {max(waits)}")
    return median(waits)


def run() -> tuple[str, bool]:
    plain, planned = _median("dice-hospital", False), _median("dice-hospital", True)
    clinic, _ = _median("clinic", False), _median("clinic", True)
    summary = (
        f"Dice Hospital takes {planned:g} waits with plans (target: at most {MOST_WITH_PLANS}), "
        f"{planned / plain:.2f} of those without (target: at most 0.5); "
        f"Clinic takes {clinic:g} without plans (target: at most {MOST_FOR_CLINIC})"
    )
    return summary, planned <= min(MOST_WITH_PLANS, plain / 2) and clinic <= MOST_FOR_CLINIC
