"""How often a four-player game stands still for people, in a quick draft and the classic way."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median
from typing import NamedTuple

from bench.days import check_estimates
from bench.verdict import Verdict
from engine.players import EASY
from games import CATALOG
from tables.computers.simulation import RANDOM, play_out

SEATS = 4


class Sample(NamedTuple):
    game: str
    policy: str
    games: int
    games_in_days: int
    """This many are played by the clock, for each number of players and way of play."""
    most_waits: int | None = None
    """This is the target for the quick draft's median."""


SAMPLES = (
    Sample("dice-hospital", RANDOM, games=100, games_in_days=40, most_waits=20),
    Sample("clinic", RANDOM, games=30, games_in_days=6, most_waits=28),
    # Random players lose Rush M.D. early, which would flatter it.
    Sample("rush-md", EASY, games=10, games_in_days=40),
)


def _waits(sample: Sample, quick: bool, seed: int) -> int:
    return play_out(CATALOG[sample.game], SEATS, {}, seed, plan_ahead=quick, policies=[sample.policy] * SEATS).waits


def _median_waits(sample: Sample, quick: bool) -> float:
    with ProcessPoolExecutor() as pool:
        waits = list(pool.map(partial(_waits, sample, quick), range(sample.games)))
    way = "quick draft" if quick else "classic"
    print(
        f"{sample.game}, {sample.games} games of {sample.policy} players, {way}: "
        f"median {median(waits):g}, from {min(waits)} to {max(waits)}"
    )
    return median(waits)


def run() -> Verdict:
    findings = []
    met = True
    for sample in SAMPLES:
        quick = _median_waits(sample, quick=True)
        classic = _median_waits(sample, quick=False)
        finding = f"{CATALOG[sample.game].title} takes {quick:g} waits, and {classic:g} the classic way"
        if sample.most_waits is not None:
            finding += f" (target: at most {sample.most_waits})"
            met = met and quick <= sample.most_waits
        estimates = check_estimates(sample.game, sample.policy, sample.games_in_days)
        met = met and estimates.met
        findings.append(f"{finding}, and {estimates.summary}")
    return Verdict("; ".join(findings), met)
