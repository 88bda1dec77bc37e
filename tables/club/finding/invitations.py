"""Inviting people to a lobby, and their answers. The ping is the table's, so it is routed as its other news is."""

from collections.abc import Sequence

from engine import AnyGame
from storage import people, timers
from storage.club import invitations
from storage.club.invitations import Answer, InvitationRow, PingStatus
from storage.table_rows import Status
from storage.timers import TimerKind
from tables.club.finding import pestering
from tables.club.settings import Member
from tables.host import Session
from tables.posts import LobbyUpdate, NewsPing
from tables.refusals import Refused
from tables.seats import lobby
from tables.seats.places import Place
from tables.table import Person, Table

MOST_GUESTS = 8
_INVITED = "You are invited to this table. Press Join in its lobby, or answer in /tables."
_DECLINED = "A player whom you invited has declined. Invite in the lobby asks someone else."


def seats_for(game: AnyGame, guests: int, computers: int) -> int:
    """Return the seats that a host, their guests and the computers take, or all that the game has."""
    return min(1 + guests + computers, game.seats[-1])


def check_guest_list(place: Place, seats: int, computers: int, guests: int) -> None:
    """Refuse a new table that is meant for guests, if none could join it. This needs no transaction."""
    if place.guild_id is None:
        raise Refused("Nobody can join you in a DM. Invite people in a server.")
    if not guests:
        raise Refused("A private table is for those whom you invite. Name them with the option invite.")
    if seats - computers < 2:
        raise Refused("That leaves no seat for anyone whom you invite. Ask for more seats, or fewer computers.")


async def invite(session: Session, table: Table, inviter: Member, guests: Sequence[Person]) -> list[Person]:
    """Invite all the guests or none. Return those who are invited without a ping."""
    check_inviter(table, inviter)
    unpinged = []
    for guest in guests:
        await _check_guest(table, inviter.user_id, guest)
        is_pinged = await pestering.may_ping(session, inviter.guild_id, inviter.user_id, guest.id)
        row = InvitationRow(
            guild_id=inviter.guild_id,
            table_id=table.id,
            inviter_id=inviter.user_id,
            guest_id=guest.id,
            invited_at=table.now,
            ping=PingStatus.OWED if is_pinged else PingStatus.WITHHELD,
        )
        await invitations.add(table.tx, row)
        table.invitations.append(row)
        if is_pinged:
            channel_id = table.row.fallback_channel_id
            table.posts.append(
                NewsPing(user_id=guest.id, subject=TimerKind.GUEST, text=_INVITED, channel_id=channel_id)
            )
        else:
            unpinged.append(guest)
    table.row.active_at = table.now
    return unpinged


def check_inviter(table: Table, inviter: Member) -> None:
    if table.row.guild_id != inviter.guild_id:
        raise Refused("That table is not in this server. Invite people where it is played.")
    if table.row.status is not Status.LOBBY:
        raise Refused("People are invited to a lobby. For an open seat in a game, use /game replace.")
    if table.seat_of(inviter.user_id) is None:
        raise Refused("Only a table's players can invite others to it. Press Join first.")
    if table.row.private and inviter.user_id != table.row.host_id:
        raise Refused("Only the host invites people to a private table.")
    if len(table.seats) == table.row.capacity:
        raise Refused(f"All {table.row.capacity} seats are taken, so nobody could accept.")


async def _check_guest(table: Table, inviter_id: int, guest: Person) -> None:
    if guest.id == inviter_id:
        raise Refused("You need not invite yourself. Name only the others.")
    if table.seat_of(guest.id) is not None:
        raise Refused(f"{guest.name} already has a seat at this table.")
    if table.invitation_of(guest.id):
        raise Refused(f"{guest.name} has been invited to this table already, and is asked only once.")
    if len(table.invitations) >= MOST_GUESTS:
        raise Refused(f"At most {MOST_GUESTS} people can be invited to one table.")
    await pestering.check_welcome(table.tx, inviter_id, guest, table.now)


def _own_invitation(table: Table, user_id: int) -> InvitationRow:
    if table.row.status is not Status.LOBBY:
        raise Refused("That invitation is over, because its lobby has closed. /tables lists the open ones.")
    invitation = table.invitation_of(user_id)
    if invitation is None:
        raise Refused("That invitation is for someone else. /tables lists the tables that you can join.")
    return invitation


def check_invited(table: Table, user_id: int) -> None:
    if table.seat_of(user_id) is None:
        _own_invitation(table, user_id)


async def accept(table: Table, guest: Person) -> None:
    """Seat the guest. A second press changes nothing."""
    if table.seat_of(guest.id) is not None:
        return
    _own_invitation(table, guest.id)
    await lobby.take_seat(table, guest)
    table.posts.append(LobbyUpdate())


async def decline(table: Table, user_id: int) -> None:
    """Whoever invited the guest is told, but only of a first answer."""
    invitation = _own_invitation(table, user_id)
    if table.seat_of(user_id) is not None:
        raise Refused("You have a seat at that table. To give it up, press Leave in its lobby.")
    is_first_answer = invitation.answer is Answer.NONE
    invitation.answer = Answer.DECLINED
    await invitations.update(table.tx, invitation)
    table.posts.append(LobbyUpdate())
    has_room = len(table.seats) < table.row.capacity
    if is_first_answer and has_room and table.seat_of(invitation.inviter_id) is not None:
        lobby.ping_in_lobby(table, invitation.inviter_id, _DECLINED)


async def set_refusing(session: Session, user_id: int, refusing: bool) -> None:
    """Refuse all invitations, in every server, or take them again. Refusing declines those that are open."""
    person = await people.get(session.tx, user_id)
    person.refuses_invitations = refusing
    await people.put(session.tx, person)
    if refusing:
        for table in await _lobbies_awaiting(session, user_id):
            await decline(table, user_id)


async def reroute_pings(session: Session, user_id: int) -> None:
    """Look again at the pings that are held for the person, because their settings have changed."""
    for table in await _lobbies_awaiting(session, user_id):
        for timer in await timers.of_user(table.tx, table.id, user_id):
            await table.set_timer(timer.kind, table.now, user_id, timer.note)


async def forget_guest(session: Session, user_id: int, guild_id: int | None = None) -> None:
    """Take the person off the lobbies that await them, in a server that they have left or else in all."""
    for invitation in await invitations.to_open_lobbies(session.tx, user_id):
        if invitation.table_id and guild_id in (None, invitation.guild_id):
            (await session.table(invitation.table_id)).posts.append(LobbyUpdate())
    if guild_id:
        await invitations.remove_guest(session.tx, user_id, guild_id)


async def _lobbies_awaiting(session: Session, user_id: int) -> list[Table]:
    rows = await invitations.to_open_lobbies(session.tx, user_id)
    return [await session.table(row.table_id) for row in rows if row.table_id and row.answer is Answer.NONE]


async def forget_server(session: Session, guild_id: int) -> None:
    await invitations.remove_server(session.tx, guild_id)
