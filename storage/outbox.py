"""The posts that tables owe to Discord. A row is removed only after its post has arrived."""

import secrets
from enum import StrEnum

from msgspec import Struct, field

from storage.database import Transaction

_PHASE_MESSAGE = "SELECT * FROM phase_messages WHERE table_id = ? AND channel_id = ?"


class PostKind(StrEnum):
    TURN = "turn"
    NOTICE = "notice"
    BALLOT = "ballot"
    MOVED = "moved"
    CUT_OFF = "cut_off"
    REMINDER = "reminder"
    NEWS_PING = "news_ping"
    LOBBY = "lobby"


def new_nonce() -> str:
    """Return a random nonce, which neither a second database nor a restored one will repeat."""
    return secrets.token_hex(12)


class PostRow(Struct, kw_only=True):
    id: int = 0
    table_id: int
    nonce: str = field(default_factory=new_nonce)
    kind: PostKind
    aside: bool
    """The post goes elsewhere than the table's channel, and does not queue behind that channel's posts."""
    body: bytes
    owed_at: float


class PhaseMessageRow(Struct, kw_only=True):
    table_id: int
    channel_id: int
    message_id: int
    story: bytes


async def add(tx: Transaction, row: PostRow) -> None:
    await tx.store("posts", row)


async def first(tx: Transaction, table_id: int) -> PostRow | None:
    """Return the post that the table should send next."""
    return await tx.first(PostRow, "SELECT * FROM posts WHERE table_id = ? ORDER BY aside DESC, id LIMIT 1", table_id)


async def ids_owed(tx: Transaction, table_id: int) -> list[int]:
    return await tx.column(int, "SELECT id FROM posts WHERE table_id = ?", table_id)


async def get(tx: Transaction, post_id: int) -> PostRow | None:
    return await tx.first(PostRow, "SELECT * FROM posts WHERE id = ?", post_id)


async def after(tx: Transaction, row: PostRow) -> list[PostRow]:
    """Return the next few posts that queue behind this one for the table's channel."""
    sql = "SELECT * FROM posts WHERE table_id = ? AND id > ? AND NOT aside ORDER BY id LIMIT 20"
    return await tx.all(PostRow, sql, row.table_id, row.id)


async def of_table(tx: Transaction, table_id: int) -> list[PostRow]:
    return await tx.all(PostRow, "SELECT * FROM posts WHERE table_id = ? ORDER BY id", table_id)


async def of_all_tables(tx: Transaction) -> list[PostRow]:
    return await tx.all(PostRow, "SELECT * FROM posts ORDER BY id")


async def kinds_by_table(tx: Transaction) -> dict[int, set[str]]:
    """Return the kinds of post that each table owes. The table with the oldest post comes first."""
    kinds: dict[int, set[str]] = {}
    for table_id, kind in await tx.run("SELECT table_id, kind FROM posts ORDER BY id"):
        kinds.setdefault(table_id, set()).add(kind)
    return kinds


async def rewrite(tx: Transaction, post_id: int, body: bytes, aside: bool) -> None:
    await tx.run("UPDATE posts SET body = ?, aside = ? WHERE id = ?", body, aside, post_id)


async def remove(tx: Transaction, post_id: int) -> None:
    await tx.run("DELETE FROM posts WHERE id = ?", post_id)


async def remove_all_but_asides(tx: Transaction, table_id: int) -> None:
    await tx.run("DELETE FROM posts WHERE table_id = ? AND NOT aside", table_id)


async def phase_message(tx: Transaction, table_id: int, channel_id: int) -> PhaseMessageRow | None:
    """Return the message that turns are being added to, unless that was left behind in another channel."""
    return await tx.first(PhaseMessageRow, _PHASE_MESSAGE, table_id, channel_id)


def expect_phase_message(tx: Transaction, table_id: int, channel_id: int) -> None:
    tx.expect(_PHASE_MESSAGE, table_id, channel_id)


async def put_phase_message(tx: Transaction, row: PhaseMessageRow) -> None:
    await tx.store("phase_messages", row, replace=True)


async def remove_phase_message(tx: Transaction, table_id: int) -> None:
    await tx.run("DELETE FROM phase_messages WHERE table_id = ?", table_id)
