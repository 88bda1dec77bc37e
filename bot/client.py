"""The Discord client, which starts and stops the bot's background work and passes on Discord's events."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Never, NotRequired, TypedDict, cast

import aiohttp
import discord
from discord import app_commands

from bot.delivery.connector import Connector
from bot.delivery.dealer import Dealer
from bot.delivery.dispatcher import Dispatcher
from bot.delivery.greeting import greet
from bot.delivery.pacing.buckets import sweep_buckets_seldom
from bot.delivery.pacing.pacer import Pacer
from bot.delivery.scheduler import Scheduler
from bot.delivery.standalone import StandaloneDispatcher
from bot.delivery.table_tasks import TableTasks
from bot.ui.clicks import leave_out_clicked_controls
from bot.ui.controls import Signal, signal_of
from bot.ui.queueing import join_queue
from bot.ui.replies import explain
from storage.database import Database
from tables.club.finding import invitations, kept_list
from tables.club.following import follow
from tables.club.queue.entries import close_queue, lose_channel
from tables.club.seasons.cards import hold_season
from tables.club.settings import forget_deleted
from tables.command_sync import is_synced, record_sync
from tables.computers.computer_turns import play_a_move, tables_thinking
from tables.host import Clock, Corrections, Host
from tables.people.rate_limit import RateLimit
from tables.recovery import tell_of_restore
from tables.refusals import InLobby
from tables.seats import lost_channels

log = logging.getLogger(__name__)

Interaction = discord.Interaction["WardRounds"]
Command = app_commands.Command[Never, ..., None]
ControlHandler = Callable[[Interaction, Signal], Awaitable[None]]

_SECONDS_TO_FINISH_ANSWERS = 5
_MOST_SEARCHES_WAITING = 2


def discord_clock() -> float:
    return discord.utils.utcnow().timestamp()


class SentChoice(TypedDict):
    name: str
    value: str | int


class SentCommand(TypedDict):
    """A command, a subcommand or an option, as Discord's JSON."""

    type: int
    name: str
    description: str
    options: NotRequired[list["SentCommand"]]
    required: NotRequired[bool]
    autocomplete: NotRequired[bool]
    choices: NotRequired[list[SentChoice]]


class CommandTree(app_commands.CommandTree["WardRounds"]):
    async def interaction_check(self, interaction: Interaction, /) -> bool:
        """Search for one person's suggestions one at a time, and skip some if they type faster than that."""
        if interaction.type is not discord.InteractionType.autocomplete:
            return True
        queues = self.client.host.queues
        queue = ("suggestions", interaction.user.id)
        if queues.length(queue) >= _MOST_SEARCHES_WAITING:
            return False
        await join_queue(interaction, queues, queue)
        return True

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        await self.client.answer_fault(interaction, error)

    def as_sent(self) -> list[SentCommand]:
        """Return the commands as the JSON that Discord is sent."""
        return [cast(SentCommand, command.to_dict(self)) for command in self.get_commands()]


class WardRounds(discord.AutoShardedClient):
    """The bot is handed its commands and what answers its controls. `bot.commands.make_bot` makes one."""

    # These need the database, which `setup_hook` opens.
    host: Host
    dispatcher: Dispatcher
    standalone_dispatcher: StandaloneDispatcher
    scheduler: Scheduler
    computers: TableTasks
    dealer: Dealer

    def __init__(
        self,
        commands: Iterable[Command | app_commands.Group],
        answer_control: ControlHandler,
        *,
        database: Path,
        clock: Clock,
        contact: str,
        corrections: Corrections,
        paced: bool,
        http_trace: aiohttp.TraceConfig | None,
    ) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=1,
        )
        self._pacer = Pacer() if paced else None
        self.http.http_trace = http_trace
        sweep_buckets_seldom(self.http)
        leave_out_clicked_controls(self)
        self.contact = contact
        self.rate_limit = RateLimit()
        self.tree = CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for command in commands:
            self.tree.add_command(command)
        self._answer_control = answer_control
        self._database_path = database
        self._clock = clock
        self._corrections = corrections
        self._working = False
        self._answers_under_way: set[asyncio.Task[object]] = set()

    async def login(self, token: str) -> None:
        # A connector can be made only in a running event loop.
        if self._pacer:
            self.http.connector = Connector(self._pacer.requests)
        await super().login(token)

    async def setup_hook(self) -> None:
        """Open the database, publish the commands, and take up the work that is owed."""
        self.host = Host(await Database.open(self._database_path), self._clock, self._corrections, follow)
        self.dispatcher = Dispatcher(self, self.host, self._pacer)
        self.standalone_dispatcher = StandaloneDispatcher(self, self.host, self._pacer)
        self.scheduler = Scheduler(self.host)
        self.computers = TableTasks("a computer's move", partial(play_a_move, self.host))
        self.dealer = Dealer(self.host)
        self.host.on_computer = self.computers.wake
        self._working = True

        await self._sync_commands()

        await tell_of_restore(self.host)
        await self.dispatcher.start()
        await self.standalone_dispatcher.start()
        self.scheduler.start()
        for table_id in await tables_thinking(self.host):
            self.computers.wake(table_id)

    async def _sync_commands(self) -> None:
        """Send the commands only if they changed: Discord rations updates, and a crash loop would spend them all."""
        commands = json.dumps([self.application_id, self.tree.as_sent()], sort_keys=True)
        digest = sha256(commands.encode()).hexdigest()
        if await is_synced(self.host, digest):
            return
        await self.tree.sync()
        await record_sync(self.host, digest)
        log.info("Sent the slash commands to Discord")

    async def connect(self, *, reconnect: bool = True) -> None:
        """Connect with as many shards as Discord asks for."""
        self.shard_count, *_ = await self.http.get_bot_gateway()
        await super().connect(reconnect=reconnect)

    def begin_answering(self) -> None:
        """Note that the current task has promised a player an answer, so that closing waits for it."""
        if task := asyncio.current_task():
            self._answers_under_way.add(task)
            task.add_done_callback(self._answers_under_way.discard)

    async def stop_work(self) -> None:
        """Stop the background work and close the database. A second call does nothing."""
        if not self._working:
            return
        self._working = False
        await self.scheduler.stop()
        await self.computers.stop()
        await self.dealer.stop()
        await self.dispatcher.stop()
        await self.standalone_dispatcher.stop()
        self.host.stop_workers()
        await self.host.database.close()

    async def close(self) -> None:
        if self._answers_under_way:
            await asyncio.wait(self._answers_under_way, timeout=_SECONDS_TO_FINISH_ANSWERS)
        await self.stop_work()
        await super().close()

    async def answer_fault(self, interaction: Interaction, fault: Exception) -> None:
        """Explain why a command or a click failed. If that points to a lobby, see that the lobby is there."""
        await explain(interaction, fault)
        cause = fault.original if isinstance(fault, app_commands.CommandInvokeError) else fault
        if isinstance(cause, InLobby):
            await lost_channels.show_lobby_again(self.host, cause.table_id)

    async def on_interaction(self, interaction: Interaction) -> None:
        """Answer a button or a select. The command tree answers the rest."""
        self.scheduler.wake_if_clock_jumped()
        if signal := signal_of(interaction):
            await self._answer_control(interaction, signal)

    async def on_ready(self) -> None:
        self._catch_up()

    async def on_shard_ready(self, shard_id: int) -> None:
        self._catch_up()

    async def on_resumed(self) -> None:
        self._catch_up()

    def _catch_up(self) -> None:
        """The connection is back, so posts need not wait for their next try."""
        self.dispatcher.retry_now()
        self.standalone_dispatcher.retry_now()
        # The machine may have been asleep, which stops the event loop's own clock.
        self.scheduler.wake()

    async def on_raw_thread_update(self, update: discord.RawThreadUpdateEvent) -> None:
        locked = update.data["thread_metadata"].get("locked", False)
        await lost_channels.lock_changed(self.host, update.thread_id, locked)

    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        await lost_channels.lose(self.host, deleted.thread_id, lost_channels.DELETED)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await lost_channels.lose(self.host, channel.id, lost_channels.DELETED)
        await forget_deleted(self.host, channel.guild.id, channel.id)
        async with self.host.session() as session:
            await lose_channel(session, channel.guild.id, channel.id)
        await hold_season(self.host, channel.guild.id, channel.id)

    async def on_guild_role_delete(self, role: discord.Role) -> None:
        await forget_deleted(self.host, role.guild.id, role.id)

    async def on_guild_channel_update(self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel) -> None:
        await self._redraw_list(after.guild)

    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        await self._redraw_list(after.guild)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self._redraw_list(guild)

    async def _redraw_list(self, guild: discord.Guild) -> None:
        """Who sees which channel may have changed, and the server's kept list of tables goes by that."""
        async with self.host.session() as session:
            await kept_list.note_change(session, guild.id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await greet(guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await lost_channels.lose(self.host, guild.id, lost_channels.NO_SERVER)
        async with self.host.session() as session:
            await kept_list.forget_server(session, guild.id)
            await invitations.forget_server(session, guild.id)
            await close_queue(session, guild.id)
        await hold_season(self.host, guild.id, guild.id)
