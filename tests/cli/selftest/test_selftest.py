import asyncio
import os
import sys
from types import SimpleNamespace

import discord
import pytest

from bench.stand_in import payloads, quirks
from bench.stand_in.inspected import DM_CHANNEL
from bench.stand_in.process import until
from bench.stand_in.quirks import Refusal
from bot.ui.controls import Signal, signal_of
from cli.main import main
from cli.selftest import command
from cli.selftest.asking import read_line
from cli.selftest.report import SECONDS_FOR_A_CHECK
from games import CATALOG
from storage.outbox import PostKind
from storage.standalone import StandalonePostKind
from tests.cli.selftest.conftest import CHANNEL, GUILD, HOST


async def test_it_passes_pings_only_the_host_and_leaves_an_empty_closed_thread(trial, tmp_path):
    await trial.run()
    assert trial.report.has_passed, trial.printed
    assert not trial.named("skip")
    assert not trial.discord.nuisances
    assert {user for post in trial.posts for user in quirks.pinged(post.body)} == {payloads.APPLICATION, HOST}
    assert not trial.discord.kept
    assert list(trial.discord.archived) == trial.discord.gateway.guilds[GUILD]
    assert not list(tmp_path.iterdir())

    parts = [part for post in trial.posts for part in payloads.walk(post.body.get("components", []))]
    [live] = [part for part in parts if "custom_id" in part and not part["disabled"]]
    assert live["label"] == "Press me"
    press = SimpleNamespace(type=discord.InteractionType.component, data=live)
    assert signal_of(press) is None, "a bot that is running beside the self-test must leave its button alone"

    sizes = [quirks.string_bytes(post.body) for post in trial.posts]
    assert 0.95 * quirks.SAFE_BYTES < max(sizes) <= quirks.SAFE_BYTES
    assert max(len(list(payloads.walk(post.body["components"]))) for post in trial.posts) >= 39


def test_there_is_a_sample_of_each_kind_of_post_and_of_each_game(samples):
    changes_another = {
        StandalonePostKind.LIST_REMOVAL,
        StandalonePostKind.OLD_SEASON_CARD,
        StandalonePostKind.OLD_SEASON_QUESTION,
    }
    assert len(samples.posts) == len(PostKind) + len(set(StandalonePostKind) - changes_another)
    for game, panel in zip(CATALOG.values(), samples.panels, strict=False):
        assert game.title in panel.name
        assert panel.card.has_files


async def test_with_manage_threads_the_thread_is_deleted(trial):
    trial.permissions |= discord.Permissions(manage_threads=True)
    await trial.run()
    assert (trial.discord.kept, trial.discord.gateway.guilds[GUILD]) == ({}, [])


async def test_it_tidies_up_when_it_is_stopped(trial):
    trial.presses = False
    running = asyncio.create_task(trial.run())
    assert await until(lambda: trial.said, seconds=30)
    running.cancel()
    with pytest.raises(asyncio.CancelledError):
        await running
    assert not trial.discord.kept
    assert not trial.report.has_passed


async def test_a_press_that_never_comes_fails_and_a_real_tables_button_is_left_to_the_bot(trial):
    async def press_another(thread, custom_id):
        await trial.discord.click(GUILD, thread, HOST, Signal("turn", 1).custom_id("b", 0))

    trial.press = press_another
    await trial.run(wait=0.2)
    assert (trial.named("FAIL"), len(trial.named("skip"))) == (["A button"], 4)
    assert "acknowledge" not in [request.action for request in trial.discord.requests]


async def test_a_gateway_that_never_answers_fails_in_time(trial, monkeypatch):
    async def ignore(socket, data):
        pass

    monkeypatch.setattr(trial.discord.gateway, "_identify", ignore)
    monkeypatch.setattr("cli.selftest.connecting._SECONDS_BETWEEN_SHARDS", 0.3 - SECONDS_FOR_A_CHECK)
    await trial.run()
    assert trial.named("FAIL") == ["The gateway"]
    assert "did not answer in time" in trial.printed
    assert "DISCORD_GATEWAY_URL, and that" in trial.printed


async def test_closed_dms_are_no_failure_and_an_unclear_answer_is_asked_again(trial):
    trial.discord.before = lambda request: Refusal(403, 50007) if request.channel == DM_CHANNEL else None
    trial.typed = ["\n", "maybe\n", " Yes\r\n"]
    await trial.run()
    assert trial.report.has_passed
    assert (trial.said[-1], trial.named("skip")) == ("Type y or n.", [])
    assert "your DMs are closed" in trial.printed


async def test_no_answer_is_not_taken_for_a_yes(trial):
    trial.typed = []
    await trial.run()
    assert trial.named("skip") == ["The ping's words on a phone: you gave no answer"]


async def test_the_report_holds_no_token_even_if_an_answer_does(trial):
    def refuse(request):
        if request.action == "reply":
            [press_token] = trial.discord._interactions
            trial.discord.refusal_words = f"{press_token}\n{payloads.TOKEN * 100}"
            return quirks.INVALID_BODY
        return None

    trial.discord.before = refuse
    await trial.run()
    assert "code 50035: [token] [token][token]" in trial.printed
    assert payloads.TOKEN[:4] not in trial.printed.partition("FAIL")[2]


@pytest.mark.parametrize(
    "named",
    [
        f"https://discord.com/channels/{GUILD}/{CHANNEL}",
        f"https://ptb.discordapp.com/channels/{GUILD}/{CHANNEL}/123",
        f" <#{CHANNEL}> ",
        "#Games",
    ],
)
async def test_a_channel_is_named_as_people_copy_it(trial, named):
    trial.discord.quirks.passing_code = 40333
    await trial.run(named)
    assert [post.channel for post in trial.posts] == [CHANNEL]


@pytest.mark.parametrize(
    ("named", "servers", "cause"),
    [
        ("12345", 1, "No server that the bot is in has that channel"),
        ("lobby", 1, "0 text channels of that name"),
        ("games", 1, "2 text channels of that name"),
        ("games", 2, "someone else's channel"),
        ("8", 1, "That is a forum"),
    ],
)
async def test_a_channel_is_never_guessed(trial, named, servers, cause):
    twin = payloads.channel(7, 7)
    trial.more_channels = [twin, twin | {"id": "8", "type": discord.ChannelType.forum.value}]
    trial.discord.gateway.guilds.update({GUILD * number: [] for number in range(1, servers + 1)})
    await trial.run(named)
    assert cause in trial.printed
    assert not trial.posts
    assert "stopped early" in trial.report.summary


@pytest.mark.parametrize(("passing_code", "status"), [(0, 0), (40333, 1)])
async def test_the_command_exits_with_1_after_a_failure(trial, monkeypatch, capsys, passing_code, status):
    for name, value in trial.environment.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(command, "hide_on_stderr", lambda token: None)
    # Only the main thread can handle signals, and the stand-in has that.
    monkeypatch.setattr(command, "run_until_stopped", asyncio.run)
    trial.discord.quirks.passing_code = passing_code

    def run():
        with pytest.raises(SystemExit) as stop:
            main(["selftest", "games", "--unattended"])
        return stop.value.code

    assert await asyncio.to_thread(run) == status
    assert f"{status} failed, {0 if status else 5} skipped." in capsys.readouterr().out
    assert not trial.said


async def test_lines_are_read_one_at_a_time_until_the_input_ends(monkeypatch):
    reading, writing = os.pipe()
    os.write(writing, b"\ny\n")
    os.close(writing)
    with open(reading) as keyboard:  # noqa: ASYNC230
        monkeypatch.setattr(sys, "stdin", keyboard)
        assert [await read_line() for _ in range(3)] == ["\n", "y\n", ""]


async def test_an_input_that_cannot_be_read_has_ended(monkeypatch):
    with open(os.devnull, "w") as as_under_nohup:  # noqa: ASYNC230
        monkeypatch.setattr(sys, "stdin", as_under_nohup)
        assert await asyncio.wait_for(read_line(), 5) == ""


@pytest.mark.skipif(os.name == "nt", reason="Windows has no terminals of this kind")
async def test_an_enter_pressed_during_the_earlier_checks_does_not_send_the_ping(trial, monkeypatch):
    ours, theirs = os.openpty()
    lines = []

    async def type_a_line():
        os.write(ours, b"y\n")
        lines.append(await read_line())
        return lines[-1]

    monkeypatch.setattr("cli.selftest.asking.read_line", type_a_line)
    with open(ours, "wb"), open(theirs) as keyboard:  # noqa: ASYNC230
        monkeypatch.setattr(sys, "stdin", keyboard)
        os.write(ours, b"\n")
        await trial.run()
    assert lines == ["y\n", "y\n"]
