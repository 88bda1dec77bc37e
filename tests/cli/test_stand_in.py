"""The unchanged bot as a process of its own, over real sockets on loopback."""

import asyncio
import os
import signal

import aiohttp
import discord
import pytest

from bench.stand_in import payloads, server
from bench.stand_in.party import Party, rows
from bench.stand_in.process import check_loopback, running_bot, until
from bench.stand_in.quirks import Quirks
from bench.stand_in.server import StandIn
from bot.ui.controls import Signal

GUILD = 1 << 22
pytestmark = pytest.mark.skipif(os.name == "nt", reason="the bot's life is bounded with a Unix alarm")


@pytest.fixture
async def stand_in():
    async with StandIn({GUILD: []}).running() as running:
        yield running


async def test_it_logs_in_syncs_plays_resumes_survives_a_kill_and_stops_cleanly(stand_in, tmp_path):
    party = Party(stand_in, GUILD, "dice-hospital", 2)
    log = []
    async with asyncio.timeout(90):
        async with running_bot(stand_in, tmp_path, 90, log) as bot:
            await party.sit_down(tmp_path)
            await party.move()
            await stand_in.gateway.drop()
            missed = await stand_in.click(GUILD, party.thread, party.users[0], Signal("turn", 1).custom_id("b", 0))
            await until(
                lambda: stand_in.gateway.seen["resume"] and (missed.answer.done() or stand_in.seen["too late"]), 30
            )
            await party.move()
            assert stand_in.gateway.seen == {"identify": 1, "resume": 1}
            async with running_bot(stand_in, tmp_path, 30, wait=False) as second:
                assert await second.process.wait() == 1
            assert "Another copy" in second.log[-1]
            await bot.stop(signal.SIGKILL)
        await stand_in.archive(GUILD, party.thread)
        async with running_bot(stand_in, tmp_path, 90, log) as bot:
            while not party.phases:
                await party.move()
            assert await until(lambda: not rows(tmp_path, "SELECT 1 FROM posts"), 30)
            assert await bot.stop() == 0
    assert rows(tmp_path, "SELECT seat, notation FROM moves WHERE source = ''") == party.played
    assert stand_in.seen["sync"] == 1
    assert stand_in.gateway.intents == discord.Intents(guilds=True).value
    assert stand_in.archived == set()
    assert not stand_in.nuisances
    assert stand_in.messages[party.thread][-1].files == 1
    assert any("oauth2/authorize?client_id=900" in line for line in log)
    assert not [line for line in log if "Traceback" in line or payloads.TOKEN in line]


@pytest.mark.parametrize(
    "address", ["https://example.invalid/api", "ws://localhost.example.invalid", "http://192.0.2.1", ""]
)
def test_an_address_that_is_not_loopback_is_refused(address):
    check_loopback("http://127.0.0.1:1/api", "ws://[::1]:1/")
    with pytest.raises(ValueError, match="not on loopback"):
        check_loopback("http://127.0.0.1:1/api", address)


async def test_the_stand_in_keeps_discords_rules(stand_in, monkeypatch):
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {payloads.TOKEN}"}) as session:

        async def send(method, path, **body):
            async with session.request(method, stand_in.api_url + path, json={"components": []} | body) as response:
                return response.status, (await response.json()).get("code")

        posts = [await send("POST", "/channels/7/messages", nonce="same", enforce_nonce=True) for _ in range(6)]
        assert ([status for status, _ in posts], len(stand_in.messages[7])) == ([200] * 5 + [429], 1)
        await stand_in.archive(GUILD, 8)
        assert await send("PATCH", "/channels/8/messages/1") == (400, 50083)
        late = await stand_in.click(GUILD, 7, 1, "x")
        late.at -= 3.1
        assert await send("POST", f"/interactions/{late.id}/{late.id}/callback") == (404, 10062)
        monkeypatch.setattr(server, "GLOBAL_LIMIT", server.RateLimit(50, 3600))
        assert [(await send("POST", f"/channels/{n}/messages"))[0] for n in range(100, 160)][-1] == 429


async def test_the_stand_in_has_discords_quirks(stand_in):
    stand_in.channel_limit = server.RateLimit(100, 1)
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {payloads.TOKEN}"}) as session:

        async def send(body, method="POST", path="/channels/7/messages"):
            async with session.request(method, stand_in.api_url + path, json=body) as response:
                answer = await response.json()
                return answer["id"] if response.ok else (response.status, answer["code"])

        def card(text, **more):
            return {"flags": payloads.COMPONENTS_V2, "components": [{"type": 10, "content": text}]} | more

        ping = {"content": "Clinic #1: Hire <@1>", "allowed_mentions": {"users": ["1"]}}
        classic = await send(ping)
        assert not stand_in.nuisances
        posted = await send(card("<@1>", allowed_mentions={"users": ["1"]}))
        await send(card("News"))
        assert stand_in.nuisances == {"a ping has no words": 1, "a message that pings nobody is not silent": 1}

        assert await send(card("🎲" * 2600)) == (500, 0)
        assert await send(None, "GET") == (500, 0)
        assert await send(card("a"), "PATCH", f"/channels/7/messages/{classic}") == (400, 50035)
        assert await send({"content": "a"}, "PATCH", f"/channels/7/messages/{posted}") == (400, 50035)
        for switch, refusal in [
            ({"uploads_limited": True}, (403, 400001)),
            ({"pictures_explicit": True}, (400, 20009)),
            ({"harmful_words": "Hire"}, (400, 240000)),
            ({"passing_code": 40333}, (403, 40333)),
            ({"has_bot_user": False}, (403, 50001)),
            ({"closed_threads": {7}}, (403, 50001)),
            ({"forums": {7}}, (400, 40058)),
        ]:
            stand_in.quirks = Quirks(**switch)
            assert await send(ping | {"attachments": [{"id": 0}]}) == refusal


async def test_the_stand_in_keeps_a_messages_last_edit_and_knows_a_deleted_one(stand_in):
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {payloads.TOKEN}"}) as session:

        async def send(method, path, **body):
            async with session.request(method, f"{stand_in.api_url}/channels/7/messages{path}", json=body) as response:
                return await response.json()

        number = (await send("POST", "", content="Intake", flags=discord.MessageFlags.silent.flag))["id"]
        await send("PATCH", f"/{number}", content="Intake, and a turn", allowed_mentions={"parse": []})
        assert ([message.text for message in stand_in.messages[7]], stand_in.nuisances) == (["Intake, and a turn"], {})
        await send("PATCH", f"/{number}", content="<@1>")
        assert stand_in.nuisances == {"an edit may ping": 1}
        async with session.delete(f"{stand_in.api_url}/channels/7/messages/{number}") as response:
            assert response.status == 204
        assert (await send("PATCH", f"/{number}", content="Gone"))["code"] == 10008
