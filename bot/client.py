"""The bot itself."""

import asyncio
import json
import logging
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

import discord
from discord import app_commands

from bot.delivery import losses
from bot.delivery.alarm import Alarm
from bot.delivery.courier import Courier
from bot.delivery.table_tasks import Errands
from bot.ui.controls import ButtonControl, SelectControl
from bot.ui.replies import explain
from storage import meta
from storage.database import Database
from tables.computers.computer_turns import play_a_move, tables_thinking
from tables.host import Clock, Corrections, Host
from tables.people.rate_limit import Allowance

log = logging.getLogger(__name__)

_LAST_ANSWERS = 5
"""Seconds that stopping waits for clicks under way."""


def discord_clock() -> float:
    return discord.utils.utcnow().timestamp()


class Tree(app_commands.CommandTree["WardRounds"]):
    async def on_error(self, interaction: "Interaction", error: app_commands.AppCommandError, /) -> None:
        await explain(interaction, error)

    def as_sent(self) -> list[dict[str, Any]]:
        return [command.to_dict(self) for command in self.get_commands()]


class WardRounds(discord.AutoShardedClient):
    host: Host
    courier: Courier
    alarm: Alarm
    computers: Errands

    def __init__(self, database: Path, clock: Clock, contact: str, corrections: Corrections, paced: bool) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=1,
        )
        self._database, self._clock, self._corrections = database, clock, corrections
        self.contact, self._paced = contact, paced
        self.allowance = Allowance()
        self._at_work = False
        self._answering: set[asyncio.Task[Any]] = set()
        self.tree = Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )

    async def setup_hook(self) -> None:
        self.host = Host(await Database.open(self._database), self._clock, self._corrections)
        self.courier, self.alarm = Courier(self, self.host, self._paced), Alarm(self.host)
        self.computers = Errands("a computer's move", partial(play_a_move, self.host))
        self._at_work, self.host.on_computer = True, self.computers.wake
        self.add_dynamic_items(ButtonControl, SelectControl)
        await self._sync_if_changed()
        await self.courier.start()
        self.alarm.start()
        for table_id in await tables_thinking(self.host):
            self.computers.wake(table_id)

    async def connect(self, *, reconnect: bool = True) -> None:
        """With as many shards as Discord asks for."""
        self.shard_count, *_ = await self.http.get_bot_gateway()
        await super().connect(reconnect=reconnect)

    def begin_answering(self) -> None:
        """The current task has promised a player an answer, so stopping waits for it."""
        if task := asyncio.current_task():
            self._answering.add(task)
            task.add_done_callback(self._answering.discard)

    async def on_resumed(self) -> None:
        """The machine may have been asleep, which stops the loop's own clock."""
        self.alarm.wake()

    async def on_ready(self) -> None:
        self.alarm.wake()

    async def on_raw_thread_update(self, update: discord.RawThreadUpdateEvent) -> None:
        await losses.lock_changed(self.host, update.thread_id, update.data["thread_metadata"].get("locked", False))

    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        await losses.lose(self.host, deleted.thread_id, losses.DELETED)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await losses.lose(self.host, channel.id, losses.DELETED)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await losses.lose(self.host, guild.id, losses.NO_SERVER)

    async def _sync_if_changed(self) -> None:
        """Discord rations command updates, and a bot in a crash loop would spend them all."""
        digest = sha256(json.dumps([self.application_id, self.tree.as_sent()], sort_keys=True).encode()).hexdigest()
        async with self.host.sitting() as sitting:
            if await meta.get(sitting.tx, meta.COMMANDS) == digest:
                return
        await self.tree.sync()
        async with self.host.sitting() as sitting:
            await meta.put(sitting.tx, meta.COMMANDS, digest)
        log.info("Sent the slash commands to Discord")

    async def stop_work(self) -> None:
        if self._at_work:
            self._at_work = False
            await self.alarm.stop()
            await self.computers.stop()
            await self.courier.stop()
            self.host.thinkers.stop()
            await self.host.database.close()

    async def close(self) -> None:
        if self._answering:
            await asyncio.wait(self._answering, timeout=_LAST_ANSWERS)
        await self.stop_work()
        await super().close()


Interaction = discord.Interaction[WardRounds]
