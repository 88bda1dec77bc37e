"""Where a table is played."""

from typing import NamedTuple

from storage import servers, table_rows
from tables.host import Session
from tables.table import Refused, Table


class Place(NamedTuple):
    guild_id: int | None
    channel_id: int
    parent_id: int | None = None
    """The channel that this one is a thread of."""
    new_thread: bool = False
    """The game gets a thread of its own under the channel."""
    message_id: int | None = None
    """The lobby's message, if that has been posted."""


async def check_place(session: Session, place: Place, seats: int) -> None:
    if place.guild_id is None and seats > 1:
        raise Refused("Nobody can join you in a DM. Play solo or with computers here, or open the table in a server.")
    allowed = (await servers.get(session.tx, place.guild_id)).channel_ids
    if allowed and place.channel_id not in allowed and place.parent_id not in allowed:
        raise Refused("This server keeps its games to these channels:", allowed)
    if not place.new_thread and (row := await table_rows.latest_in(session.tx, place.channel_id)) and row.live:
        raise Refused("A table is already open there. Finish it, close it with /game end, or use another channel.")


def settle_in(table: Table, place: Place) -> None:
    row = table.row
    row.guild_id, row.needs_thread = place.guild_id, place.new_thread
    row.lobby_channel_id, row.lobby_message_id = place.channel_id, place.message_id
    row.channel_id = (place.message_id or -table.id) if place.new_thread else place.channel_id
    row.parent_id = place.channel_id if place.new_thread else place.parent_id
