"""The command, and the order of its checks."""

import platform
from contextlib import suppress
from importlib.metadata import version
from typing import Annotated

import discord
import typer

from cli.overrides import read_overrides
from cli.secrecy import hide_on_stderr
from cli.selftest import asking, connecting, posting
from cli.selftest.advice import REPORT_IT
from cli.selftest.connecting import Client
from cli.selftest.report import CannotGoOn, Report
from cli.selftest.samples import make_samples
from cli.selftest.scratch import Setting
from cli.selftest.thread import Thread
from cli.serve import NO_TOKEN, point_at
from cli.settings import CommandError, Settings, read_settings
from cli.stopping import run_until_stopped
from tables.host import Corrections

_SECONDS_FOR_SAMPLES = 240
"""Making them plays a game of each title, which a small machine takes its time over."""


def selftest(
    channel: Annotated[str, typer.Argument(help="A text channel of your own: its link, its id or its name.")],
    wait: Annotated[int, typer.Option(min=1, max=3600, help="The seconds that you have to press the button.")] = 180,
    unattended: Annotated[bool, typer.Option("--unattended", help="Skip the checks that need you.")] = False,
) -> None:
    """Try on Discord, in a thread of its own, each thing that the bot assumes. It touches no table."""
    settings = read_settings()
    if not settings.token:
        raise CommandError(NO_TOKEN)
    hide_on_stderr(settings.token)
    report = Report(settings.token)
    run_until_stopped(run_checks(report, settings, channel, None if unattended else wait))
    print(f"\n{report.summary}")
    if not report.has_passed:
        raise typer.Exit(1)


async def run_checks(report: Report, settings: Settings, channel: str, wait: float | None) -> None:
    """With no time to wait for the host, the checks that need them are skipped."""
    corrections = read_overrides(settings.components_dir)
    point_at(settings)
    print(_heading(settings), flush=True)
    client = Client()
    try:
        with suppress(CannotGoOn):
            await connecting.check_token(report, client, settings.token)
            await connecting.check_commands(report, client)
            await connecting.check_gateway(report, client)
            thread = Thread(client, await connecting.check_channel(report, client, channel))
            try:
                await _check_in_thread(report, client, thread, corrections, wait)
                report.is_complete = True
            finally:
                await thread.tidy(report)
    finally:
        await client.disconnect()


async def _check_in_thread(
    report: Report, client: Client, thread: Thread, corrections: Corrections, wait: float | None
) -> None:
    guild = thread.channel.guild
    advice = f"This is not Discord's doing. See that the temporary folder has room, or install again. {REPORT_IT}"
    async with report.check("Drawing the samples", advice, essential=True, more_seconds=_SECONDS_FOR_SAMPLES):
        samples = await make_samples(Setting(guild.me.id, guild.id, thread.channel.id), corrections)
    await thread.open(report)
    await posting.check_samples(report, thread, samples)
    await posting.check_pictures(report, thread, samples)
    await posting.check_edits(report, thread, samples)
    await posting.check_silence(report, thread)
    await posting.check_nonce(report, thread)
    await posting.check_archiving(report, thread)
    await posting.check_member(report, thread)
    if wait is None:
        asking.skip_all(report)
    else:
        await asking.check_with_host(report, client, thread, samples, wait)


def _heading(settings: Settings) -> str:
    lines = [
        f"Ward Rounds {version('wardrounds')} self-test, with discord.py {discord.__version__} "
        f"and Python {platform.python_version()} on {platform.system()}"
    ]
    for name in ("discord_api_url", "discord_gateway_url"):
        if getattr(settings, name) != Settings.model_fields[name].default:
            lines.append(f"{name.upper()} is set, so what answers may not be Discord.")
    return "\n".join(lines) + "\n"
