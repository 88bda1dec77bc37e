"""Posts owed to Discord. A row is removed only after its post has arrived."""

import secrets

from msgspec import Struct, field

from storage.database import Transaction


class PostRow(Struct, kw_only=True):
    id: int = 0
    table_id: int
    nonce: str = field(default_factory=lambda: secrets.token_hex(12))
    """Random, so that it is not repeated by a second database or a restored one."""
    aside: bool = False
    """It goes elsewhere than the table's channel, and does not queue behind that channel's posts."""
    body: bytes


async def add(tx: Transaction, row: PostRow) -> None:
    row.id = await tx.insert("posts", row)


async def first(tx: Transaction, table_id: int) -> PostRow | None:
    return await tx.first(PostRow, "SELECT * FROM posts WHERE table_id = ? ORDER BY aside DESC, id LIMIT 1", table_id)


async def of_table(tx: Transaction, table_id: int) -> list[PostRow]:
    return await tx.all(PostRow, "SELECT * FROM posts WHERE table_id = ? ORDER BY id", table_id)


async def mentioning(tx: Transaction, user_id: int) -> list[PostRow]:
    return await tx.all(PostRow, "SELECT * FROM posts WHERE instr(CAST(body AS TEXT), ?)", str(user_id))


async def rewrite(tx: Transaction, post_id: int, body: bytes, aside: bool) -> None:
    await tx.run("UPDATE posts SET body = ?, aside = ? WHERE id = ?", body, aside, post_id)


async def remove(tx: Transaction, post_id: int) -> None:
    await tx.run("DELETE FROM posts WHERE id = ?", post_id)


async def bodies(tx: Transaction) -> list[tuple[int, bytes]]:
    """Each with its table."""
    return [(row[0], row[1]) for row in await tx.run("SELECT table_id, body FROM posts ORDER BY id")]
