"""Where a table is played."""

from typing import NamedTuple

from storage import servers, table_rows
from storage.table_rows import Status
from tables.host import Session
from tables.refusals import InLobby, Refused
from tables.table import Table


class Place(NamedTuple):
    guild_id: int | None
    channel_id: int
    parent_id: int | None = None
    """If the channel is a thread, this is the channel that it hangs under."""
    new_thread: bool = False
    """The game gets a thread of its own under the channel."""
    message_id: int | None = None
    """This is the lobby's message, if that has been posted."""


async def check_place(session: Session, place: Place, people: int) -> None:
    """Refuse a place that cannot take a table for this many people."""
    if place.guild_id is None and people > 1:
        raise Refused("Nobody can join you in a DM. Play solo or with computers here, or open the table in a server.")
    server = await servers.get(session.tx, place.guild_id)
    allowed = server.channel_ids
    if allowed and place.channel_id not in allowed and place.parent_id not in allowed:
        raise Refused("This server keeps its games to these channels:", allowed)
    if place.new_thread:
        return
    occupant = await table_rows.latest_in(session.tx, place.channel_id)
    if occupant and occupant.live:
        reason = "A table is already open there. Finish it, close it with /game end, or use another channel."
        if occupant.status is Status.LOBBY:
            raise InLobby(reason, occupant.id)
        raise Refused(reason)


def set_place(table: Table, place: Place) -> None:
    row = table.row
    row.guild_id = place.guild_id
    row.lobby_channel_id = place.channel_id
    row.lobby_message_id = place.message_id
    row.needs_thread = place.new_thread
    if place.new_thread:
        # A thread takes the id of its lobby's message. Until that is posted, a negative id keeps the table's place.
        row.channel_id = place.message_id or -table.id
        row.parent_id = place.channel_id
    else:
        row.channel_id = place.channel_id
        row.parent_id = place.parent_id
