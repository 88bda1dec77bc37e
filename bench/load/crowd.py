"""A database of many live tables. Each that is played is a different moment of a seeded game.

This runs on the release's code too, so it uses only what both have.
"""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, Protocol

from storage.database import Database
from tables.host import Host

TABLES_A_SERVER = 3
TABLES_A_PERSON = 6
_MOST_SEATS = 10
_IN_MEMORY = "/dev/shm"


class Turn(NamedTuple):
    seat: int
    moves: list[str]


class Script(NamedTuple):
    key: str
    seats: int
    seed: int
    quick: bool
    turns: list[Turn]


class TurnId(NamedTuple):
    game: int
    number: int


class Plan(NamedTuple):
    scripts: list[Script]
    warm_up: list[TurnId]
    order: list[TurnId]
    """Each click of the run is the next move of this turn."""
    spares: list[TurnId]
    """These turns get a table but no click, and are there for hints and computers."""


class Seated(NamedTuple):
    """Someone is about to take their turn at a table, whose thread has the table's id."""

    table: int
    seat: int
    seats: int

    @property
    def guild(self) -> int:
        return guild_of(self.table)

    @property
    def user(self) -> int:
        return _first_user(self.table) + self.seat


class Click(NamedTuple):
    player: Seated
    revision: int
    move: str
    is_posted: bool
    """The move ends a turn that the thread is told of."""


class Crowd(NamedTuple):
    database: Path
    warm_up: list[Click]
    """These come first, at other tables, and are reported apart."""
    clicks: list[Click]
    spares: list[Seated]


class Hosting(Protocol):
    """This is a module that plays at a table, in the words of one version of the code. Seat 0 is user 1."""

    async def start(self, host: Host, channel: int, script: Script) -> int:
        """Return the new table's id."""

    async def play(self, host: Host, table_id: int, turn: Turn) -> list[int]:
        """Return the seat's revision before each move."""

    async def deliver(self, host: Host, table_id: int) -> int:
        """Take all that is owed as sent, and return how many posts that was."""


def guild_of(table: int) -> int:
    # Discord takes a server's shard from the bits above the 22nd.
    return (table // TABLES_A_SERVER + 1) << 22


def _first_user(table: int) -> int:
    return (table // TABLES_A_PERSON + 1) * _MOST_SEATS


class _Copier:
    """The copier copies a table with every row that belongs to it, and gives the copy its own place and people."""

    def __init__(self, database: sqlite3.Connection, schema: str) -> None:
        self._database = database
        belonging = database.execute(
            "SELECT DISTINCT m.name FROM sqlite_master m, pragma_foreign_key_list(m.name) k "
            "WHERE k.\"table\" = 'tables' AND k.\"from\" = 'table_id'"
        ).fetchall()
        self._statements = [self._statement(schema, "tables", "id")]
        self._statements += [self._statement(schema, name, "table_id") for (name,) in belonging]

    def _statement(self, schema: str, name: str, key: str) -> str:
        user = ":first_user + user_id - :first_before"
        changed = {"id": "NULL", key: ":copy", "user_id": f"iif(user_id, {user}, user_id)"}
        if name == "tables":
            changed |= {"guild_id": ":guild", "parent_id": ":guild", "host_id": ":first_user"}
            changed |= {"channel_id": ":copy", "lobby_channel_id": ":copy"}
        if name == "seats":
            changed |= {"name": f"'player' || ({user})", "handle": f"'player' || ({user})"}
        columns = self._database.execute("SELECT name FROM pragma_table_info(?)", (name,))
        values = ", ".join(changed.get(column, f'"{column}"') for (column,) in columns)
        return f"INSERT INTO main.{name} SELECT {values} FROM {schema}.{name} WHERE {key} = :original"

    def copy(self, original: int, first_before: int, copy: int) -> None:
        values = {
            "original": original,
            "first_before": first_before,
            "copy": copy,
            "guild": guild_of(copy),
            "first_user": _first_user(copy),
        }
        for statement in self._statements:
            self._database.execute(statement, values)


def _open_for_filling(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(path)
    database.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF")
    return database


async def make_crowd(hosting: Hosting, plan: Plan, path: Path) -> Crowd:
    """Play the games through a host, and copy the table as each planned turn begins."""
    planned = dict.fromkeys(plan.warm_up + plan.order + plan.spares)
    tables = {turn: number for number, turn in enumerate(planned, start=1)}
    clicks: dict[TurnId, Iterator[Click]] = {}
    players: dict[TurnId, Seated] = {}
    await (await Database.open(path)).close()
    # The games are played in memory, where a commit waits for no disk.
    with TemporaryDirectory(dir=_IN_MEMORY) as folder, closing(_open_for_filling(path)) as database:
        games = Path(folder) / "games.sqlite3"
        host = Host(await Database.open(games), time.time)
        try:
            database.execute("ATTACH ? AS games", (str(games),))
            copier = _Copier(database, "games")
            for game, script in enumerate(plan.scripts):
                table_id = await hosting.start(host, game + 1, script)
                for number, turn in enumerate(script.turns):
                    turn_id = TurnId(game, number)
                    if turn_id not in tables:
                        await hosting.play(host, table_id, turn)
                        continue
                    await hosting.deliver(host, table_id)
                    with database:
                        copier.copy(table_id, 1, tables[turn_id])
                    revisions = await hosting.play(host, table_id, turn)
                    posts = await hosting.deliver(host, table_id)
                    players[turn_id] = Seated(tables[turn_id], turn.seat, script.seats)
                    clicks[turn_id] = _clicks(players[turn_id], turn, revisions, posts)
            with database:
                database.execute("INSERT INTO main.components SELECT * FROM games.components")
        finally:
            await host.database.close()
    return Crowd(
        path,
        warm_up=[next(clicks[turn]) for turn in plan.warm_up],
        clicks=[next(clicks[turn]) for turn in plan.order],
        spares=[players[turn] for turn in plan.spares],
    )


def _clicks(player: Seated, turn: Turn, revisions: list[int], posts: int) -> Iterator[Click]:
    for number, (revision, move) in enumerate(zip(revisions, turn.moves, strict=True), start=1):
        yield Click(player, revision, move, is_posted=posts > 0 and number == len(turn.moves))


def fill(path: Path, tables: int) -> int:
    """Add idle copies of a crowd's tables until there are at least so many. Return how many there are."""
    with closing(_open_for_filling(path)) as database, database:
        [(present,)] = database.execute("SELECT count(*) FROM tables")
        copier = _Copier(database, "main")
        for copy, original in zip(range(present + 1, tables + 1), cycle(range(1, present + 1))):
            copier.copy(original, _first_user(original), copy)
    return max(int(present), tables)
