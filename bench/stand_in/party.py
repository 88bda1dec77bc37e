"""People at one table. They keep their own copy of the game, and click again when they hear nothing."""

import asyncio
import re
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from bench.stand_in import payloads
from bench.stand_in.defaults import play_defaults
from bench.stand_in.payloads import Json
from bench.stand_in.process import until
from bench.stand_in.server import DEADLINE, Interaction, StandIn
from bot.ui.controls import Signal
from engine.players import EASY
from games import CATALOG

_REFUSAL = re.compile("⛔ (?!That choice was for an earlier|This game is over)|went wrong")
"""A repeated click that is called stale was played the first time, so that answer is no refusal."""


def rows(folder: Path, sql: str, *values: object) -> list[Any]:
    """Run one statement on the bot's database, from outside the bot."""
    with closing(sqlite3.connect(folder / "wardrounds.sqlite3", timeout=30, isolation_level=None)) as database:
        return database.execute(sql, values).fetchall()


class Answer(NamedTuple):
    components: list[Json]
    repeats: int


async def insist(discord: StandIn, guild: int, channel: int, user: int, data: Json) -> Answer:
    """Send a click or a command again and again until the bot gives a real answer."""
    repeats = 0
    while True:
        await until(lambda: discord.gateway.connected, seconds=60)
        answer = await _wait_for_answer(discord, await discord.interact(guild, channel, user, data))
        if answer is not None and "cannot save" not in payloads.text_of(answer):
            return Answer(answer, repeats)
        repeats += 1
        await asyncio.sleep(0.1)


async def _wait_for_answer(discord: StandIn, interaction: Interaction) -> list[Json] | None:
    answer = interaction.answer
    await until(lambda: answer.done() or not discord.gateway.connected, seconds=DEADLINE + 1, every=0.01)
    return answer.result() if answer.done() else None


class OpenPanel(NamedTuple):
    seat: int
    revision: int


class Party:
    def __init__(self, discord: StandIn, guild: int, key: str, seats: int) -> None:
        self.discord = discord
        self.guild = guild
        self.game = CATALOG[key]
        self.users = [guild * 10 + seat for seat in range(seats)]
        self.table = 0
        self.thread = 0
        self.phases = 0
        self.repeats = 0
        self.state: Any = None
        self.played: list[tuple[int, str]] = []
        """The bot has confirmed these moves of the party's own, each a seat and its notation."""
        self._notes = [""] * seats
        self._panel: OpenPanel | None = None

    async def sit_down(self, folder: Path) -> None:
        """Start a game through its lobby, and then read its seed from the database for the party's own copy."""
        seats = len(self.users)
        new = payloads.slash("game new", game=self.game.key, seats=seats)
        interaction = await self.discord.interact(self.guild, self.guild, self.users[0], new)
        self.thread = interaction.id
        find_table = "SELECT id FROM tables WHERE channel_id = ?"
        await until(lambda: rows(folder, find_table, self.thread), seconds=30)
        [(self.table,)] = rows(folder, find_table, self.thread)
        for seat in range(1, seats):
            await self.press(seat, Signal("join", self.table))
        if seats > 1:
            await self.press(0, Signal("start", self.table))
        [(seed,)] = rows(folder, "SELECT seed FROM tables WHERE id = ?", self.table)
        self.state = self.game.start(seats, {}, int(seed))
        self.phases += play_defaults(self.game, self.state, seats)

    async def press(self, seat: int, signal: Signal) -> list[Json]:
        """Press a button until the bot gives a real answer, and return that."""
        click = payloads.button_press(signal.custom_id("b", 0))
        answer = await insist(self.discord, self.guild, self.thread, self.users[seat], click)
        self.repeats += answer.repeats
        return answer.components

    async def _panel_to_play_on(self) -> OpenPanel:
        waiting = self.game.waiting_on(self.state)
        if self._panel and self._panel.seat in waiting:
            return self._panel
        seat = waiting[0]
        answer = await self.press(seat, Signal("turn", self.table))
        return _read_panel(seat, answer) or OpenPanel(seat, revision=0)

    async def move(self) -> list[Json]:
        """Play one move, on the bot and on the party's own copy, and return the bot's answer."""
        seat, revision = await self._panel_to_play_on()
        decision = self.game.decide(self.game.view(self.state, seat), EASY, len(self.played), self._notes[seat])
        answer = await self.press(seat, Signal("choose", self.table, revision, decision.move))
        text = payloads.text_of(answer)
        if _REFUSAL.search(text):
            raise AssertionError(f"table {self.table} refused “{decision.move}”: {text[-300:]}")
        phase = self.game.phase(self.state)
        move = self.game.parse(self.state, seat, decision.move)
        self.game.apply(self.state, seat, move)
        if self.game.phase(self.state) != phase:
            self.phases += 1
        self.phases += play_defaults(self.game, self.state, len(self.users))
        self.played.append((seat, str(move)))
        self._notes[seat] = decision.notes
        self._panel = _read_panel(seat, answer)
        return answer


def _read_panel(seat: int, answer: list[Json]) -> OpenPanel | None:
    """Return the panel in an answer, or None if it has no control that plays a move."""
    control = re.search(r":choose:\d+:(?P<revision>\d+):", str(answer))
    if control is None:
        return None
    return OpenPanel(seat, int(control["revision"]))
