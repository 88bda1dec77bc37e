"""Questions about the whole database, for a check-up. They walk every row, so play never asks them."""

from storage.database import Transaction


async def table_ids(tx: Transaction) -> list[int]:
    return await tx.column("SELECT id FROM tables ORDER BY id")


async def orphans(tx: Transaction) -> int:
    """Rows that point at one which is gone."""
    return len(await tx.run("PRAGMA foreign_key_check"))


async def timers_due(tx: Transaction, before: float) -> int:
    return int(await tx.value("SELECT count(*) FROM timers WHERE due < ?", before))


async def tables_owing(tx: Transaction) -> list[int]:
    return await tx.column("SELECT DISTINCT table_id FROM posts ORDER BY table_id")
