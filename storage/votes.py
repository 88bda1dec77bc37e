"""Who has voted for what."""

from storage.database import Transaction


async def cast(tx: Transaction, table_id: int, motion: str, user_id: int, now: float) -> None:
    await tx.run("INSERT OR REPLACE INTO votes VALUES (?, ?, ?, ?)", table_id, motion, user_id, now)


async def voters(tx: Transaction, table_id: int, motion: str, since: float) -> list[int]:
    sql = "SELECT user_id FROM votes WHERE table_id = ? AND motion = ? AND cast_at >= ?"
    return await tx.column(sql, table_id, motion, since)


async def clear(tx: Transaction, table_id: int, motion: str) -> None:
    await tx.run("DELETE FROM votes WHERE table_id = ? AND motion = ?", table_id, motion)
