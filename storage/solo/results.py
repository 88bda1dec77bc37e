"""What each finished solo game earned: its medal, and how close it came to its goals."""

from msgspec import Struct

from storage.database import Transaction


class ResultRow(Struct, kw_only=True):
    table_id: int
    medal: str
    next_medal: str
    short_by: int
    """The score was this far below the next medal's. It is 0 if something else was lacking."""
    progress: str
    """This is JSON, with each attempted goal's progress under its key."""


class SoloGameRow(ResultRow, kw_only=True):
    game: str
    corrected: bool
    replaced: bool
    assisted: bool
    hinted: bool
    repeated: bool


_FINISHED = "user_id = ? AND status = 'finished' AND capacity = 1"


async def put(tx: Transaction, row: ResultRow) -> None:
    await tx.insert("solo_results", row, replace=True)


async def of_user(tx: Transaction, user_id: int) -> list[SoloGameRow]:
    sql = f"""SELECT solo_results.*, game, corrected, replaced, assisted, hinted, repeated
              FROM seats JOIN tables ON id = table_id JOIN solo_results USING (table_id) WHERE {_FINISHED}"""
    return await tx.all(SoloGameRow, sql, user_id)


async def tables_without(tx: Transaction, user_id: int) -> list[int]:
    """Return the person's finished solo games that have no row yet."""
    sql = f"""SELECT id FROM seats JOIN tables ON id = table_id LEFT JOIN solo_results USING (table_id)
              WHERE {_FINISHED} AND medal IS NULL"""
    return await tx.column(int, sql, user_id)
