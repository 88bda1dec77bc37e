import asyncio
import math
import re
import socket
import sqlite3
import time
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import aiohttp
import discord
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bench.stand_in import payloads, server
from bench.stand_in.process import check_loopback, until
from bench.stand_in.server import StandIn
from bot.commands import make_bot
from bot.ui.controls import Signal
from cli.monitoring.vitals import Reading, troubles
from cli.serve import serve
from cli.settings import CommandError, Settings, read_settings
from engine import Event
from storage.database import Database
from storage.files import backups
from tables.checkup import Backlog, backlog
from tables.host import Host
from tables.posts import Notice
from tests.releases.kept import database_in

GUILD = 1 << 22
USER = 424242424242424242
HOUR = 3600
DAY = 24 * HOUR


@pytest.fixture
async def stand_in(monkeypatch):
    # Serving points these at the stand-in, and they are put back afterwards.
    monkeypatch.setattr(discord.http.Route, "BASE", None)
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", None)
    monkeypatch.setattr("cli.serve.tune_python", lambda: None)
    monkeypatch.setattr(Host, "start_workers", lambda _: None)
    async with StandIn({GUILD: []}).running() as running:
        check_loopback(running.api_url, running.gateway.url)
        yield running


def settings_for(stand_in, folder, port):
    addresses = {"discord_api_url": stand_in.api_url, "discord_gateway_url": stand_in.gateway.url}
    return Settings(discord_token=payloads.TOKEN, data_dir=folder, metrics_port=port, **addresses)


@pytest.fixture
async def served(stand_in, tmp_path, caplog, monkeypatch):
    """Run the bot as `wardrounds` does, and give its endpoint's address as the log names it."""
    caplog.set_level("INFO", "cli.monitoring")
    bots = []

    def kept_bot(*given, **named):
        bots.append(make_bot(*given, **named))
        bots[0]._connection.guild_ready_timeout = 0.01
        return bots[0]

    monkeypatch.setattr("cli.serve.make_bot", kept_bot)
    task = asyncio.create_task(serve(settings_for(stand_in, tmp_path, port=0)))
    assert await until(lambda: bots and bots[0].is_ready(), 30)
    yield SimpleNamespace(bot=bots[0], address=re.search(r"Serving (http://127.0.0.1:\d+)/metrics", caplog.text)[1])
    task.cancel()
    with suppress(asyncio.CancelledError):
        await task


async def get(served, path):
    async with aiohttp.request("GET", served.address + path) as reply:
        return reply.status, await reply.text()


async def figures(served):
    _, text = await get(served, "/metrics")
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    return {" ".join([each.name.removeprefix("wardrounds_"), *each.labels.values()]): each.value for each in samples}


async def click(stand_in):
    return await stand_in.click(GUILD, GUILD, USER, Signal("turn", 1).custom_id("b", 0))


def change(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(sql)


async def test_it_times_acknowledgements_and_counts_errors_with_no_id_or_token(served, stand_in, monkeypatch, caplog):
    assert await get(served, "/health") == (200, "ok\n")
    clicked = await click(stand_in)
    await clicked.answer
    first = await figures(served)
    assert (first["acknowledge_seconds_count"], first["connected"], first["healthy"]) == (1, 1, 1)
    assert first["acknowledge_seconds_sum"] >= clicked.acknowledged_after > 0

    # This click was made 10 s ago, and waited where the bot could not see it.
    monkeypatch.setattr(server, "utcnow", lambda: datetime.now(UTC) - timedelta(seconds=10))
    monkeypatch.setattr(server, "DEADLINE", 0)
    await click(stand_in)
    assert await until(lambda: "10062" in caplog.text, 30)
    second = await figures(served)
    assert second["discord_errors_total 10062 404"] == 1
    assert second["acknowledge_seconds_bucket 3.0"] == first["acknowledge_seconds_bucket 3.0"]
    assert second["acknowledge_seconds_sum"] >= 10

    stand_in.deleted.add(77)
    with pytest.raises(discord.NotFound) as refusal:
        await served.bot.http.delete_message(GUILD, 77)
    assert refusal.value.code == 10008
    monkeypatch.setattr(server, "FAULTS", ("lost",))
    stand_in.fault_rate = 1
    with pytest.raises(aiohttp.ClientError):
        await served.bot.get_channel(GUILD).send("Hello")
    third = await figures(served)
    assert (third["discord_errors_total 10008 404"], third["discord_errors_total 0 none"]) == (1, 1)

    _, text = await get(served, "/metrics")
    assert set(re.findall(r'(\w+)="', text)) == {"le", "status", "code"}
    assert not any(str(private) in text for private in (USER, clicked.id, payloads.TOKEN))


async def test_health_names_a_stuck_post_a_late_timer_a_lost_gateway_and_a_stuck_database(served, monkeypatch):
    path = served.bot.host.database.path
    now = datetime.now(UTC).replace(microsecond=0)
    assert (await figures(served))["last_backup_timestamp_seconds"] == 0
    for kind, days in ((backups.Kind.DAILY, -1), (backups.Kind.REPLACED, 0), (backups.Kind.DAILY, 30)):
        backups.back_up(path, backups.next_path(path, kind, now + timedelta(days)))
    await served.bot.scheduler.stop()
    then = time.time() - 2 * HOUR
    change(path, f"INSERT INTO standalone_posts VALUES (NULL, 1, 'n', 'digest', '', {then})")
    change(path, f"INSERT INTO standalone_timers VALUES (1, 'digest', {then}), (2, 'digest', {then + DAY})")
    seen = await figures(served)
    assert seen["last_backup_timestamp_seconds"] == now.timestamp() - DAY
    assert (seen["outbox_posts"], seen["timers_overdue"], seen["healthy"]) == (1, 1, 0)
    assert seen["outbox_age_seconds"] == pytest.approx(2 * HOUR, abs=60)
    stuck = "A post has been owed for over an hour.\nA timer fell due over an hour ago.\n"
    assert await get(served, "/health") == (503, stuck)

    await served.bot.shards[0].disconnect()
    monkeypatch.setattr("cli.monitoring.vitals._SECONDS_TO_READ", 0.01)
    async with served.bot.host.session():
        assert math.isnan((await figures(served))["outbox_age_seconds"])
        down = "The bot is not connected to Discord.\nThe database does not answer.\n"
        assert await get(served, "/health") == (503, down)


async def test_a_port_in_use_stops_the_bot_before_it_spends_a_login(stand_in, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(CommandError, match="METRICS_PORT"):
        await serve(settings_for(stand_in, tmp_path, port=taken.getsockname()[1]))
    assert not stand_in.gateway.seen


async def test_a_posts_age_runs_from_when_it_was_owed_unless_its_table_has_lost_its_channel(tmp_path):
    path = database_in(tmp_path)
    change(path, "DELETE FROM posts; DELETE FROM timers")
    now = 2e9
    host = Host(await Database.open(path), lambda: now)
    try:
        async with host.at(1) as table:
            table.posts.append(Notice(Event("Hello")))
        now += 90
        assert (await backlog(host))[:2] == (1, 90)
        change(path, "UPDATE tables SET status = 'playing', pause = 'unreachable'")
        assert (await backlog(host))[:2] == (0, 0)
    finally:
        await host.database.close()


@pytest.mark.parametrize(
    ("backup_age", "running_for", "healthy"), [(30 * DAY, 60, True), (DAY, HOUR, True), (3 * DAY, HOUR, False)]
)
def test_a_backup_is_missed_once_the_bot_has_had_time_to_make_one(backup_age, running_for, healthy):
    now = 100 * DAY
    assert (not troubles(Reading(True, Backlog(0, 0, 0, 0), now - backup_age, running_for), now)) == healthy


def test_it_is_off_until_asked_for_and_then_on_loopback(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text("METRICS_PORT=\nMETRICS_HOST=\n")
    assert (read_settings().metrics_port, str(read_settings().metrics_host)) == (None, "127.0.0.1")
    (tmp_path / ".env").write_text("METRICS_PORT=9464\nMETRICS_HOST=localhost\n")
    assert (read_settings().metrics_port, str(read_settings().metrics_host)) == (9464, "127.0.0.1")
    for line in ("METRICS_PORT=99999", "METRICS_PORT=yes", "METRICS_HOST=127.0.0.1:9464"):
        (tmp_path / ".env").write_text(line)
        with pytest.raises(CommandError, match=f"{line.split('=')[0]} is wrong"):
            read_settings()
