"""Keeping the place of an invitation's ping, so that it can be closed when it no longer asks anything."""

from storage import table_rows
from storage.club import invitations
from storage.club.invitations import InvitationRow
from tables.host import Host, Session
from tables.posts import LobbyUpdate
from tables.seats.lobby import pings_to_close
from tables.table import Table


async def note_sent(host: Host, table_id: int, guest_id: int, channel_id: int, message_id: int) -> None:
    async with host.session() as session:
        row = await table_rows.get(session.tx, table_id)
        if row is None:
            return
        table = await session.table_for(row)
        await _load_invitations(session, table)
        if invitation := table.invitation_of(guest_id):
            invitation.ping_channel_id, invitation.ping_message_id = channel_id, message_id
            await invitations.place_ping(session.tx, invitation.id, channel_id, message_id)
            # It may have been answered while it was on its way.
            if invitation in pings_to_close(table):
                table.posts.append(LobbyUpdate())


async def to_close(host: Host, snapshot: Table) -> list[InvitationRow]:
    async with host.session() as session:
        await _load_invitations(session, snapshot)
    return pings_to_close(snapshot)


async def _load_invitations(session: Session, table: Table) -> None:
    """A session reads them only for an open lobby."""
    table.invitations = await invitations.to_table(session.tx, table.id)


async def note_closed(host: Host, invitation: InvitationRow) -> None:
    async with host.session() as session:
        await invitations.place_ping(session.tx, invitation.id, None, None)
