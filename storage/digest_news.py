"""The news that is kept for a person's next daily digest."""

from msgspec import Struct

from storage.database import Transaction
from storage.timers import TimerKind


class NewsRow(Struct, kw_only=True):
    id: int = 0
    user_id: int
    table_id: int
    subject: TimerKind
    text: str


async def add(tx: Transaction, row: NewsRow) -> None:
    """Keep the news, in place of any from the same table in the same words."""
    await tx.insert("digest_news", row, replace=True)


async def of_user(tx: Transaction, user_id: int) -> list[NewsRow]:
    return await tx.all(NewsRow, "SELECT * FROM digest_news WHERE user_id = ? ORDER BY id", user_id)


async def remove(tx: Transaction, news_id: int) -> None:
    await tx.run("DELETE FROM digest_news WHERE id = ?", news_id)


async def clear(tx: Transaction, table_id: int, user_id: int | None = None) -> None:
    """Delete the news that is kept from a table. A user narrows that down."""
    await tx.run("DELETE FROM digest_news WHERE table_id = ? AND user_id = coalesce(?, user_id)", table_id, user_id)
