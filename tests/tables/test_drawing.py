import asyncio
import os
import signal
from functools import partial

import pytest

from games import CATALOG
from render import orders
from render.picture import NEWS, Picture, Player
from tables.drawing import MOST_WAITING, Studio
from tables.workers import Workers
from tests.render.test_encoding import pixels

GAME = CATALOG["dice-hospital"]


def order_for(name):
    view = GAME.view(GAME.start(2, {}, 1), 0)
    return orders.order_of(GAME, None, view, [Player(name), Player("Ben")], subjects=["hospitals"])


def times_drawn():
    return orders.fill.cache_info().misses


@pytest.fixture
async def studio():
    studio = Studio()
    studio.start()
    yield studio
    studio.stop()


async def test_a_picture_that_is_asked_for_many_times_is_drawn_once(studio):
    answers = await asyncio.gather(*(studio.pictures(order_for("Ada")) for _ in range(5)))
    [expected] = order_for("Ada").pictures()
    assert [(picture.alt, pixels(picture.png())) for [picture] in answers] == [
        (expected.alt, pixels(expected.png()))
    ] * 5
    assert await studio._worker.run(times_drawn) == 1


async def test_no_picture_is_lost_when_the_worker_is_killed(studio):
    pid = await studio._worker.run(os.getpid)
    wanted = [order_for(name) for name in ("Ada", "Cy", "Di")]
    os.kill(pid, signal.SIGSTOP)
    asked = asyncio.gather(*map(studio.pictures, wanted))
    await asyncio.sleep(0)
    os.kill(pid, signal.SIGKILL)
    drawn = [pixels(picture.png()) for [picture] in await asked]
    assert drawn == [pixels(order.pictures()[0].png()) for order in wanted]


async def test_past_the_most_that_may_wait_an_order_comes_back_at_once_in_words(studio, caplog):
    pid = await studio._worker.run(os.getpid)
    order = order_for("Ada")
    os.kill(pid, signal.SIGSTOP)
    try:
        asked = asyncio.gather(*(studio.pictures(order) for _ in range(MOST_WAITING)))
        await asyncio.sleep(0)
        [late] = await asyncio.wait_for(studio.pictures(order), 10)
    finally:
        os.kill(pid, signal.SIGCONT)
    assert (late.lines, await studio.png(late)) == (order.pictures()[0].lines, b"")
    assert all(picture.png() for [picture] in await asked)
    assert "Panels given in words meanwhile: 1" in caplog.text
    [picture] = await studio.pictures(order)
    assert picture.png()


async def test_a_posts_picture_does_not_wait_behind_every_panel(studio):
    panels = [asyncio.create_task(studio.pictures(order_for(f"Ada {number}"))) for number in range(20)]
    await asyncio.sleep(0)
    [picture] = await studio.pictures_for_post(order_for("Cy"))
    assert picture.png()
    assert not panels[-1].done()
    await asyncio.gather(*panels)


async def test_posts_get_their_pictures_however_many_are_waiting(studio):
    news = order_for("Ada")._replace(subjects=(NEWS,))
    answers = await asyncio.gather(*(studio.pictures_for_post(news) for _ in range(2 * MOST_WAITING)))
    expected = pixels(order_for("Ada").pictures()[0].png())
    assert {(picture.subject, pixels(picture.png())) for [picture] in answers} == {("hospitals", expected)}


async def test_a_picture_that_kills_its_worker_is_given_up_and_the_next_is_drawn(studio, faults):
    deadly = Picture("deadly", "Deadly", [], print, by_order=partial(os._exit, 1))
    assert await studio.png(deadly) == b""
    assert "Could not draw the picture deadly" in faults.take()[0]
    [picture] = await studio.pictures(order_for("Ada"))
    assert picture.png().startswith(b"\x89PNG")


async def test_idle_workers_end_and_the_next_job_starts_another():
    workers = Workers(1, 0, seconds_idle=0.05)
    first = await workers.run(os.getpid)
    assert await workers.run(os.getpid) == first
    await asyncio.sleep(0.1)
    assert await workers.run(os.getpid) != first
    workers.stop()
