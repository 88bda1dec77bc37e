"""Each server's settings."""

from enum import StrEnum

from msgspec import Struct

from storage.database import Transaction


class Voice(StrEnum):
    FULL = "full"
    COMPACT = "compact"
    QUIET = "quiet"


class ServerRow(Struct, kw_only=True):
    guild_id: int
    channels: str = ""
    """The ids of those that may hold games, with spaces between. Empty means any."""
    pace: float = 86400
    voice: Voice = Voice.FULL

    @property
    def channel_ids(self) -> list[int]:
        return [int(word) for word in self.channels.split()]


async def get(tx: Transaction, guild_id: int | None) -> ServerRow:
    """The defaults for a DM, or a server that has set nothing."""
    row = await tx.first(ServerRow, "SELECT * FROM servers WHERE guild_id = ?", guild_id)
    return row or ServerRow(guild_id=guild_id or 0)


async def put(tx: Transaction, row: ServerRow) -> None:
    await tx.insert("servers", row, replace=True)
