"""Questions about the whole database, for a check-up, metrics or a restore. Play never asks them."""

from msgspec import Struct

from storage.database import Transaction


async def table_ids(tx: Transaction) -> list[int]:
    return await tx.column(int, "SELECT id FROM tables ORDER BY id")


async def playing_table_ids(tx: Transaction) -> list[int]:
    return await tx.column(int, "SELECT id FROM tables WHERE status = 'playing' ORDER BY id")


async def lobby_ids(tx: Transaction) -> list[int]:
    return await tx.column(int, "SELECT id FROM tables WHERE status = 'lobby' ORDER BY id")


async def count_orphans(tx: Transaction) -> int:
    """Count the rows that refer to a row which is gone."""
    return len(await tx.run("PRAGMA foreign_key_check"))


async def posts_owed(tx: Transaction) -> dict[int, int]:
    """Return the number of posts owed, by the id of each table that owes any."""
    rows = await tx.run("SELECT table_id, count(*) AS posts FROM posts GROUP BY table_id ORDER BY table_id")
    return {row["table_id"]: row["posts"] for row in rows}


class Waiting(Struct):
    number: int
    since: float | None


async def posts_waiting(tx: Transaction) -> Waiting:
    """Count the posts that could go now. Those held until a table has a channel again cannot."""
    sql = """SELECT count(*) AS number, min(owed_at) AS since FROM (
                 SELECT owed_at FROM posts CROSS JOIN tables ON tables.id = table_id
                 WHERE aside OR NOT (pause IN ('locked', 'unreachable') AND status IN ('lobby', 'playing'))
                 UNION ALL SELECT owed_at FROM standalone_posts)"""
    return (await tx.all(Waiting, sql))[0]


async def timers_due(tx: Transaction, before: float) -> Waiting:
    sql = """SELECT count(*) AS number, min(due) AS since
             FROM (SELECT due FROM timers UNION ALL SELECT due FROM standalone_timers) WHERE due < ?"""
    return (await tx.all(Waiting, sql, before))[0]
