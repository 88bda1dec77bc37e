"""The outbox, as whoever carries posts sees it."""

from typing import NamedTuple

from storage import log, outbox
from tables.host import Host
from tables.posts import Post, decode_post
from tables.table import Table


class Parcel(NamedTuple):
    id: int
    nonce: str
    post: Post
    table: Table
    checkpoint: bytes | None


async def tables_owing(host: Host) -> list[int]:
    async with host.sitting() as sitting:
        return await outbox.tables_owing(sitting.tx)


async def next_parcel(host: Host, table_id: int) -> Parcel | None:
    async with host.sitting() as sitting:
        if not (row := await outbox.first(sitting.tx, table_id)):
            return None
        table, post = await sitting.table(table_id), decode_post(row.body)
        checkpoint = None if post.checkpoint is None else await log.checkpoint(table.tx, table_id, post.checkpoint)
        return Parcel(row.id, row.nonce, post, table, checkpoint)


async def delivered(host: Host, parcel: Parcel) -> None:
    async with host.sitting() as sitting:
        await outbox.remove(sitting.tx, parcel.id)


def post_afresh(table: Table) -> None:
    """For a channel that has lost its messages: owe it the lobby, or the position."""
    table.row.lobby_message_id = None
    if table.row.state is None:
        table.posts.append(Post(lobby=True))
    else:
        table.posts.append(Post(checkpoint=table.row.checkpoint, waiting=table.waiting))
