"""Which tables an organiser reaches. They get no view of a game, so nothing here can show a secret or make a move."""

from typing import NamedTuple

from storage import table_rows
from storage.club import table_lists
from storage.table_rows import Status, TableRow
from tables.club.finding.listing import Viewer
from tables.club.settings import Member, check_organiser
from tables.host import Session
from tables.refusals import Refused
from tables.table import Table
from tables.table_lookup import row_numbered


class Organiser(NamedTuple):
    """This is whoever claims to be an organiser. Each way to a table checks that they are one."""

    member: Member
    viewer: Viewer


async def running_rows(session: Session, organiser: Organiser) -> list[TableRow]:
    """Return the games under way in the organiser's server: their own, and those in channels that they can see."""
    await check_organiser(session, organiser.member)
    viewer = organiser.viewer
    rows = []
    for live in await table_lists.live_tables(session.tx, viewer.guild_id, viewer.user_id):
        is_seen = live.is_own or viewer.can_see(live.lobby_channel_id, live.parent_id)
        if live.status is Status.PLAYING and is_seen and (row := await table_rows.get(session.tx, live.id)):
            rows.append(row)
    return rows


def _reaches(viewer: Viewer, table: Table) -> bool:
    row = table.row
    if row.guild_id != viewer.guild_id:
        return False
    return viewer.user_id in table.users or viewer.can_see(row.lobby_channel_id, row.parent_id)


async def table_named(session: Session, organiser: Organiser, named: str, channel_id: int = 0) -> Table:
    """Return the game that is named by its number, or else the one in the channel."""
    await check_organiser(session, organiser.member)
    if named:
        row = await row_numbered(session, named)
    else:
        row = await table_rows.latest_in(session.tx, channel_id)
        if row is None:
            raise Refused("There is no game here. Use this in a game's thread, or name the table.")
    table = await session.table_for(row) if row else None
    if table is None or not _reaches(organiser.viewer, table):
        raise Refused("This server has no such table in a channel that you can see. /organise tables lists them.")
    if table.row.status is Status.LOBBY:
        raise Refused("That game has not started. A lobby that nobody uses closes by itself.")
    table.check_live()
    return table
