"""The people and computers who have held a seat and given it up. Their moves stay theirs."""

from msgspec import Struct

from storage.database import Transaction
from storage.table_rows import SeatRow

_OF_TABLE = "SELECT * FROM past_players WHERE table_id = ? ORDER BY id"


class PastPlayerRow(Struct, kw_only=True):
    seat: int
    user_id: int | None
    name: str
    handle: str
    last_move: int
    """This is the id of the last move that anyone made at the table before the player gave the seat up."""


async def add(tx: Transaction, seat: SeatRow) -> None:
    """Store that whoever is in the seat gives it up now, unless nobody has moved since it last changed hands."""
    last_move = await tx.number("SELECT coalesce(max(id), 0) FROM moves WHERE table_id = ?", seat.table_id)
    sql = "SELECT 1 FROM past_players WHERE table_id = ? AND seat = ? AND last_move = ?"
    if await tx.value(int, sql, seat.table_id, seat.seat, last_move):
        return
    sql = "INSERT INTO past_players (table_id, seat, user_id, name, handle, last_move) VALUES (?, ?, ?, ?, ?, ?)"
    await tx.run(sql, seat.table_id, seat.seat, seat.user_id, seat.name, seat.handle, last_move)


async def of_table(tx: Transaction, table_id: int) -> list[PastPlayerRow]:
    """Return the table's past players, in the order in which they went."""
    return await tx.all(PastPlayerRow, _OF_TABLE, table_id)


def expect(tx: Transaction, table_id: int) -> None:
    tx.expect(_OF_TABLE, table_id)
