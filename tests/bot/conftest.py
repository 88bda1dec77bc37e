import pickle

import discord
import pytest
import simcord
from PIL import Image

from bot.ui.replies import REFUSALS
from cli.practice import patches
from render.encoding import encode
from render.picture import Picture
from tables.drawing import STUDIO, Studio
from tests.bot.club import Club
from tests.bot.deals import dealing
from tests.bot.discord_rules import check_requests

BLANK, REAL_PNG = encode(Image.new("RGB", (4, 4))), Picture.png


async def png_if_portable(picture):
    """The real bot sends each picture to a worker, so it must pickle."""
    pickle.dumps(picture.portable_png)
    return await Studio.png(STUDIO, picture)


async def without_a_worker(host, user_id, work):
    """Starting a process takes a second. The work and its result are still pickled, as they would be for one."""
    return pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(work))()))


@pytest.fixture
async def club(tmp_path, monkeypatch):
    """Every request that the bot makes in a test is held to Discord's limits and schema."""
    patches.settle_quickly()
    # Drawing is most of the bot's time. Tests that look at it ask for `real_pictures`.
    monkeypatch.setattr(Picture, "png", lambda self: BLANK)
    monkeypatch.setattr(STUDIO, "png", png_if_portable)
    # simcord gives an action only so long, and other tests are using every core.
    monkeypatch.setattr("tables.host.THINKING_NICENESS", 0)
    monkeypatch.setattr("tables.host.AWAITED_NICENESS", 0)
    # Tests put the clock forward by days, and the workers would start anew each time.
    monkeypatch.setattr("tables.host.SECONDS_IDLE", None)
    monkeypatch.setattr("tables.host.Host.in_worker", without_a_worker)
    monkeypatch.setattr("tables.solo.challenges.deals.deal_in_worker", dealing("dice-hospital"))
    # Tests click faster than people do.
    monkeypatch.setattr("tables.people.rate_limit.PER_MINUTE", 10**9)
    # simcord waits out any sleep that ends within this time, and a post's first retry is after 10 s.
    env = simcord.Env(discord.Client(intents=discord.Intents(guilds=True)), settle_timeout=9)
    await env.start()
    club = Club(env, tmp_path / "test.sqlite3")
    monkeypatch.setattr("simcord.http.router._check_faults", club.rules.check_faults)
    try:
        await club.restart()
        yield club
    finally:
        await club.bot.stop_work()
        await env.shutdown()
    assert all(
        isinstance(getattr(error, "original", error), (*REFUSALS, discord.HTTPException)) for error in env.errors
    )
    check_requests(env.http_requests)


@pytest.fixture
def long_thinking(club):
    """Give a slow machine time for a click that reviews or plays a whole game."""
    club.env.settle_timeout = 90


@pytest.fixture
def real_pictures(club, monkeypatch):
    monkeypatch.setattr(Picture, "png", REAL_PNG)
