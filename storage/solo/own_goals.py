"""Goals that a person sets for themselves."""

from enum import StrEnum

from msgspec import Struct

from storage.database import Transaction


class Measure(StrEnum):
    PLAYS = "plays"
    WINS = "wins"
    SCORE = "score"
    TICK = "tick"
    """The goal is in free words, and its owner says when it is met."""


class OwnGoalRow(Struct, kw_only=True):
    id: int = 0
    user_id: int
    words: str
    measure: Measure = Measure.TICK
    target: int = 1
    game: str = ""
    """Only this game's plays count. With none, every game's do."""
    solo: bool = False
    first_day: str = ""
    """Plays count from the first day to the last, both included. An empty one sets no bound."""
    last_day: str = ""
    ticked: bool = False
    """A goal that the log judges is ticked once its owner has been told that it is met."""


async def add(tx: Transaction, row: OwnGoalRow) -> None:
    row.id = await tx.insert("own_goals", row)


async def of_user(tx: Transaction, user_id: int) -> list[OwnGoalRow]:
    return await tx.all(OwnGoalRow, "SELECT * FROM own_goals WHERE user_id = ? ORDER BY id", user_id)


async def set_ticked(tx: Transaction, user_id: int, goal_id: int, ticked: bool) -> None:
    await tx.run("UPDATE own_goals SET ticked = ? WHERE id = ? AND user_id = ?", ticked, goal_id, user_id)


async def remove(tx: Transaction, user_id: int, goal_id: int) -> None:
    await tx.run("DELETE FROM own_goals WHERE id = ? AND user_id = ?", goal_id, user_id)
