"""Which table someone means."""

import re

from engine.wording import quoted
from storage import table_rows
from tables.host import Session
from tables.table import Refused, Table


def within_reach(table: Table, user_id: int, channel_id: int, moderator: bool) -> bool:
    """Players reach their table from anywhere, and others only where it is played."""
    row = table.row
    # A thread that does not hang from a lobby may be private, so from its parent only a moderator reaches it.
    outside = row.parent_id if moderator else row.lobby_channel_id
    return table.seat_of(user_id) is not None or channel_id in (row.channel_id, outside)


async def table_meant(
    session: Session, user_id: int, guild_id: int | None, channel_id: int, named: str = "", moderator: bool = False
) -> Table:
    """The one named by number, or the channel's own. Elsewhere, as beside a locked thread, the asker's only one."""
    if named:
        number = re.search(r"(?:^|#)([0-9]{1,12})\b", named.strip())
        row = await table_rows.get(session.tx, int(number[1])) if number else None
        table = await session.table_for(row) if row else None
        if not table or not within_reach(table, user_id, channel_id, moderator):
            raise Refused(f"You have no table {quoted(named)}. /games lists yours.")
        return table
    if row := await table_rows.latest_in(session.tx, channel_id):
        return await session.table_for(row)
    mine = [
        row for row in await table_rows.live_for(session.tx, user_id) if guild_id in (None, row.guild_id) or row.cut_off
    ]
    if len(mine) == 1:
        return await session.table_for(mine[0])
    if mine:
        raise Refused(f"You are at {len(mine)} tables. Use this in the right thread, or name the table.")
    raise Refused("There is no game here. Use this in a game's thread, or open a table with /game new.")
