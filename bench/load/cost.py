"""The CPU for a move, against the release and against fewer tables. All three play the same moves of the same games."""

import pickle
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.load.clicking import Figures, click_steadily, report, warm_up
from bench.load.crowd import Crowd, Plan
from bench.load.part import Size, Target
from bench.load.scripts import make_plan
from bench.load.site import running_site
from bench.release import RELEASE, unpack_release
from bench.stand_in.process import ROOT

RATE = 20
"""The release keeps up with this."""
SECONDS = 25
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


async def _play(title: str, crowd: Crowd, tables: int, rate: int, tree: Path = ROOT) -> Figures:
    async with running_site(crowd, tables, tree=tree) as site:
        await warm_up(site)
        figures = await click_steadily(site, crowd.clicks, rate)
    report(f"{title}, at {site.tables:,} tables", figures)
    return figures


async def measure(size: Size) -> list[Target]:
    rate = size.rate or RATE
    moves = rate * (size.seconds or SECONDS)
    # The release has no quick draft, so these are classic tables.
    crowd = await size.crowd(moves, rate, quick=False)
    with TemporaryDirectory() as folder:
        release = unpack_release(Path(folder))
        crowd_before = _crowd_of_release(release, make_plan(moves, rate, quick=False))
        before = await _play(RELEASE, crowd_before, size.tables, rate, release)
    many = await _play("This code", crowd, size.tables, rate)
    few = await _play("This code", crowd, size.tables // _TIMES_FEWER, rate)
    return [
        Target("compared moves that were not played", sum(moves - run.played for run in (before, many, few)), 0),
        Target(f"CPU for a move against {RELEASE}", many.cpu_a_move / before.cpu_a_move, 0.5),
        Target("CPU for a move against a tenth of the tables", many.cpu_a_move / few.cpu_a_move, 1.1),
    ]
