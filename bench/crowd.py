"""A database of many live tables, each with the click that comes next. They are copies of games caught in mid-play."""

import shutil
import sqlite3
import time
from contextlib import closing
from itertools import cycle
from pathlib import Path
from random import Random
from typing import NamedTuple

from bot.ui.controls import Signal
from engine import AnyGame
from engine.players import EASY
from games import CATALOG
from storage.database import Database
from tables.host import Host
from tables.notify import delivery
from tables.play import turns
from tables.seats import lobby
from tables.seats.places import Place
from tables.table import Person, Table

POSITIONS, TABLES_A_SERVER = 150, 3


class Click(NamedTuple):
    guild: int
    thread: int
    user: int
    custom_id: str
    ends_turn: bool


class Next(NamedTuple):
    seat: int
    revision: int
    move: str
    ends_turn: bool


def _script(game: AnyGame, table: Table) -> list[tuple[int, str, bool]]:
    state, script, notes = game.copy(table.state), list[tuple[int, str, bool]](), [""] * len(table.seats)
    while waiting := game.waiting_on(state):
        seat, phase = waiting[0], game.phase(state)
        decision = game.decide(game.view(state, seat), EASY, len(script), notes[seat])
        game.apply(state, seat, game.parse(state, seat, decision.move))
        notes[seat] = decision.notes
        script.append((seat, decision.move, game.phase(state) != phase or seat not in game.waiting_on(state)))
    return script


async def catch_positions(path: Path) -> list[Next]:
    """Table n is the nth. Each is stopped at a random move of a game between easy players."""
    host, random, found = Host(await Database.open(path), time.time), Random(0), []
    for number, key, seats in zip(range(1, POSITIONS + 1), cycle(CATALOG), cycle((1, 2, 3, 4))):
        async with host.session() as session:
            table = await lobby.open_table(session, Person(1, "1"), Place(1, number, 1, message_id=1), key, seats, {})
            for user in range(2, seats + 1):
                lobby.join(table, Person(user, str(user)))
            if seats > 1:
                await lobby.start(table, 1)
            script = _script(table.game, table)
            *played, (seat, move, ends_turn) = script[: random.randrange(len(script)) + 1]
            for mover, line, _ in played:
                await turns.play(table, mover + 1, line)
        while parcel := await delivery.next_parcel(host, table.id):
            await delivery.delivered(host, parcel)
        found.append(Next(seat, (await host.look(table.id)).seats[seat].revision, move, ends_turn))
    await host.database.close()
    return found


def multiply(positions: Path, nexts: list[Next], path: Path, tables: int) -> list[Click]:
    """With their logs, checkpoints and timers, and with people of their own."""
    shutil.copy(positions, path)
    user, guild = "n * 10 + {0}", f"((n / {TABLES_A_SERVER} + 1) << 22)"
    changes = {
        "tables": {
            "id": "n",
            "guild_id": guild,
            "parent_id": guild,
            "channel_id": "n",
            "lobby_channel_id": "n",
            "host_id": user.format(1),
        },
        "seats": {"user_id": user.format("user_id"), "name": f"'Player ' || ({user.format('user_id')})"},
        "timers": {"user_id": f"iif(user_id, {user.format('user_id')}, 0)"},
        "checkpoints": {},
        "moves": {"id": "NULL"},
    }
    numbers = range(POSITIONS + 1, POSITIONS + tables + 1)
    with closing(sqlite3.connect(path)) as database:
        database.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF; PRAGMA foreign_keys = ON")
        database.execute("CREATE TEMP TABLE copies (n INTEGER PRIMARY KEY, original)")
        database.executemany("INSERT INTO copies VALUES (?, ?)", [(n, (n - 1) % POSITIONS + 1) for n in numbers])
        for name, changed in changes.items():
            columns = [
                (changed | {"table_id": "n"}).get(row[1], row[1])
                for row in database.execute(f"PRAGMA table_info({name})")
            ]
            key = "id" if name == "tables" else "table_id"
            database.execute(
                f"INSERT INTO {name} SELECT {', '.join(columns)} FROM copies CROSS JOIN {name} ON {key} = original"
            )
        database.execute("DELETE FROM tables WHERE id <= ?", (POSITIONS,))
        database.commit()
    return [
        Click(
            (n // TABLES_A_SERVER + 1) << 22,
            n,
            n * 10 + one.seat + 1,
            Signal("choose", n, one.revision, one.move).custom_id("b", 0),
            one.ends_turn,
        )
        for n in numbers
        if (one := nexts[(n - 1) % POSITIONS])
    ]
