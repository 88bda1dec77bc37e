"""What the client does to discord.py's own requests, seen from the stand-in."""

import asyncio
import time
from io import BytesIO
from random import Random
from unittest.mock import patch

import discord
from aiohttp import ClientSession, FormData, web
from aiohttp.test_utils import TestServer
from discord.http import Ratelimit

from bench.stand_in import payloads
from bench.stand_in.server import StandIn
from bot.commands import make_bot
from bot.delivery.connector import Connector
from bot.delivery.pacing import buckets
from bot.delivery.pacing.request_limit import RequestLimit


async def test_a_rush_of_requests_stays_under_discords_limit_and_holds_up_no_interaction(tmp_path, monkeypatch):
    async with StandIn({}).running() as stand_in:
        monkeypatch.setattr(discord.http.Route, "BASE", stand_in.api_url)
        async with make_bot(tmp_path / "bot.sqlite3", paced=True) as bot:
            await bot.login(payloads.TOKEN)
            before = stand_in.seen["counted"]
            rush = asyncio.gather(*(bot.http.get_member(guild, 1) for guild in range(60)))
            interaction = await stand_in.click(1, 1, 1, "x")
            await asyncio.sleep(0)
            callback = f"{stand_in.api_url}/interactions/{interaction.id}/{interaction.id}/callback"
            async with bot.http._HTTPClient__session.post(callback, json={"type": 6}) as response:
                assert response.ok
            assert stand_in.seen["counted"] < before + 60
            # A stall, as on a busy machine, lets many requests fall due together.
            time.sleep(0.5)  # noqa: ASYNC251
            await rush
    assert stand_in.seen["counted"] == before + 60
    assert not stand_in.seen["over the global limit"]


async def test_old_buckets_are_swept_away_but_not_for_each_new_one(tmp_path):
    with patch.object(buckets, "time") as clock, patch.object(Ratelimit, "is_inactive", return_value=True) as looked:
        clock.monotonic.return_value = 0
        http = make_bot(tmp_path / "bot.sqlite3").http
        for thread in range(300):
            http.get_ratelimit(str(thread))
        assert not looked.called
        clock.monotonic.return_value = 60
        http.get_ratelimit("one more")
    assert not http._buckets


async def test_a_bucket_goes_once_its_window_has_passed_unless_a_request_depends_on_it(tmp_path):
    now = asyncio.get_running_loop().time()
    cases = {"passed": (now - 1, 4, 0), "open": (now + 60, 4, 0), "in use": (now - 1, 4, 1), "used up": (now - 1, 0, 0)}
    with patch.object(buckets, "time") as clock:
        clock.monotonic.return_value = 0
        http = make_bot(tmp_path / "bot.sqlite3").http
        for name, figures in cases.items():
            bucket = http.get_ratelimit(name)
            bucket.expires, bucket.remaining, bucket.outgoing = figures
        clock.monotonic.return_value = 60
        http.get_ratelimit("new")
    assert set(http._buckets) == {"open", "in use", "used up", "new"}


async def test_an_upload_arrives_as_it_was_given():
    picture, arrived = Random(1).randbytes(200_000), {}

    async def receive(request):
        form = await request.post()
        arrived.update(words=form["payload_json"], name=form["files[0]"].filename, data=form["files[0]"].file.read())
        return web.Response()

    app = web.Application()
    app.router.add_post("/", receive)
    form = FormData({"payload_json": '{"content": "Zoë"}'})
    form.add_field("files[0]", BytesIO(picture), filename="ward.png")
    async with TestServer(app) as server, ClientSession(connector=Connector(RequestLimit())) as session:
        await session.post(server.make_url("/"), data=form, raise_for_status=True)
    assert arrived == {"words": '{"content": "Zoë"}', "name": "ward.png", "data": picture}
