"""Imported files, kept so that their replays' buttons go on working."""

from msgspec import Struct

from storage.database import Transaction

KEPT_FOR_EACH_PERSON = 3


class _ImportRow(Struct):
    user_id: int
    file: bytes


async def add(tx: Transaction, user_id: int, file: bytes) -> int:
    """Keep the file, drop the person's oldest beyond the limit, and return the new one's id."""
    import_id = await tx.insert("imports", _ImportRow(user_id, file))
    sql = (
        "DELETE FROM imports WHERE id IN (SELECT id FROM imports WHERE user_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)"
    )
    await tx.run(sql, user_id, KEPT_FOR_EACH_PERSON)
    return import_id


async def get(tx: Transaction, user_id: int, import_id: int) -> bytes | None:
    file = await tx.value("SELECT file FROM imports WHERE id = ? AND user_id = ?", import_id, user_id)
    return None if file is None else bytes(file)
