"""The move log, and the checkpoint at the start of each phase. Once a game is over, they are read from its archive."""

from typing import NamedTuple

import msgspec
from msgspec import Struct

from storage import archives
from storage.database import Transaction

_IDS_IN_PHASE = "SELECT id FROM moves WHERE table_id = ? AND checkpoint = ? ORDER BY id"
_LAST_IN_PHASE = """SELECT * FROM moves WHERE table_id = ?1 AND checkpoint = ?2 AND seat = ?3
                    AND id > (SELECT coalesce(max(last_move), 0) FROM past_players WHERE table_id = ?1 AND seat = ?3)
                    ORDER BY id DESC LIMIT 1"""


class MoveRow(Struct, kw_only=True):
    id: int = 0
    table_id: int
    checkpoint: int
    """The move was played in the phase that began at this checkpoint."""
    seat: int
    notation: str
    secret: bool
    exposed: bool
    """The move rolled or revealed something."""
    aside: bool = False
    """The move was a note to teammates."""
    told: bool = False
    """A post has carried the move to the thread."""
    played_at: float
    source: str = ""
    """This is "plan", "preference", "default" or, in a lent seat, "computer", if the move was not made by hand."""
    events: bytes


class StoredLog(NamedTuple):
    """A log is left as SQLite gave it, because making rows of a long one is too slow for a transaction."""

    columns: list[str]
    values: list[tuple[object, ...]]

    def rows(self) -> list[MoveRow]:
        named_values = [dict(zip(self.columns, values, strict=True)) for values in self.values]
        return msgspec.convert(named_values, list[MoveRow], strict=False)


async def add(tx: Transaction, row: MoveRow) -> None:
    await tx.store("moves", row)


async def remove(tx: Transaction, move_id: int) -> None:
    await tx.run("DELETE FROM moves WHERE id = ?", move_id)


async def whole(tx: Transaction, table_id: int) -> StoredLog:
    """Return the table's whole log, oldest move first."""
    columns = list(MoveRow.__struct_fields__)
    sql = f"SELECT {', '.join(columns)} FROM moves WHERE table_id = ? ORDER BY checkpoint, id"
    values = [tuple(row) for row in await tx.run(sql, table_id)]
    return StoredLog(columns, values) if values else await _archived(tx, table_id)


async def _archived(tx: Transaction, table_id: int) -> StoredLog:
    columns = await archives.moves(tx, table_id)
    return StoredLog(list(columns), list(zip(*columns.values(), strict=True)))


async def ids_in_phase(tx: Transaction, table_id: int, checkpoint: int) -> list[int]:
    return await tx.column(int, _IDS_IN_PHASE, table_id, checkpoint)


async def count_asides(tx: Transaction, table_id: int, checkpoint: int, seat: int) -> int:
    sql = "SELECT count(*) FROM moves WHERE table_id = ? AND checkpoint = ? AND seat = ? AND aside"
    return await tx.number(sql, table_id, checkpoint, seat)


async def of_phase(tx: Transaction, table_id: int, checkpoint: int) -> list[MoveRow]:
    sql = "SELECT * FROM moves WHERE table_id = ? AND checkpoint = ? ORDER BY id"
    return await tx.all(MoveRow, sql, table_id, checkpoint)


async def last_in_phase(tx: Transaction, table_id: int, checkpoint: int, seat: int) -> MoveRow | None:
    """Return the last move in a phase by whoever has the seat now."""
    return await tx.first(MoveRow, _LAST_IN_PHASE, table_id, checkpoint, seat)


def expect_phase(tx: Transaction, table_id: int, checkpoint: int, seat: int) -> None:
    """Have the ids of a phase's moves, and the seat's last among them, read along with the next query."""
    tx.expect(_IDS_IN_PHASE, table_id, checkpoint)
    tx.expect(_LAST_IN_PHASE, table_id, checkpoint, seat)


async def since_last_by_hand(tx: Transaction, table_id: int, seat: int, most: int) -> list[MoveRow]:
    """Return the seat's last move by hand and all later moves, oldest first. Of more than `most`, the latest."""
    sql = """SELECT * FROM moves WHERE table_id = ? AND id >= coalesce(
                 (SELECT id FROM moves WHERE table_id = ? AND seat = ? AND source = ''
                  ORDER BY checkpoint DESC, id DESC LIMIT 1), 0)
             ORDER BY checkpoint DESC, id DESC LIMIT ?"""
    rows = await tx.all(MoveRow, sql, table_id, table_id, seat, most)
    if rows:
        return rows[::-1]
    archived = await _archived(tx, table_id)
    rows = StoredLog(archived.columns, archived.values[-most:]).rows()
    by_hand = [index for index, row in enumerate(rows) if row.seat == seat and not row.source]
    return rows[max(by_hand, default=0) :]


async def last_played_at(tx: Transaction, table_id: int, seat: int) -> float | None:
    """Return when the seat last moved by hand."""
    sql = """SELECT played_at FROM moves WHERE table_id = ? AND seat = ? AND source = ''
             ORDER BY checkpoint DESC, id DESC LIMIT 1"""
    return await tx.value(float, sql, table_id, seat)


async def take_untold(tx: Transaction, table_id: int, checkpoint: int, seat: int | None) -> list[MoveRow]:
    """Return one seat's untold moves in a phase, or everyone's, and store that they are told."""
    untold = "table_id = ? AND checkpoint = ? AND NOT told AND seat = coalesce(?, seat)"
    rows = await tx.all(MoveRow, f"SELECT * FROM moves WHERE {untold} ORDER BY id", table_id, checkpoint, seat)
    if rows:
        await tx.run(f"UPDATE moves SET told = 1 WHERE {untold}", table_id, checkpoint, seat)
    return rows


async def untell(tx: Transaction, table_id: int, checkpoint: int, seat: int) -> None:
    """Store that the seat's moves in a phase are still to be told."""
    sql = "UPDATE moves SET told = 0 WHERE table_id = ? AND checkpoint = ? AND seat = ?"
    await tx.run(sql, table_id, checkpoint, seat)


async def keep_checkpoint(tx: Transaction, table_id: int, number: int, state: bytes) -> None:
    await tx.run("INSERT INTO checkpoints VALUES (?, ?, ?)", table_id, number, state)


async def checkpoint(tx: Transaction, table_id: int, number: int) -> bytes:
    state = await tx.value(bytes, "SELECT state FROM checkpoints WHERE table_id = ? AND number = ?", table_id, number)
    if state is None:
        return (await archives.checkpoints(tx, table_id))[number]
    return state


def expect_checkpoints(tx: Transaction, table_id: int) -> None:
    tx.expect(archives.UNARCHIVED_CHECKPOINTS, table_id)


async def checkpoints(tx: Transaction, table_id: int) -> list[bytes]:
    states = await tx.column(bytes, archives.UNARCHIVED_CHECKPOINTS, table_id)
    return states or await archives.checkpoints(tx, table_id)
