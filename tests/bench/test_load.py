"""The load benchmark's own honesty: what it plays, and what it counts."""

import asyncio
import sqlite3
import sys
from contextlib import closing

import pytest

from bench.load import hosting
from bench.load.clicking import Figures
from bench.load.crowd import Plan, TurnId, fill, make_crowd
from bench.load.scripts import _script
from bench.stand_in.process import Bot

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the benchmark needs Linux")


async def test_each_played_table_is_a_different_moment_and_idle_copies_have_their_own_people(tmp_path):
    whole = _script(seed=3, quick=True)
    script = whole._replace(turns=whole.turns[:5])
    order = [TurnId(0, number) for number, turn in enumerate(script.turns) for _ in turn.moves]
    crowd = await make_crowd(hosting, Plan([script], [], order, []), tmp_path / "crowd.sqlite3")
    assert [click.move for click in crowd.clicks] == [move for turn in script.turns for move in turn.moves]
    assert fill(crowd.database, 17) == 17
    with closing(sqlite3.connect(crowd.database)) as database:
        assert database.execute("SELECT count(DISTINCT state) FROM tables WHERE id <= 5").fetchone() == (5,)
        assert database.execute("SELECT count(DISTINCT user_id) FROM seats").fetchone() == (3 * script.seats,)
        assert not database.execute("PRAGMA foreign_key_check").fetchall()
        for click in crowd.clicks:
            seat = database.execute("SELECT user_id FROM seats WHERE table_id = ? AND seat = ?", click.player[:2])
            assert seat.fetchone() == (click.player.user,)


async def test_cpu_and_memory_count_the_workers():
    worker = "import time\nheld = b'x' * 60_000_000\nwhile time.process_time() < 0.3: pass\nprint(flush=True)\ninput()"
    parent = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {worker!r}]); print(flush=True); input()"
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", parent, stdin=pipe, stdout=pipe)
    bot = Bot(process, [])
    try:
        await process.stdout.readline()
        assert bot.megabytes() > 60
        assert bot.cpu_seconds() - bot.own_cpu_seconds() > 0.25
        process.stdin.write(b"\n")
        await process.stdout.readline()
        assert bot.megabytes() < 60
        assert bot.cpu_seconds() - bot.own_cpu_seconds() > 0.25
    finally:
        await process.communicate(b"\n")


@pytest.mark.parametrize(
    ("change", "holds"),
    [
        ({}, True),
        ({"played": 99}, False),
        ({"without_pictures": 1}, False),
        ({"acknowledge_times": [0.1] * 99 + [3.1]}, False),
        ({"panel_times": [1] * 98 + [7, 7]}, False),
        ({"outbox_sizes": [0, 20, 40, 60]}, False),
    ],
)
def test_a_rate_holds_only_if_nothing_is_lost_late_or_piling_up(change, holds):
    well = {"played": 100, "acknowledge_times": [0.1] * 100, "panel_times": [1] * 100, "outbox_sizes": [5] * 4}
    assert Figures(rate=50, moves=100, **well | change).holds is holds
