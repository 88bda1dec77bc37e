"""Who has voted for what."""

from msgspec import Struct

from storage.database import Transaction


class VoteRow(Struct, kw_only=True):
    table_id: int
    motion: str
    user_id: int
    cast_at: float
    name: str
    """Of someone who accepts a seat, and may get it later on another's click."""
    handle: str


async def cast(tx: Transaction, row: VoteRow) -> None:
    await tx.insert("votes", row, replace=True)


async def standing(tx: Transaction, table_id: int, motion: str, since: float) -> list[VoteRow]:
    sql = "SELECT * FROM votes WHERE table_id = ? AND motion = ? AND cast_at > ?"
    return await tx.all(VoteRow, sql, table_id, motion, since)


async def clear(tx: Transaction, table_id: int, motion: str | None = None) -> None:
    await tx.run("DELETE FROM votes WHERE table_id = ? AND motion = coalesce(?, motion)", table_id, motion)
