"""The outbox of people and servers. As with a table's, a post stays in it until it has arrived."""

from typing import Generic, NamedTuple, TypeVar

from storage import standalone
from tables.host import Host, Session
from tables.standalone_posts import StandalonePost, decode_standalone

Post = TypeVar("Post", bound=StandalonePost, covariant=True)


class OwedPost(NamedTuple, Generic[Post]):
    id: int
    owner_id: int
    nonce: str
    post: Post


async def owners_owed(host: Host) -> list[int]:
    async with host.session() as session:
        return await standalone.owners_owed(session.tx)


async def posts_owed(session: Session, owner_id: int) -> list[OwedPost[StandalonePost]]:
    """Return the owner's posts, in the order in which they are to go."""
    rows = await standalone.posts_of(session.tx, owner_id)
    return [OwedPost(row.id, owner_id, row.nonce, decode_standalone(row)) for row in rows]
