"""Finding the table that someone means."""

import re

from engine.notation import unquoted
from engine.wording import quoted
from storage import table_rows
from storage.table_rows import TableRow
from tables.host import Session
from tables.refusals import NoTable, Refused
from tables.table import Table

_TABLE_NUMBER = re.compile(r"(?:^|#)([0-9]{1,12})\b")


def within_reach(table: Table, user_id: int, channel_id: int, moderator: bool) -> bool:
    """Players reach their table from anywhere, and others only where it is played."""
    if table.seat_of(user_id) is not None or channel_id == table.row.channel_id:
        return True
    # A thread that does not hang from a lobby may be private, so from its parent only a moderator reaches it.
    if moderator:
        return channel_id == table.row.parent_id
    return channel_id == table.row.lobby_channel_id


async def find_table(
    session: Session, user_id: int, guild_id: int | None, channel_id: int, named: str = "", moderator: bool = False
) -> Table:
    """Return the table that is named by its number, or else the channel's table, or else the user's only one."""
    if named:
        table = await _table_numbered(session, named)
        if table is None or not within_reach(table, user_id, channel_id, moderator):
            raise Refused(f"You have no table {quoted(named)}. /games lists yours.")
        return table
    row = await table_rows.latest_in(session.tx, channel_id)
    if row:
        return await session.table_for(row)
    return await _only_table(session, user_id, guild_id)


async def has_a_table(session: Session, channel_id: int) -> bool:
    """Tell whether a game is played in the channel, or has been."""
    return await table_rows.latest_in(session.tx, channel_id) is not None


async def row_numbered(session: Session, text: str) -> TableRow | None:
    number = _TABLE_NUMBER.search(unquoted(text))
    if number is None:
        return None
    return await table_rows.get(session.tx, int(number[1]))


async def _table_numbered(session: Session, text: str) -> Table | None:
    row = await row_numbered(session, text)
    if row is None:
        return None
    return await session.table_for(row)


async def _only_table(session: Session, user_id: int, guild_id: int | None) -> Table:
    """Return the user's one live table in this server. In a DM all count, and a cut-off table counts anywhere."""
    rows = await table_rows.live_for(session.tx, user_id)
    if guild_id is not None:
        rows = [row for row in rows if row.guild_id == guild_id or row.cut_off]
    if not rows:
        raise NoTable
    if len(rows) > 1:
        raise Refused(f"You are at {len(rows)} tables. Use this in the game's thread. /games leads to each.")
    return await session.table_for(rows[0])
