"""Each server's queue: its entries, and the matches that wait to be confirmed."""

from enum import StrEnum

from msgspec import Struct

from storage.database import Transaction


class QueueNews(StrEnum):
    MATCH = "match"
    ALONE = "alone"
    EXPIRED = "expired"
    MISSED = "missed"
    """The person did not confirm in time. Their ping warned them of this, so only their card tells it."""
    NO_CHANNEL = "no-channel"


class EntryRow(Struct, kw_only=True):
    guild_id: int
    user_id: int
    name: str
    handle: str
    terms: str
    channel_id: int
    """The game opens under this channel, unless the server has chosen one."""
    joined_at: float
    is_open: bool = True
    """A closed entry is kept only while it has news or a rest."""
    rests_until: float = 0
    """The person has turned a match down, and gets no other before this time."""
    offered_computers: bool = False
    match_id: int | None = None
    confirmed: bool = False
    confirm_by: float | None = None
    """This is set once the person has been told of their match."""
    news: QueueNews | None = None
    """The person has yet to be told this."""
    news_at: float = 0


class MatchRow(Struct, kw_only=True):
    guild_id: int
    match_id: int
    game: str
    pace: int


async def entry(tx: Transaction, guild_id: int, user_id: int) -> EntryRow | None:
    return await tx.first(EntryRow, "SELECT * FROM queue_entries WHERE guild_id = ? AND user_id = ?", guild_id, user_id)


async def entries_in(tx: Transaction, guild_id: int) -> list[EntryRow]:
    """Return the server's entries, oldest first."""
    return await tx.all(EntryRow, "SELECT * FROM queue_entries WHERE guild_id = ? ORDER BY joined_at", guild_id)


async def entries_of(tx: Transaction, user_id: int) -> list[EntryRow]:
    return await tx.all(EntryRow, "SELECT * FROM queue_entries WHERE user_id = ?", user_id)


async def put_entry(tx: Transaction, row: EntryRow) -> None:
    await tx.insert("queue_entries", row, replace=True)


async def remove_entry(tx: Transaction, row: EntryRow) -> None:
    await tx.run("DELETE FROM queue_entries WHERE guild_id = ? AND user_id = ?", row.guild_id, row.user_id)


async def add_match(tx: Transaction, row: MatchRow) -> None:
    await tx.insert("queue_matches", row)


async def match(tx: Transaction, guild_id: int, match_id: int) -> MatchRow | None:
    sql = "SELECT * FROM queue_matches WHERE guild_id = ? AND match_id = ?"
    return await tx.first(MatchRow, sql, guild_id, match_id)


async def matched(tx: Transaction, guild_id: int, match_id: int) -> list[EntryRow]:
    sql = "SELECT * FROM queue_entries WHERE guild_id = ? AND match_id = ? ORDER BY joined_at"
    return await tx.all(EntryRow, sql, guild_id, match_id)


async def remove_match(tx: Transaction, guild_id: int, match_id: int) -> None:
    """Remove the match, and put those of its entries that are left back in line."""
    await tx.run("DELETE FROM queue_matches WHERE guild_id = ? AND match_id = ?", guild_id, match_id)
    sql = """UPDATE queue_entries SET match_id = NULL, confirmed = 0, confirm_by = NULL, news = NULL
             WHERE guild_id = ? AND match_id = ?"""
    await tx.run(sql, guild_id, match_id)


async def clear(tx: Transaction, guild_id: int) -> None:
    for table in ("queue_entries", "queue_matches"):
        await tx.run(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)
