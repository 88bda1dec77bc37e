"""Which tables an organiser reaches. They get no view of a game, so nothing here can show a secret or make a move."""

from collections.abc import Callable
from typing import NamedTuple

from storage import table_rows
from storage.table_rows import Status, TableRow
from tables.club.settings import Member, check_organiser
from tables.host import Session
from tables.table import Person, Refused, Table
from tables.table_lookup import row_numbered


class Organiser(NamedTuple):
    """This is whoever claims to be an organiser. Each way to a table checks that they are one."""

    person: Person
    member: Member
    can_see: Callable[[TableRow], bool]
    """This tells whether Discord lets them into the table's channel."""

    def reaches(self, row: TableRow) -> bool:
        return row.guild_id == self.member.guild_id and self.can_see(row)


async def running_rows(session: Session, organiser: Organiser) -> list[TableRow]:
    """Return the games under way in the organiser's server, in channels that they can see."""
    await check_organiser(session, organiser.member)
    rows = await table_rows.live_under(session.tx, organiser.member.guild_id)
    return [row for row in rows if row.status is Status.PLAYING and organiser.reaches(row)]


async def table_named(session: Session, organiser: Organiser, named: str, channel_id: int = 0) -> Table:
    """Return the game that is named by its number, or else the one in the channel."""
    await check_organiser(session, organiser.member)
    if named:
        row = await row_numbered(session, named)
    else:
        row = await table_rows.latest_in(session.tx, channel_id)
        if row is None:
            raise Refused("There is no game here. Use this in a game's thread, or name the table.")
    if row is None or not organiser.reaches(row):
        raise Refused("This server has no such table in a channel that you can see. /organise tables lists them.")
    if row.status is Status.LOBBY:
        raise Refused("That game has not started. A lobby that nobody uses closes by itself.")
    table = await session.table_for(row)
    table.check_live()
    return table
