"""Which table someone means."""

from storage import table_rows
from tables.host import Sitting
from tables.table import Refused, Table


async def table_meant(sitting: Sitting, user_id: int, guild_id: int | None, channel_id: int) -> Table:
    """The channel's own table. Elsewhere, such as beside a locked thread, the asker's only one."""
    if row := await table_rows.latest_in(sitting.tx, channel_id):
        return await sitting.around(row)
    mine = [row for row in await table_rows.live_for(sitting.tx, user_id) if guild_id in (None, row.guild_id)]
    if len(mine) == 1:
        return await sitting.around(mine[0])
    if mine:
        raise Refused(f"You are at {len(mine)} tables. Use this in the thread of the one that you mean.")
    raise Refused("There is no game here. Use this in a game's thread, or open a table with /game new.")
