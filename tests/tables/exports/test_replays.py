import asyncio
import json
import sys
from functools import partial

import pytest

from storage import people
from tables.exports import records, split_files
from tables.exports.replays import import_file, import_slide
from tables.refusals import Refused
from tables.worker_process import Caps
from tables.workers import Workers
from tests.bot.conftest import without_a_worker
from tests.releases.kept import NEWEST
from tests.tables.exports.test_records import resealed

FILE = (NEWEST / "dice-hospital.json").read_bytes()
FRAMES = len(json.loads(FILE)["record"]["frames"])


@pytest.fixture
def host(parlour, monkeypatch):
    monkeypatch.setattr("tables.host.Host.in_worker", without_a_worker)
    monkeypatch.setattr("render.picture.Picture.png", lambda picture: b"drawn")
    return parlour.host


def counted(monkeypatch, module, name):
    calls, real = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given: calls.append(given) or real(*given))
    return calls


async def test_a_step_of_an_import_loads_one_frame(host, monkeypatch):
    import_id = await import_file(host, 7, FILE)
    whole = records.read_file(FILE)
    scenes = [records.scene(whole, number) for number in range(FRAMES)]
    loads = counted(monkeypatch, records, "_load_view")
    for number, scene in enumerate(scenes):
        slide = await import_slide(host, 7, import_id, number)
        assert (slide.events and slide.events[0].text) == (scene.events and scene.events[0].text)
        assert (slide.headlines[number], slide.pictures[0].alt) == (scene.headline, scene.pictures[0].alt)
    assert len(loads) == FRAMES
    assert [(await import_slide(host, 7, import_id, number)).number for number in (-1, 9999)] == [0, FRAMES - 1]


async def test_a_file_that_the_first_release_stored_is_checked_once_and_is_its_owners_alone(host, monkeypatch):
    async with host.session() as session:
        await session.tx.run("INSERT INTO imports (id, user_id, file) VALUES (5, 7, ?)", FILE)
    checks = counted(monkeypatch, split_files, "read_file")
    assert [(await import_slide(host, 7, 5, number)).number for number in (1, 0, 1)] == [1, 0, 1]
    assert len(checks) == 1
    with pytest.raises(Refused, match="Import that file again"):
        await import_slide(host, 8, 5, 0)


async def test_frames_go_with_their_import(host):
    for _ in range(4):
        await import_file(host, 7, FILE)
    async with host.session() as session:
        assert await session.tx.number("SELECT count(*) FROM import_frames") == 3 * FRAMES
        await people.erase(session.tx, 7)
        assert await session.tx.number("SELECT count(*) FROM import_frames") == 0


async def test_a_slide_is_small_whatever_the_file_holds(host):
    forged = json.loads(FILE)
    forged["record"]["players"][0] = "\ud800" + "W" * 100_000
    forged["record"]["frames"][0]["moves"] = [{"seat": 0, "move": None, "events": [{"text": "x" * 9000}] * 100}]
    slide = await import_slide(host, 7, await import_file(host, 7, resealed(forged)), 0)
    assert len(repr(slide)) < 20_000


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the caps")
async def test_work_past_a_cap_is_refused_and_the_worker_goes_on(parlour):
    host = parlour.host
    host.file_workers = Workers(1, 0, Caps(seconds=0.1, megabytes=400))
    with pytest.raises(Refused, match="400 MB"):
        await host.in_worker(7, partial(bytearray, 500 * 2**20))
    with pytest.raises(Refused, match="s to read"):
        await host.in_worker(7, partial(exec, "while True: pass"))
    assert await host.in_worker(7, partial(sum, [1, 2])) == 3


async def test_one_person_never_has_both_file_workers(parlour, monkeypatch):
    begun, release = [], asyncio.Event()

    async def run(work):
        begun.append(work)
        await release.wait()

    monkeypatch.setattr(parlour.host.file_workers, "run", run)
    asked = [(7, "import"), (7, "log"), (8, "another's log")]
    jobs = asyncio.gather(*(parlour.host.in_worker(user_id, work) for user_id, work in asked))
    await asyncio.sleep(0)
    assert begun == ["import", "another's log"]
    release.set()
    await jobs
