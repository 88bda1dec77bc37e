"""People at one table. They keep their own copy of the game, and click again when they hear nothing."""

import asyncio
import re
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from bench.stand_in import payloads
from bench.stand_in.payloads import Json
from bench.stand_in.process import until
from bench.stand_in.server import DEADLINE, StandIn
from bot.ui.controls import Signal
from engine.players import EASY
from games import CATALOG


def rows(folder: Path, sql: str, *values: object) -> list[Any]:
    with closing(sqlite3.connect(folder / "wardrounds.sqlite3", timeout=30, isolation_level=None)) as database:
        return database.execute(sql, values).fetchall()


class Party:
    def __init__(self, discord: StandIn, guild: int, key: str, seats: int) -> None:
        self.discord, self.guild, self.game = discord, guild, CATALOG[key]
        self.users = [guild * 10 + seat for seat in range(seats)]
        self.table = self.thread = self.phases = self.repeats = 0
        self.state: Any = None
        self.played: list[tuple[int, str]] = []
        """The moves that the bot has confirmed."""
        self._notes, self._revision = [""] * seats, (-1, 0)

    async def sit_down(self, folder: Path) -> None:
        """By the lobby. The seed is then read from the database, for the party's own copy."""
        chosen = [
            {"name": "game", "type": 3, "value": self.game.key},
            {"name": "seats", "type": 4, "value": len(self.users)},
        ]
        command = {"id": "1", "type": 1, "name": "game", "options": [{"name": "new", "type": 1, "options": chosen}]}
        self.thread = (await self.discord.ask(self.guild, self.guild, self.users[0], command)).number
        finding = "SELECT id, seed FROM tables WHERE channel_id = ?"
        await until(lambda: rows(folder, finding, self.thread), 30)
        self.table = rows(folder, finding, self.thread)[0][0]
        for seat, action in [*((seat, "join") for seat in range(1, len(self.users))), (0, "start")][
            : len(self.users) * (len(self.users) > 1)
        ]:
            await self.press(seat, Signal(action, self.table))
        self.state = self.game.start(len(self.users), {}, int(rows(folder, finding, self.thread)[0][1]))

    async def press(self, seat: int, signal: Signal) -> list[Json]:
        """Until the bot gives a real answer."""
        gateway = self.discord.gateway
        while True:
            await until(lambda: gateway.connected, 60)
            asked = await self.discord.click(self.guild, self.thread, self.users[seat], signal.custom_id("b", 0))
            await until(lambda asked=asked: asked.answer.done() or not gateway.connected, DEADLINE + 1, 0.01)  # type: ignore[misc]
            if asked.answer.done() and "cannot save" not in payloads.text_of(asked.answer.result()):
                return asked.answer.result()
            self.repeats += 1
            await asyncio.sleep(0.1)

    def _note_revision(self, seat: int, panel: list[Json]) -> None:
        found = re.search(r":choose:\d+:(\d+):", str(panel))
        self._revision = (seat, int(found[1])) if found else (-1, 0)

    async def move(self) -> bool:
        """False once the game is over. A repeated click that is called stale was played the first time."""
        if not (waiting := self.game.waiting_on(self.state)):
            return False
        if (seat := self._revision[0]) not in waiting:
            self._note_revision(seat := waiting[0], await self.press(waiting[0], Signal("turn", self.table)))
        decision = self.game.decide(self.game.view(self.state, seat), EASY, len(self.played), self._notes[seat])
        panel = await self.press(seat, Signal("choose", self.table, self._revision[1], decision.move))
        if re.search(
            "⛔ (?!That choice was for an earlier|This game is over)|went wrong", text := payloads.text_of(panel)
        ):
            raise AssertionError(f"table {self.table} refused “{decision.move}”: {text[-300:]}")
        phase, move = self.game.phase(self.state), self.game.parse(self.state, seat, decision.move)
        self.game.apply(self.state, seat, move)
        self.phases += self.game.phase(self.state) != phase
        self.played.append((seat, str(move)))
        self._notes[seat] = decision.notes
        self._note_revision(seat, panel)
        return True

    async def play_out(self) -> None:
        more = True
        while more:
            more = await asyncio.sleep(0.02, await self.move())
