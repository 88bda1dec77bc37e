"""Imported games, kept so that their replays' buttons go on working."""

from typing import NamedTuple

from msgspec import Struct

from storage.database import Transaction

KEPT_FOR_EACH_PERSON = 3


class Parts(NamedTuple):
    outline: bytes
    frames: list[bytes]


class StoredFrame(Struct):
    outline: bytes
    number: int
    frame: bytes


class _ImportRow(Struct):
    user_id: int
    size: int
    file: bytes = b""


async def add(tx: Transaction, user_id: int, size: int, parts: Parts) -> int:
    """Keep the parts of a file of that size, drop the person's oldest beyond the limit, and return the new id."""
    import_id = await tx.insert("imports", _ImportRow(user_id, size))
    await keep_parts(tx, import_id, parts)
    sql = (
        "DELETE FROM imports WHERE id IN (SELECT id FROM imports WHERE user_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)"
    )
    await tx.run(sql, user_id, KEPT_FOR_EACH_PERSON)
    return import_id


async def keep_parts(tx: Transaction, import_id: int, parts: Parts) -> None:
    """Store an import's parts in place of its file, unless it has been deleted or split meanwhile."""
    if not await tx.value(int, "SELECT 1 FROM imports WHERE id = ? AND outline IS NULL", import_id):
        return
    await tx.run("UPDATE imports SET outline = ?, file = x'' WHERE id = ?", parts.outline, import_id)
    values: list[object] = []
    for number, frame in enumerate(parts.frames):
        values += [import_id, number, frame]
    placeholders = ", ".join("(?, ?, ?)" for _ in parts.frames)
    await tx.run(f"INSERT INTO import_frames VALUES {placeholders}", *values)


async def unsplit_file(tx: Transaction, user_id: int, import_id: int) -> bytes | None:
    """Return the file of an import that the first release stored whole."""
    sql = "SELECT file FROM imports WHERE id = ? AND user_id = ? AND outline IS NULL"
    return await tx.value(bytes, sql, import_id, user_id)


async def nearest_frame(tx: Transaction, user_id: int, import_id: int, number: int) -> StoredFrame | None:
    sql = """SELECT outline, number, frame FROM imports JOIN import_frames ON import_id = id
             WHERE id = ? AND user_id = ? AND number <= ? ORDER BY number DESC LIMIT 1"""
    return await tx.first(StoredFrame, sql, import_id, user_id, max(number, 0))
