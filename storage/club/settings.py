"""Each server's club channel and organiser role."""

from msgspec import Struct

from storage.database import Transaction


class ClubRow(Struct, kw_only=True):
    guild_id: int
    channel_id: int | None = None
    """The queue and seasons open their games in threads under this text channel."""
    organiser_role_id: int | None = None


async def get(tx: Transaction, guild_id: int) -> ClubRow:
    row = await tx.first(ClubRow, "SELECT * FROM club_settings WHERE guild_id = ?", guild_id)
    return row or ClubRow(guild_id=guild_id)


async def put(tx: Transaction, row: ClubRow) -> None:
    await tx.insert("club_settings", row, replace=True)
