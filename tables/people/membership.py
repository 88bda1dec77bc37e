"""What follows from Discord's word on a person: what they are called, and whether they are still in a server."""

from collections.abc import Iterable

from storage import names, people, plans, table_rows, votes
from storage.club import ratings
from storage.solo import challenge_servers
from storage.table_rows import Status
from storage.votes import GiveSeat
from tables.club.finding import kept_list
from tables.club.finding.invitations import forget_guest
from tables.club.queue.entries import erase_entry
from tables.club.seasons.entering import leave_season
from tables.durations import VOTE_LASTS
from tables.host import Session
from tables.notify.delivery import Outgoing
from tables.notify.roundups import OutgoingRoundup
from tables.posts import LobbyUpdate, Reminder
from tables.seats import seating
from tables.table import Person, Table

_PINGS_BEFORE_CHECKING = 2


def expect_check_in(session: Session, user_id: int, table_id: int) -> None:
    """Have what a click needs of its table, or else the person's servers, read along with their name."""
    if table_id:
        table_rows.expect(session.tx, table_id)
        plans.expect(session.tx, table_id)
        people.expect_at_table(session.tx, table_id, user_id)
    else:
        table_rows.expect_live_servers(session.tx, user_id)


async def refresh_name(session: Session, guild_id: int | None, person: Person) -> None:
    """Store what the person is called in a server. Call it before the session has loaded any table."""
    renamed_at = await names.refresh(session.tx, person.id, guild_id, person.name, person.handle)
    if not renamed_at:
        return
    await kept_list.note_change(session, guild_id)
    for row in await table_rows.live_for(session.tx, person.id):
        if row.id in renamed_at and row.status is Status.LOBBY:
            (await session.table_for(row)).posts.append(LobbyUpdate())


async def other_servers(session: Session, user_id: int, guild_id: int | None) -> list[int]:
    """Return the servers in which the person has a live seat, except the one that they are acting in."""
    return [server for server in await table_rows.live_servers(session.tx, user_id) if server != guild_id]


async def note_departure(session: Session, guild_id: int, user_id: int) -> None:
    """Open every seat that the person holds in a server that they have left, and take them off its board."""
    for row in await table_rows.live_for(session.tx, user_id):
        if row.guild_id == guild_id:
            await seating.leave(await session.table_for(row), user_id, deed="is no longer in this server")
    await forget_guest(session, user_id, guild_id)
    await erase_entry(session, guild_id, user_id)
    await leave_season(session, guild_id, user_id)
    await votes.clear_newcomer(session.tx, guild_id, user_id)
    await challenge_servers.leave_board(session.tx, guild_id, user_id)
    await ratings.unlist(session.tx, guild_id, user_id)


async def people_at(table: Table, besides: Iterable[int] = ()) -> list[int]:
    """Return the table's players, and the newcomers whom a vote could seat."""
    standing = await votes.standing(table.tx, table.id, table.now - VOTE_LASTS)
    newcomers = [motion.newcomer_id for motion, _ in standing if isinstance(motion, GiveSeat)]
    return [user_id for user_id in dict.fromkeys(table.users + newcomers) if user_id not in besides]


def doubted_servers(roundup: OutgoingRoundup) -> list[int]:
    """Return the servers where the person has been silent for so long that they may have gone."""
    silent_at = [entry.table for entry in roundup.waiting if entry.seat.pings_sent >= _PINGS_BEFORE_CHECKING]
    return [table.row.guild_id for table in silent_at if table.row.guild_id]


def doubted_player(outgoing: Outgoing) -> int | None:
    """Return the player whom a reminder is for, if they have been silent for so long that they may have gone."""
    post = outgoing.post
    if isinstance(post, Reminder) and post.pings_sent >= _PINGS_BEFORE_CHECKING:
        return outgoing.table.seats[post.seat].user_id
    return None
