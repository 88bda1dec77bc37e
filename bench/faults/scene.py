"""What the parts of a trial share: the stand-in, the bot's data, and people who ask until they are answered."""

import re
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from math import inf
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from bench.stand_in import payloads
from bench.stand_in.party import Party, insist, rows
from bench.stand_in.payloads import Json
from bench.stand_in.process import Bot
from bench.stand_in.server import NONCE_WINDOW, Message, RateLimit, StandIn
from bot.ui.controls import Signal
from storage.database import Database
from tables.host import Host

_KEEP_EVERY_POST = (
    "CREATE TABLE owed (id, table_id, nonce, kind, body)",
    "CREATE TRIGGER owing AFTER INSERT ON posts "
    "BEGIN INSERT INTO owed VALUES (new.id, new.table_id, new.nonce, new.kind, new.body); END",
)


class Scene:
    bot: Bot
    """This is the process that was started last."""

    def __init__(self, discord: StandIn, folder: Path, seed: int) -> None:
        self.discord = discord
        self.folder = folder
        self.random = Random(seed)
        self.kills_go_on = True

    def new_server(self) -> int:
        """Return the id of a server that the bot is in from its next start. Its one channel has the same id."""
        guilds = self.discord.gateway.guilds
        guild = (len(guilds) + 1) << 22
        guilds[guild] = []
        return guild

    def new_party(self, game: str, seats: int) -> Party:
        return Party(self.discord, self.new_server(), game, seats)

    def rows(self, sql: str, *values: object) -> list[Any]:
        return rows(self.folder, sql, *values)

    def column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in self.rows(sql, *values)]

    def keep_every_post(self) -> None:
        """Copy each post that a table owes from now on into the table `owed`."""
        for sql in _KEEP_EVERY_POST:
            self.rows(sql)

    @asynccontextmanager
    async def host(self) -> AsyncIterator[Host]:
        """Open the bot's data as the bot does. The bot must not be running."""
        host = Host(await Database.open(self.folder / "wardrounds.sqlite3"), time.time)
        try:
            yield host
        finally:
            await host.database.close()

    async def command(self, guild: int, user: int, data: Json) -> list[Json]:
        return (await insist(self.discord, guild, guild, user, data)).components

    async def press(self, guild: int, user: int, control: Signal | str) -> list[Json]:
        custom_id = control.custom_id("b", 0) if isinstance(control, Signal) else control
        return await self.command(guild, user, payloads.button_press(custom_id))


class Activity:
    """An activity is something that people do while the bot is killed, and the check that it all came out right."""

    name: str
    """The report counts the kills that were aimed at it under this name."""
    changes_in_a_run = 3
    """A kill comes after `progress` has changed at most so many times."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene

    async def prepare(self) -> None:
        """Set up what needs a bot that is running well."""

    async def begin(self) -> None:
        """Set up the rest, once that bot has stopped."""

    async def before_run(self) -> None:
        """Get ready for a run whose kill is aimed at this activity. The bot is not running."""

    async def step(self) -> None:
        """Do the next thing, through as many kills as it takes."""

    def progress(self) -> object:
        """Return something that changes just when a kill could do harm."""
        raise NotImplementedError

    async def finish(self) -> None:
        """Wait for whatever is still under way, now that the bot runs well again."""

    async def check(self) -> list[str]:
        """Return what went wrong. The bot has sent all that it owed, and has stopped."""
        raise NotImplementedError

    def figures(self) -> dict[str, int]:
        return {}


def button(answer: list[Json], action: str) -> str | None:
    """Return the id of the answer's button for an action, if it has one."""
    ids = [component.get("custom_id", "") for component in payloads.walk(answer)]
    return next((custom_id for custom_id in ids if re.match(f"b:{action}:", custom_id)), None)


def has_a_repeat(messages: Iterable[Message]) -> bool:
    """Return whether a message came again while Discord would still have known its nonce."""
    last_arrival: dict[str, float] = {}
    for message in messages:
        if message.at - last_arrival.get(message.nonce, -inf) < NONCE_WINDOW:
            return True
        last_arrival[message.nonce] = message.at
    return False


def times_sent(messages: Iterable[Message], words: str) -> int:
    """Count the posts that hold these words. A repeat under the same nonce is left to `has_a_repeat`."""
    return len({message.nonce for message in messages if words in message.text})


def once_each(what: str, counts: Iterable[int]) -> list[str]:
    """Return what is wrong, if each of these things should have happened exactly once."""
    return [f"{what} was {'doubled' if times else 'lost'}" for times in counts if times != 1]


@asynccontextmanager
async def new_scene(seed: int) -> AsyncIterator[Scene]:
    with TemporaryDirectory() as folder:
        async with StandIn({}).running() as discord:
            # These people play a game in a minute, so their threads must take posts faster than a real one.
            discord.channel_limit = RateLimit(requests=10, seconds=1)
            yield Scene(discord, Path(folder), seed)
