"""A site is one running bot, with its stand-in and its crowd of tables."""

import asyncio
import os
import shutil
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bench.load.crowd import Click, Crowd, Seated, fill, guild_of
from bench.stand_in.party import rows
from bench.stand_in.process import ROOT, UNCHANGED, Bot, running_bot
from bench.stand_in.server import DISTANT, Interaction, Latency, StandIn
from bot.ui.controls import Signal

_LONGEST_LIFE = 900
_IDLE_CORES = 0.03


class Site(NamedTuple):
    discord: StandIn
    bot: Bot
    folder: Path
    crowd: Crowd
    tables: int

    async def press(self, player: Seated, signal: Signal) -> Interaction:
        return await self.discord.click(player.guild, player.table, player.user, signal.custom_id("b", 0))

    async def play(self, click: Click) -> Interaction:
        return await self.press(click.player, Signal("choose", click.player.table, click.revision, click.move))

    def count(self, what: str) -> int:
        [(number,)] = rows(self.folder, f"SELECT count(*) FROM {what}")
        return int(number)


async def _until_idle(bot: Bot) -> None:
    """Wait for the bot to take in its servers and start its workers, which is no part of any move's cost."""
    await asyncio.sleep(3)
    for _ in range(60):
        before = bot.cpu_seconds()
        await asyncio.sleep(1)
        if bot.cpu_seconds() - before < _IDLE_CORES:
            return
    raise RuntimeError("the bot was still busy a minute after it connected")


@asynccontextmanager
async def running_site(
    crowd: Crowd,
    tables: int,
    program: tuple[str, ...] = UNCHANGED,
    latency: Latency | None = DISTANT,
    tree: Path = ROOT,
) -> AsyncIterator[Site]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        database = folder / "wardrounds.sqlite3"
        shutil.copy(crowd.database, database)
        tables = fill(database, tables)
        # A crowd may have been made a while ago, and its timers are to be as far off as they were then.
        rows(folder, "UPDATE timers SET due = due + ?", time.time() - crowd.database.stat().st_mtime)
        guilds: dict[int, list[int]] = defaultdict(list)
        for table in range(1, tables + 1):
            guilds[guild_of(table)].append(table)
        async with (
            StandIn(guilds, latency=latency).running() as discord,
            running_bot(discord, folder, _LONGEST_LIFE, program=program, tree=tree) as bot,
        ):
            # Counting them would take CPU from the bot.
            discord.counts_nuisances = False
            await _until_idle(bot)
            # The bot's commits are not to wait behind the writing of the crowd.
            await asyncio.to_thread(os.sync)
            print(f"  Process {bot.process.pid} has {tables:,} tables in {len(guilds):,} servers", flush=True)
            yield Site(discord, bot, folder, crowd, tables)
            complaints = [line for line in bot.log if " ERROR " in line or " WARNING " in line]
            for line in complaints[:3]:
                print(f"  The bot logged: {line[:200]}")
