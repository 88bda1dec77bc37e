"""Attempts at solitaire goals."""

from msgspec import Struct

from storage.database import Transaction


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
    row.id = await tx.insert("goal_entries", row)


async def of_user(tx: Transaction, user_id: int) -> list[EntryRow]:
    return await tx.all(EntryRow, "SELECT * FROM goal_entries WHERE user_id = ? ORDER BY day, id", user_id)


async def correct(tx: Transaction, row: EntryRow) -> None:
    sql = "UPDATE goal_entries SET game = ?, goal = ?, met = ?, day = ?, score = ?, note = ? WHERE id = ?"
    await tx.run(sql, row.game, row.goal, row.met, row.day, row.score, row.note, row.id)


async def remove(tx: Transaction, entry_id: int) -> None:
    await tx.run("DELETE FROM goal_entries WHERE id = ?", entry_id)
