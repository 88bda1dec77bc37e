"""The move log, and the checkpoint at the start of each phase."""

from msgspec import Struct

from storage.database import Transaction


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
    told: bool = False
    """A post has carried the move to the thread."""
    played_at: float
    source: str = ""
    """This is "plan" or "preference" if the player did not make the move by hand."""
    events: bytes


async def add(tx: Transaction, row: MoveRow) -> None:
    row.id = await tx.insert("moves", row)


async def remove(tx: Transaction, move_id: int) -> None:
    await tx.run("DELETE FROM moves WHERE id = ?", move_id)


async def whole(tx: Transaction, table_id: int) -> list[MoveRow]:
    """Return the table's whole log, oldest move first."""
    return await tx.all(MoveRow, "SELECT * FROM moves WHERE table_id = ? ORDER BY checkpoint, id", table_id)


async def of_phase(tx: Transaction, table_id: int, checkpoint: int) -> list[MoveRow]:
    sql = "SELECT * FROM moves WHERE table_id = ? AND checkpoint = ? ORDER BY id"
    return await tx.all(MoveRow, sql, table_id, checkpoint)


async def last_in_phase(tx: Transaction, table_id: int, checkpoint: int, seat: int) -> MoveRow | None:
    sql = "SELECT * FROM moves WHERE table_id = ? AND checkpoint = ? AND seat = ? ORDER BY id DESC LIMIT 1"
    return await tx.first(MoveRow, sql, table_id, checkpoint, seat)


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
    return bytes(await tx.value("SELECT state FROM checkpoints WHERE table_id = ? AND number = ?", table_id, number))


async def checkpoints(tx: Transaction, table_id: int) -> list[bytes]:
    return await tx.column("SELECT state FROM checkpoints WHERE table_id = ? ORDER BY number", table_id)
