"""Remembers which set of commands was last published, so that a restart need not publish it again."""

from storage import meta
from tables.host import Host


async def is_synced(host: Host, digest: str) -> bool:
    async with host.session() as session:
        return await meta.get(session.tx, meta.COMMANDS) == digest


async def record_sync(host: Host, digest: str) -> None:
    async with host.session() as session:
        await meta.put(session.tx, meta.COMMANDS, digest)
