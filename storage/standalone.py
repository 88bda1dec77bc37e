"""Posts and timers that belong to a person or a server, and not to a table. Their owner's id is Discord's."""

from enum import StrEnum

from msgspec import Struct, field

from storage.database import Transaction
from storage.outbox import new_nonce

THE_BOT = 0
"""This owns the timers that are no person's and no server's."""


class StandalonePostKind(StrEnum):
    REMINDER = "reminder"
    DIGEST = "digest"
    QUEUE_CALL = "queue-call"
    CHALLENGE = "challenge"
    LIST_UPDATE = "list-update"
    LIST_REMOVAL = "list-removal"
    SEASON_CARD = "season-card"
    OLD_SEASON_CARD = "old-season-card"
    OLD_SEASON_QUESTION = "old-season-question"
    SEASON_QUESTION = "season-question"


class StandaloneTimerKind(StrEnum):
    DIGEST = "digest"
    LIST = "list"
    QUEUE = "queue"
    QUEUE_CALL = "queue-call"
    CHALLENGE_POST = "challenge-post"
    CHALLENGE_CLOSE = "challenge-close"
    SEASON = "season"
    ARCHIVE = "archive"


class StandalonePostRow(Struct, kw_only=True):
    id: int = 0
    owner_id: int
    nonce: str = field(default_factory=new_nonce)
    kind: StandalonePostKind
    body: bytes
    owed_at: float


class StandaloneTimerRow(Struct, kw_only=True):
    owner_id: int
    kind: StandaloneTimerKind
    due: float


async def add_post(tx: Transaction, row: StandalonePostRow) -> None:
    row.id = await tx.insert("standalone_posts", row)


async def posts_of(tx: Transaction, owner_id: int) -> list[StandalonePostRow]:
    """Return the owner's posts, in the order in which they are to go."""
    return await tx.all(StandalonePostRow, "SELECT * FROM standalone_posts WHERE owner_id = ? ORDER BY id", owner_id)


async def owners_owed(tx: Transaction) -> list[int]:
    return await tx.column(int, "SELECT owner_id FROM standalone_posts GROUP BY owner_id ORDER BY min(id)")


async def rewrite_post(tx: Transaction, post_id: int, body: bytes) -> None:
    await tx.run("UPDATE standalone_posts SET body = ? WHERE id = ?", body, post_id)


async def remove_post(tx: Transaction, post_id: int) -> None:
    await tx.run("DELETE FROM standalone_posts WHERE id = ?", post_id)


async def remove_posts(tx: Transaction, owner_id: int, kind: StandalonePostKind) -> None:
    await tx.run("DELETE FROM standalone_posts WHERE owner_id = ? AND kind = ?", owner_id, kind)


async def put_timer(tx: Transaction, row: StandaloneTimerRow) -> None:
    """Store the timer, in place of any of the same owner and kind."""
    await tx.insert("standalone_timers", row, replace=True)


async def earliest_timer(tx: Transaction) -> StandaloneTimerRow | None:
    return await tx.first(StandaloneTimerRow, "SELECT * FROM standalone_timers ORDER BY due LIMIT 1")


async def timer_due(tx: Transaction, owner_id: int, kind: StandaloneTimerKind) -> float | None:
    sql = "SELECT due FROM standalone_timers WHERE owner_id = ? AND kind = ?"
    return await tx.value(float, sql, owner_id, kind)


async def owners_with_timer(tx: Transaction, kind: StandaloneTimerKind) -> list[int]:
    return await tx.column(int, "SELECT owner_id FROM standalone_timers WHERE kind = ?", kind)


async def clear_timer(tx: Transaction, owner_id: int, kind: StandaloneTimerKind) -> None:
    await tx.run("DELETE FROM standalone_timers WHERE owner_id = ? AND kind = ?", owner_id, kind)
