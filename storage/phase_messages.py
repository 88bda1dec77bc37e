"""The message that each table's turns are being added to."""

from msgspec import Struct

from storage.database import Transaction


class PhaseMessageRow(Struct, kw_only=True):
    table_id: int
    channel_id: int
    message_id: int
    story: bytes


async def in_channel(tx: Transaction, table_id: int, channel_id: int) -> PhaseMessageRow | None:
    """Return the table's message, unless that was left behind in another channel."""
    sql = "SELECT * FROM phase_messages WHERE table_id = ? AND channel_id = ?"
    return await tx.first(PhaseMessageRow, sql, table_id, channel_id)


async def put(tx: Transaction, row: PhaseMessageRow) -> None:
    await tx.insert("phase_messages", row, replace=True)


async def remove(tx: Transaction, table_id: int) -> None:
    await tx.run("DELETE FROM phase_messages WHERE table_id = ?", table_id)
