"""Things to be done at a later time. Each query here walks an index, so idle tables cost nothing."""

from enum import StrEnum

from msgspec import Struct

from storage.database import Transaction


class TimerKind(StrEnum):
    TURN = "turn"
    """It sends a reminder, or a turn's ping that was held over quiet hours."""
    IDLE = "idle"
    """It checks whether a lobby has gone stale or a game has fallen silent."""
    INVITATION = "invitation"
    """It sends an invitation to plan ahead that was held over quiet hours."""
    GUEST = "guest"
    """It sends a held invitation to take a seat."""
    PAUSE = "pause"
    """It sends the held news that the table has lost its channel."""
    NEWS = "news"
    """It sends any other held news."""
    FOLLOW_UP = "follow_up"
    """It reminds a player of an open seat, a vote or a lobby that can start."""


class TimerRow(Struct, kw_only=True):
    table_id: int
    kind: TimerKind
    user_id: int
    """This is 0 if the timer is for the whole table."""
    due: float
    note: str
    """This is the text of the held news."""


async def put(tx: Transaction, row: TimerRow) -> None:
    """Store the timer, in place of any of the same table, kind and user."""
    await tx.store("timers", row, replace=True)


async def earliest(tx: Transaction) -> TimerRow | None:
    return await tx.first(TimerRow, "SELECT * FROM timers ORDER BY due LIMIT 1")


async def of_user(tx: Transaction, table_id: int, user_id: int) -> list[TimerRow]:
    return await tx.all(TimerRow, "SELECT * FROM timers WHERE table_id = ? AND user_id = ?", table_id, user_id)


async def clear(tx: Transaction, table_id: int, kind: TimerKind | None = None, user_id: int | None = None) -> None:
    """Delete a table's timers. A kind or a user narrows that down."""
    sql = "DELETE FROM timers WHERE table_id = ? AND kind = coalesce(?, kind) AND user_id = coalesce(?, user_id)"
    await tx.run(sql, table_id, kind, user_id)
