"""Questions about the whole database, for a check-up or a restore. They walk every row, so play never asks them."""

from storage.database import Transaction


async def table_ids(tx: Transaction) -> list[int]:
    return await tx.column("SELECT id FROM tables ORDER BY id")


async def playing_table_ids(tx: Transaction) -> list[int]:
    return await tx.column("SELECT id FROM tables WHERE status = 'playing' ORDER BY id")


async def lobby_ids(tx: Transaction) -> list[int]:
    return await tx.column("SELECT id FROM tables WHERE status = 'lobby' ORDER BY id")


async def count_orphans(tx: Transaction) -> int:
    """Count the rows that refer to a row which is gone."""
    return len(await tx.run("PRAGMA foreign_key_check"))


async def count_timers_due(tx: Transaction, before: float) -> int:
    sql = "SELECT count(*) FROM (SELECT due FROM timers UNION ALL SELECT due FROM standalone_timers) WHERE due < ?"
    return int(await tx.value(sql, before))


async def posts_owed(tx: Transaction) -> dict[int, int]:
    """Return the number of posts owed, by the id of each table that owes any."""
    rows = await tx.run("SELECT table_id, count(*) AS posts FROM posts GROUP BY table_id ORDER BY table_id")
    return {row["table_id"]: row["posts"] for row in rows}
