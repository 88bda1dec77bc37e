"""The CPU for a move, against the release and against fewer tables. All three play the same moves of the same games."""

import pickle
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.load.clicking import Figures, click_steadily, report, summed, warm_up
from bench.load.crowd import Crowd, Plan
from bench.load.part import Size, Target
from bench.load.scripts import make_plan
from bench.load.site import Site, running_site
from bench.release import RELEASE, unpack_release

RATE = 20
"""The release plays every move at this rate, though on a slow machine it nearly fills its core."""
SECONDS = 25
_SECONDS_IN_A_SPELL = 5
_TIMES_FEWER = 10


def _crowd_of_release(release: Path, plan: Plan) -> Crowd:
    # The other parts of this benchmark import what the release does not have.
    (release / "bench" / "load" / "__init__.py").write_text("")
    made = subprocess.run(
        [sys.executable, "-m", "bench.load.release_hosting"],
        cwd=release,
        input=pickle.dumps((plan, release / "crowd.sqlite3")),
        stdout=subprocess.PIPE,
        check=True,
    )
    crowd: Crowd = pickle.loads(made.stdout)
    return crowd


async def _play_by_turns(sites: list[Site], rate: int) -> list[Figures]:
    """The bots take turns, so that a slow spell on the machine slows them all."""
    for site in sites:
        await warm_up(site)
    spells: list[list[Figures]] = [[] for _ in sites]
    moves = rate * _SECONDS_IN_A_SPELL
    for first in range(0, len(sites[0].crowd.clicks), moves):
        for site, own in zip(sites, spells, strict=True):
            own.append(await click_steadily(site, site.crowd.clicks[first : first + moves], rate))
    return [summed(own) for own in spells]


async def measure(size: Size) -> list[Target]:
    rate = size.rate or RATE
    moves = rate * (size.seconds or SECONDS)
    # The release has no quick draft, so these are classic tables.
    crowd = await size.crowd(moves, rate, quick=False)
    with TemporaryDirectory() as folder:
        release = unpack_release(Path(folder))
        crowd_before = _crowd_of_release(release, make_plan(moves, rate, quick=False))
        async with (
            running_site(crowd_before, size.tables, tree=release) as released,
            running_site(crowd, size.tables) as large,
            running_site(crowd, size.tables // _TIMES_FEWER) as small,
        ):
            before, many, few = await _play_by_turns([released, large, small], rate)
    report(f"{RELEASE}, at {released.tables:,} tables", before)
    report(f"This code, at {large.tables:,} tables", many)
    report(f"This code, at {small.tables:,} tables", few)
    return [
        Target("compared moves that were not played", sum(moves - run.played for run in (before, many, few)), 0),
        Target(f"CPU for a move against {RELEASE}", many.cpu_a_move / before.cpu_a_move, 0.5),
        Target("CPU for a move against a tenth of the tables", many.cpu_a_move / few.cpu_a_move, 1.1),
    ]
