"""The play log. One person's can hold tens of thousands of plays, so only a worker reads the whole of it."""

import secrets
import sqlite3
from pathlib import Path

import msgspec
from msgspec import Struct, field

from storage.database import Transaction
from storage.files.formats import reading


def _new_key() -> str:
    return f"own:{secrets.token_hex(8)}"


class PlayRow(Struct, kw_only=True):
    id: int = 0
    user_id: int
    key: str = field(default_factory=_new_key)
    """This names the play in files, so that an import knows it again. Before its colon stands who gave it out."""
    game: str
    day: str
    score: int | float | None = None
    won: bool | None = None
    players: int | None = None
    expansions: str = ""
    """These names are joined by semicolons. A game played here has its options instead."""
    note: str = ""
    table_id: int | None = None
    entry_id: int | None = None
    """The play is this self-reported attempt at a goal. The two change together, and are removed together."""
    import_id: int | None = None
    options: str = "{}"
    corrected: bool = False
    replaced: bool = False
    assisted: bool = False
    hinted: bool = False
    repeated: bool = False

    @property
    def verified(self) -> bool:
        return self.table_id is not None


async def add(tx: Transaction, row: PlayRow) -> None:
    row.id = await tx.insert("plays", row)


async def add_many(tx: Transaction, rows: list[PlayRow]) -> None:
    await tx.insert_many("plays", rows)


async def get(tx: Transaction, user_id: int, play_id: int) -> PlayRow | None:
    return await tx.first(PlayRow, "SELECT * FROM plays WHERE id = ? AND user_id = ?", play_id, user_id)


async def count(tx: Transaction, user_id: int) -> int:
    return await tx.number("SELECT count(*) FROM plays WHERE user_id = ?", user_id)


async def latest(tx: Transaction, user_id: int, most: int) -> list[PlayRow]:
    """Return the person's latest plays, newest first."""
    sql = "SELECT * FROM plays WHERE user_id = ? ORDER BY day DESC, id DESC LIMIT ?"
    return await tx.all(PlayRow, sql, user_id, most)


def whole_log(database: Path, user_id: int) -> list[PlayRow]:
    """Return all the person's plays, oldest first. This has its own connection, and holds up no transaction."""
    with reading(database) as connection:
        connection.row_factory = sqlite3.Row
        rows = connection.execute("SELECT * FROM plays WHERE user_id = ? ORDER BY day, id", (user_id,))
        return [msgspec.convert(dict(row), PlayRow, strict=False) for row in rows]


class Attempt(Struct):
    """This is the goal that a play was reported for."""

    goal: str
    met: bool


_ATTEMPTS = "SELECT id, goal, met FROM goal_entries WHERE user_id = ? AND table_id IS NULL"


def all_attempts(database: Path, user_id: int) -> dict[int, Attempt]:
    """Return the person's self-reported attempts by their entries' ids, on a connection of its own."""
    with reading(database) as connection:
        rows = connection.execute(_ATTEMPTS, (user_id,))
        return {entry_id: Attempt(goal, bool(met)) for entry_id, goal, met in rows}


async def attempt_of(tx: Transaction, row: PlayRow) -> Attempt | None:
    return await tx.first(Attempt, f"{_ATTEMPTS} AND id = ?", row.user_id, row.entry_id)


async def correct(tx: Transaction, row: PlayRow) -> None:
    sql = "UPDATE plays SET game = ?, day = ?, score = ?, won = ?, players = ?, expansions = ?, note = ? WHERE id = ?"
    await tx.run(sql, row.game, row.day, row.score, row.won, row.players, row.expansions, row.note, row.id)
    sql = "UPDATE goal_entries SET day = ?, score = ?, note = ? WHERE id = ?"
    await tx.run(sql, row.day, row.score, row.note, row.entry_id)


async def remove(tx: Transaction, row: PlayRow) -> None:
    await tx.run("DELETE FROM plays WHERE id = ?", row.id)
    await tx.run("DELETE FROM goal_entries WHERE id = ?", row.entry_id)


async def remove_some(tx: Transaction, user_id: int, most: int) -> int:
    """Remove up to that many of the person's plays, and return how many went."""
    await tx.run("DELETE FROM plays WHERE id IN (SELECT id FROM plays WHERE user_id = ? LIMIT ?)", user_id, most)
    return await tx.number("SELECT changes()")
