"""A database of many live tables, each with the click that comes next. They are copies of games caught in mid-play."""

import shutil
import sqlite3
import time
from contextlib import closing
from itertools import cycle
from pathlib import Path
from random import Random
from typing import NamedTuple

from bench.stand_in.defaults import play_defaults
from bot.ui.controls import Signal
from engine.players import EASY
from games import CATALOG
from storage.database import Database
from tables.host import Host, Session
from tables.notify import delivery
from tables.play import turns
from tables.seats import lobby, opening
from tables.seats.places import Place
from tables.table import Person, Table

POSITIONS = 150
TABLES_A_SERVER = 3

# A copy's ids all come from its number. Discord takes a server's shard from the bits above the 22nd.
_GUILD = f"((copy_number / {TABLES_A_SERVER} + 1) << 22)"
_USER = "(copy_number * 10 + user_id)"
_CHANGED_COLUMNS = {
    "tables": {
        "id": "copy_number",
        "guild_id": _GUILD,
        "parent_id": _GUILD,
        "channel_id": "copy_number",
        "lobby_channel_id": "copy_number",
        "host_id": "copy_number * 10 + host_id",
    },
    "seats": {"table_id": "copy_number", "user_id": _USER, "name": f"'Player ' || {_USER}"},
    "timers": {"table_id": "copy_number", "user_id": f"iif(user_id, {_USER}, 0)"},
    "checkpoints": {"table_id": "copy_number"},
    "moves": {"table_id": "copy_number", "id": "NULL"},
}


class ScriptedMove(NamedTuple):
    seat: int
    notation: str
    ends_turn: bool


class Original(NamedTuple):
    """An original is a table in mid-play, of which the crowd's tables are copies."""

    table_id: int
    next_move: ScriptedMove
    revision: int


class Crowd(NamedTuple):
    database: Path
    originals: list[Original]


class Click(NamedTuple):
    guild: int
    thread: int
    user: int
    custom_id: str
    ends_turn: bool


async def catch_positions(path: Path) -> Crowd:
    """Make a database of originals, each stopped at a random move of a game between easy players."""
    host = Host(await Database.open(path), time.time)
    random = Random(0)
    originals = []
    for channel, key, seats in zip(range(1, POSITIONS + 1), cycle(CATALOG), cycle((1, 2, 3, 4))):
        async with host.session() as session:
            table = await _start_table(session, channel, key, seats)
            script = _script(table)
            stop = random.randrange(len(script))
            for move in script[:stop]:
                await turns.play(table, _user_in(move.seat), move.notation)
        while outgoing := await delivery.next_post(host, table.id):
            await delivery.delivered(host, outgoing)
        next_move = script[stop]
        table = await host.look(table.id)
        originals.append(Original(table.id, next_move, table.seats[next_move.seat].revision))
    await host.database.close()
    return Crowd(path, originals)


def _user_in(seat: int) -> int:
    return seat + 1


async def _start_table(session: Session, channel: int, key: str, seats: int) -> Table:
    opener, *others = [Person(_user_in(seat), str(_user_in(seat))) for seat in range(seats)]
    table = await opening.open_table(session, opener, Place(1, channel, 1, message_id=1), key, seats, {})
    for person in others:
        lobby.join(table, person)
    if others:
        await lobby.start(table, opener.id)
    return table


def _script(table: Table) -> list[ScriptedMove]:
    """Return the moves with which easy players would play the table to its end."""
    game = table.game
    state = game.copy(table.state)
    notes = ["" for _ in table.seats]
    script: list[ScriptedMove] = []
    while waiting := game.waiting_on(state):
        seat = waiting[0]
        phase = game.phase(state)
        decision = game.decide(game.view(state, seat), EASY, len(script), notes[seat])
        notes[seat] = decision.notes
        game.apply(state, seat, game.parse(state, seat, decision.move))
        play_defaults(game, state, len(table.seats))
        ends_turn = game.phase(state) != phase or seat not in game.waiting_on(state)
        script.append(ScriptedMove(seat, decision.move, ends_turn))
    return script


def multiply(crowd: Crowd, path: Path, tables: int) -> list[Click]:
    """Make a database of copies, with their logs, checkpoints, timers and people. Return each one's next click."""
    shutil.copy(crowd.database, path)
    numbers = range(POSITIONS + 1, POSITIONS + tables + 1)
    copies = dict(zip(numbers, cycle(crowd.originals)))
    with closing(sqlite3.connect(path)) as database:
        database.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF; PRAGMA foreign_keys = ON")
        database.execute("CREATE TEMP TABLE copies (copy_number INTEGER PRIMARY KEY, original)")
        pairs = [(number, original.table_id) for number, original in copies.items()]
        database.executemany("INSERT INTO copies VALUES (?, ?)", pairs)
        for name, changed in _CHANGED_COLUMNS.items():
            _copy_rows(database, name, changed)
        database.execute("DELETE FROM tables WHERE id <= ?", (POSITIONS,))
        database.commit()
    return [_next_click(number, original) for number, original in copies.items()]


def _copy_rows(database: sqlite3.Connection, name: str, changed: dict[str, str]) -> None:
    columns = database.execute("SELECT name FROM pragma_table_info(?)", (name,))
    values = ", ".join(changed.get(column, column) for (column,) in columns)
    key = "id" if name == "tables" else "table_id"
    database.execute(f"INSERT INTO {name} SELECT {values} FROM copies CROSS JOIN {name} ON {key} = original")


def _next_click(number: int, original: Original) -> Click:
    move = original.next_move
    return Click(
        guild=(number // TABLES_A_SERVER + 1) << 22,
        thread=number,
        user=number * 10 + _user_in(move.seat),
        custom_id=Signal("choose", number, original.revision, move.notation).custom_id("b", 0),
        ends_turn=move.ends_turn,
    )
