"""Plays a whole game through the real bot under simcord, and keeps each panel that a player clicks on."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from unittest.mock import patch

import discord
import simcord

from bench.panel_routes import next_route, press
from bench.stand_in.payloads import Json, walk
from bot.client import WardRounds
from bot.commands import make_bot
from bot.ui.text import count_words
from cli.practice import patches
from engine.options import SWITCH
from engine.players import EASY
from games import CATALOG
from render.picture import Picture
from tables.table import Table

_TABLE_ID = 1
_SECONDS_FOR_COMPUTERS = 60
_NAMES = ("Ada", "Ben", "Cy", "Di")
_BUTTON = discord.ComponentType.button.value


class Seating(NamedTuple):
    people: int
    seed: int
    computers: int = 0
    has_expansions: bool = False
    """Every expansion and variant that can be switched on is on."""

    @property
    def seats(self) -> int:
        return self.people + self.computers


class Reading(NamedTuple):
    """This is what one panel asks of its reader."""

    words: int
    entry_words: int
    """These are in the labels of menu entries, and show only when their menu is opened."""
    choices: int
    has_picture: bool
    text: str


@dataclass
class Turn:
    """A turn is what one player does in one phase, until they must wait."""

    seat: int
    phase: str
    clicks: int = 0
    panels: list[Reading] = field(default_factory=list)
    typed_moves: list[str] = field(default_factory=list)
    """The panel had no way to these."""
    asked_ahead: Reading | None = None
    """The turn ended on this card, which asks for a coming pick."""


class Thread(NamedTuple):
    """This is what a game has left in its thread, with the edits and deletions that it took."""

    messages: int
    pictures: int
    edits: int
    deleted: int


class Played(NamedTuple):
    turns: list[Turn]
    thread: Thread


def read(components: list[Json]) -> Reading:
    """Count the words that show before any menu is opened, and the buttons and menu entries."""
    parts = list(walk(components))
    text = "\n".join(_visible_texts(parts))
    buttons = [part for part in parts if part["type"] == _BUTTON]
    entries = [entry for part in parts for entry in part.get("options", [])]
    has_picture = any(part.get("items") for part in parts)
    entry_words = sum(count_words(entry["label"]) for entry in entries)
    return Reading(count_words(text), entry_words, len(buttons) + len(entries), has_picture, text)


def _visible_texts(parts: list[Json]) -> Iterator[str]:
    for part in parts:
        for key in ("content", "label", "placeholder"):
            if key in part:
                yield part[key]


class Players:
    """These people sit at one table. Each plays the easy computer's moves, by the fewest clicks."""

    def __init__(self, env: simcord.Env, bot: WardRounds, seating: Seating) -> None:
        self._seating = seating
        self._env = env
        self._bot = bot
        guild = env.create_guild()
        self._channel = guild.create_text_channel("games")
        self._people = [guild.add_member(env.create_user(name)) for name in _NAMES[: seating.people]]
        self._notes = [""] * seating.seats
        self._moves = 0

    async def play(self, key: str) -> list[Turn]:
        await self._start(key)
        turns: list[Turn] = []
        table = await self._table()
        while table.waiting:
            seat = table.people_waited_on[0]
            person = next(person for person in self._people if person.id == table.seats[seat].user_id)
            panel = _reply(await person.slash(self._channel.threads[-1], "play"))
            turns.append(Turn(seat, table.game.phase(table.state), clicks=1))
            while seat in table.waiting:
                if turns[-1].phase != table.game.phase(table.state):
                    turns.append(Turn(seat, table.game.phase(table.state)))
                panel = await self._play_a_move(table, person, panel, turns[-1])
                table = await self._table()
            if _asks_ahead(panel):
                turns[-1].asked_ahead = read(panel.components)
        return turns

    async def count_thread(self) -> Thread:
        await self._env.settle()
        thread_id = self._channel.threads[-1].id
        public = [message for message in self._env.backend.messages[thread_id].values() if not message.is_ephemeral]
        posts = [message for message in public if message.content or message.components]
        path = f"/channels/{thread_id}/messages/"
        methods = [sent.method for sent in self._env.http_requests if sent.path.startswith(path)]
        pictures = sum(len(post.attachments) for post in posts)
        return Thread(len(posts), pictures, methods.count("PATCH"), methods.count("DELETE"))

    async def _start(self, key: str) -> None:
        await self._env.settle()
        host, *guests = self._people
        asked: dict[str, Any] = {"game": key, "seats": self._seating.seats}
        if self._seating.computers:
            asked["computers"] = ", ".join([EASY] * self._seating.computers)
        if self._seating.has_expansions:
            asked["options"] = _all_switches(key, self._seating.seats)
        lobby = _reply(await host.slash(self._channel, "game new", **asked))
        for guest in guests:
            await guest.click(lobby, label="Join")
        if guests:
            await host.click(lobby, label="Start")

    async def _table(self) -> Table:
        """Return the table once its computers have played all that they can."""
        table = await self._bot.host.look(_TABLE_ID)
        while table.computer_due is not None:
            await self._bot.computers.finished(_TABLE_ID, _SECONDS_FOR_COMPUTERS)
            await self._env.settle()
            table = await self._bot.host.look(_TABLE_ID)
        return table

    async def _play_a_move(
        self, table: Table, person: simcord.MemberActor, panel: simcord.ResponseMessage, turn: Turn
    ) -> simcord.ResponseMessage:
        """Return the panel as it is after the move."""
        seat = turn.seat
        route = next_route(table.game, table.state, seat, self._moves, self._notes[seat])
        move = route.decisions[0].move
        self._notes[seat] = route.decisions[-1].notes
        self._moves += len(route.decisions)
        for click in route.clicks:
            await press(person, panel, click, lambda shown: _note_click(shown, turn))
        if not route.clicks:
            _note_click(panel, turn)
            turn.typed_moves.append(move)
            panel = _reply(await person.slash(self._channel.threads[-1], "play", move=move))
        if (await self._table()).seats[seat].revision == table.seats[seat].revision:
            raise RuntimeError(f"“{move}” was not played: {read(panel.components).text}")
        return panel


def _all_switches(key: str, seats: int) -> str:
    switches = [option for option in CATALOG[key].options if option.values == SWITCH and option.applies(seats)]
    return " ".join(f"{option.name}=on" for option in switches)


def _reply(result: simcord.InteractionResult) -> simcord.ResponseMessage:
    if result.response is None:
        raise RuntimeError("The bot did not answer a command.")
    return result.response


def _asks_ahead(card: simcord.ResponseMessage) -> bool:
    return any(":in-turn:" in part.get("custom_id", "") for part in walk(card.components))


def _note_click(panel: simcord.ResponseMessage, turn: Turn) -> None:
    turn.clicks += 1
    turn.panels.append(read(panel.components))


@asynccontextmanager
async def _running_bot(database: Path) -> AsyncIterator[tuple[simcord.Env, WardRounds]]:
    patches.settle_quickly()
    bot = make_bot(database)
    env = simcord.Env(bot, settle_timeout=60)
    await env.start()
    try:
        yield env, bot
    finally:
        await bot.stop_work()
        await env.shutdown()


async def read_game(key: str, seating: Seating) -> Played:
    """Play a game on a database of its own. Pictures are sent, but not drawn."""
    with (
        TemporaryDirectory() as folder,
        patch.object(Picture, "png", lambda picture: b"png"),
        patch("tables.seats.lobby.secret_seed", lambda: seating.seed),
        patch("tables.people.rate_limit.PER_MINUTE", 10**9),
    ):
        async with _running_bot(Path(folder) / "reading.sqlite3") as (env, bot):
            players = Players(env, bot, seating)
            return Played(await players.play(key), await players.count_thread())
