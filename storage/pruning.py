"""Deleting the moves and checkpoints of old games. Their tables, seats and last positions stay."""

import sqlite3
from contextlib import closing
from pathlib import Path

from storage.database import Transaction
from storage.files.formats import StorageError

# A post that is still owed may show a checkpoint.
_OLD_TABLES = """SELECT id FROM tables
                 WHERE status IN ('finished', 'ended') AND active_at < ?1 AND state IS NOT NULL AND NOT pruned
                 AND id NOT IN (SELECT table_id FROM posts)"""


async def games_over_before(tx: Transaction, moment: float) -> dict[str, int]:
    """Return how many tables `prune` would take, by the key of their game."""
    sql = f"SELECT game, count(*) FROM tables WHERE id IN ({_OLD_TABLES}) GROUP BY game ORDER BY game"
    return {row[0]: row[1] for row in await tx.run(sql, moment)}


async def prune(tx: Transaction, moment: float) -> None:
    """Prune the games that were over before the moment. Past players are kept only as authors, so they go too."""
    for place in ("past_players", "archives", "moves", "checkpoints", "phase_messages"):
        await tx.run(f"DELETE FROM {place} WHERE table_id IN ({_OLD_TABLES})", moment)
    await tx.run(f"UPDATE tables SET pruned = 1 WHERE id IN ({_OLD_TABLES})", moment)


async def pruned_tables_of(tx: Transaction, user_id: int) -> set[int]:
    sql = "SELECT id FROM seats JOIN tables ON id = table_id WHERE user_id = ? AND pruned"
    return set(await tx.column(int, sql, user_id))


def shrink(database: Path) -> None:
    """Give the file's free pages back to the disk. This blocks, and needs the database to itself."""
    try:
        with closing(sqlite3.connect(database, isolation_level=None)) as connection:
            connection.execute("VACUUM")
    except sqlite3.Error as error:
        raise StorageError(f"{database} is whole, but could not be made smaller: {error}.") from error
