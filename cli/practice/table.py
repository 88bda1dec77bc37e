"""Opening the practice table: the real bot in a made-up server, shown on loopback."""

import asyncio
import webbrowser
from functools import partial
from pathlib import Path

import discord
import simcord

from bot.client import WardRounds
from bot.commands import make_bot
from bot.ui.card import Card
from bot.ui.front_door import front_door_card
from bot.ui.text import channel_mentions
from cli.practice import patches
from cli.practice.clock import PracticeClock
from cli.practice.composer import Composer
from cli.practice.guild import PracticeGuild
from cli.practice.kept_games import bring_back
from cli.practice.web import Site
from engine import Components
from storage.database import Database
from storage.table_rows import TableRow
from tables.club.following import follow
from tables.host import Host

_GAME_OVER = "This game is over. Its posts went when the practice table closed, but `/log` still has its moves."


async def _post(bot: WardRounds, channel_id: int, card: Card) -> None:
    await bot.get_partial_messageable(channel_id).send(view=card.view(), files=card.files(), silent=True)


async def _welcome(bot: WardRounds, guild: PracticeGuild, kept: list[TableRow]) -> None:
    """Post the front door, and the way to any games that were kept."""
    threads = {thread.id for channel in guild.channels for thread in channel.threads}
    live = {row.channel_id for row in kept if row.live}
    for thread_id in threads - live:
        await _post(bot, thread_id, Card(_GAME_OVER))
    await _post(bot, guild.games.id, front_door_card())
    if threads & live:
        links = [channel_mentions([thread_id]) for thread_id in sorted(threads & live)]
        await _post(bot, guild.games.id, Card("Your games are as you left them.", *links))


async def _skip_a_day(env: simcord.Env, bot: WardRounds, clock: PracticeClock) -> None:
    await clock.skip_a_day(bot.host)
    patches.call_as_bot(env, bot.scheduler.wake)


async def _show(site: Site, port: int, browser: bool) -> None:
    """Serve the page until the task is cancelled."""
    async with site.serving(port) as address:
        print(f"The practice table is open. Ctrl+C closes it.\n{address}", flush=True)
        if browser:
            asyncio.get_running_loop().run_in_executor(None, webbrowser.open, address)
        await asyncio.Event().wait()


async def practise(database: Path, corrections: dict[str, Components], port: int, browser: bool) -> None:
    patches.settle_quickly()
    clock = PracticeClock()
    bot = make_bot(database, clock, corrections=corrections)
    # The bot posts what it owes as soon as it starts, so an empty client runs until the channels are there.
    placeholder = discord.Client(intents=discord.Intents(guilds=True))
    async with simcord.run(placeholder, check_errors=False) as env:
        guild = PracticeGuild(env)
        patches.follow_clock(env, clock)
        host = Host(await Database.open(database), clock, corrections, follow)
        try:
            await clock.load(host)
            kept = await bring_back(host, guild)
        finally:
            await host.database.close()
        try:
            bot_tasks = await patches.start_in_real_time(env, bot)
            await bot.tree.sync()
            await _welcome(bot, guild, kept)
            composer = Composer(guild, bot.tree.as_sent())
            await _show(Site(guild, composer, clock, partial(_skip_a_day, env, bot, clock), bot_tasks), port, browser)
        finally:
            await bot.stop_work()
