"""Things to be done at a later time. Each query here walks an index, so idle tables cost nothing."""

from enum import StrEnum

from msgspec import Struct

from storage.database import Transaction


class Timer(StrEnum):
    TURN = "turn"
    """A reminder, or a turn's ping that was held over quiet hours."""
    IDLE = "idle"
    """A look at whether a lobby is stale, or a table silent."""
    INVITATION = "invitation"
    NEWS = "news"
    PAUSE = "pause"


class TimerRow(Struct, kw_only=True):
    table_id: int
    kind: Timer
    user_id: int
    due: float
    note: str


async def put(tx: Transaction, row: TimerRow) -> None:
    await tx.insert("timers", row, replace=True)


async def earliest(tx: Transaction) -> TimerRow | None:
    return await tx.first(TimerRow, "SELECT * FROM timers ORDER BY due LIMIT 1")


async def of_user(tx: Transaction, table_id: int, user_id: int) -> list[TimerRow]:
    return await tx.all(TimerRow, "SELECT * FROM timers WHERE table_id = ? AND user_id = ?", table_id, user_id)


async def clear(tx: Transaction, table_id: int, kind: Timer | None = None, user_id: int | None = None) -> None:
    sql = "DELETE FROM timers WHERE table_id = ? AND kind = coalesce(?, kind) AND user_id = coalesce(?, user_id)"
    await tx.run(sql, table_id, kind, user_id)
