"""Each server's settings."""

from datetime import timedelta
from enum import StrEnum

from msgspec import Struct

from storage.database import Transaction

_DEFAULT_PACE = timedelta(days=1).total_seconds()


class Voice(StrEnum):
    FULL = "full"
    STORY = "story"
    COMPACT = "compact"
    QUIET = "quiet"


class ServerRow(Struct, kw_only=True):
    guild_id: int
    channels: str = ""
    """These channels may hold games. Their ids have spaces between, and with none listed any channel may."""
    pace: float = _DEFAULT_PACE
    voice: Voice = Voice.STORY

    @property
    def channel_ids(self) -> list[int]:
        return [int(word) for word in self.channels.split()]


async def get(tx: Transaction, guild_id: int | None) -> ServerRow:
    """Return the server's settings. A DM, or a server that has set nothing, gets the defaults."""
    row = await tx.first(ServerRow, "SELECT * FROM servers WHERE guild_id = ?", guild_id)
    return row or ServerRow(guild_id=guild_id or 0)


async def put(tx: Transaction, row: ServerRow) -> None:
    await tx.insert("servers", row, replace=True)
