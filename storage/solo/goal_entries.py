"""Attempts at solitaire goals."""

from msgspec import Struct

from storage.database import Transaction
from storage.solo import plays
from storage.solo.plays import PlayRow


class EntryRow(Struct, kw_only=True):
    id: int = 0
    user_id: int
    game: str
    goal: str
    met: bool
    day: str
    score: int | None = None
    difficulty: str = ""
    note: str = ""
    table_id: int | None = None
    corrected: bool = False
    replaced: bool = False
    assisted: bool = False
    hinted: bool = False
    repeated: bool = False

    @property
    def verified(self) -> bool:
        return self.table_id is not None


async def add(tx: Transaction, row: EntryRow) -> None:
    """Add the entry. One that is self-reported is also a play in the log, where a game played here is already."""
    row.id = await tx.insert("goal_entries", row)
    if not row.verified:
        play = PlayRow(
            user_id=row.user_id, game=row.game, day=row.day, score=row.score, players=1, note=row.note, entry_id=row.id
        )
        await plays.add(tx, play)


async def add_for_import(tx: Transaction, row: EntryRow) -> None:
    """Add an entry whose play the import adds itself."""
    row.id = await tx.insert("goal_entries", row)


async def of_user(tx: Transaction, user_id: int) -> list[EntryRow]:
    return await tx.all(EntryRow, "SELECT * FROM goal_entries WHERE user_id = ? ORDER BY day, id", user_id)


async def correct(tx: Transaction, row: EntryRow) -> None:
    sql = "UPDATE goal_entries SET game = ?, goal = ?, met = ?, day = ?, score = ?, note = ? WHERE id = ?"
    await tx.run(sql, row.game, row.goal, row.met, row.day, row.score, row.note, row.id)
    sql = "UPDATE plays SET game = ?, day = ?, score = ?, note = ? WHERE entry_id = ?"
    await tx.run(sql, row.game, row.day, row.score, row.note, row.id)


async def remove(tx: Transaction, entry_id: int) -> None:
    await tx.run("DELETE FROM goal_entries WHERE id = ?", entry_id)
