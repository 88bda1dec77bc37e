"""The imports that plays came in by."""

from msgspec import Struct

from storage.database import Transaction


class PlayImportRow(Struct, kw_only=True):
    id: int = 0
    user_id: int
    format: str
    day: str


class CountedImport(PlayImportRow, kw_only=True):
    plays: int
    """This many of its plays are still in the log."""


_COUNTED = """SELECT *, (SELECT count(*) FROM plays WHERE import_id = play_imports.id) AS plays
              FROM play_imports WHERE user_id = ?"""


async def add(tx: Transaction, row: PlayImportRow) -> None:
    row.id = await tx.insert("play_imports", row)


async def get(tx: Transaction, user_id: int, import_id: int) -> CountedImport | None:
    return await tx.first(CountedImport, f"{_COUNTED} AND id = ?", user_id, import_id)


async def latest(tx: Transaction, user_id: int, skipped: int, most: int) -> list[CountedImport]:
    """Return the person's imports, newest first, without the first few."""
    return await tx.all(CountedImport, f"{_COUNTED} ORDER BY id DESC LIMIT ? OFFSET ?", user_id, most, skipped)


async def remove_some(tx: Transaction, import_id: int, most: int) -> bool:
    """Remove some of the import's plays with their goal entries, and return whether the import is gone too."""
    some = "SELECT id FROM plays WHERE import_id = ? ORDER BY id LIMIT ?"
    sql = f"DELETE FROM goal_entries WHERE id IN (SELECT entry_id FROM plays WHERE id IN ({some}))"
    await tx.run(sql, import_id, most)
    # An entry takes its play with it, which may bring the plays of further entries among the first.
    await tx.run(f"DELETE FROM plays WHERE id IN ({some}) AND entry_id IS NULL", import_id, most)
    if await tx.value(int, "SELECT 1 FROM plays WHERE import_id = ? LIMIT 1", import_id):
        return False
    await tx.run("DELETE FROM play_imports WHERE id = ?", import_id)
    return True
