"""How far each person is in the lessons that they have begun or been offered."""

from storage.database import Transaction


async def of_user(tx: Transaction, user_id: int) -> dict[tuple[str, str], int]:
    """Return the number of steps done, by the keys of the game and the lesson."""
    rows = await tx.run("SELECT game, lesson, step FROM lesson_progress WHERE user_id = ?", user_id)
    return {(row["game"], row["lesson"]): row["step"] for row in rows}


async def put(tx: Transaction, user_id: int, game: str, lesson: str, step: int) -> None:
    await tx.run("INSERT OR REPLACE INTO lesson_progress VALUES (?, ?, ?, ?)", user_id, game, lesson, step)
