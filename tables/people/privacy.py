"""Forgetting a person, while other players' games stay whole."""

import logging

import msgspec

from storage import outbox, people, table_rows
from storage.database import Transaction
from storage.solo import plays
from storage.table_rows import TableRow
from storage.votes import GiveSeat
from tables.club.finding.invitations import forget_guest
from tables.club.queue.entries import erase_entries
from tables.club.seasons.entering import forget_entrant
from tables.host import Host, Session
from tables.posts import Announcement, Ballot, NewsPing, Notice, Post, decode_post, dm_recipient, encode_post
from tables.seats import seating
from tables.table import Table

log = logging.getLogger(__name__)

_PLAYS_AT_A_TIME = 250


async def forget(host: Host, user_id: int) -> None:
    """Take one table at a time, so that others' clicks get in between. If this is cut short, asking again ends it."""
    async with host.session() as session:
        rows = await table_rows.recent_for(session.tx, user_id)
    for earlier in rows:
        async with host.session() as session:
            if row := await table_rows.get(session.tx, earlier.id):
                await _forget_at(session, row, user_id)
    host.drafts.drop(user_id)
    await _forget_plays(host, user_id)
    async with host.session() as session:
        # The person may have sat down somewhere meanwhile.
        for row in await table_rows.recent_for(session.tx, user_id):
            await _forget_at(session, row, user_id)
        await forget_guest(session, user_id)
        await erase_entries(session, user_id)
        await forget_entrant(session, user_id)
        await _remove_from_posts(session.tx, user_id)
        await people.erase(session.tx, user_id)
    await host.database.scrub()


async def _forget_plays(host: Host, user_id: int) -> None:
    while True:
        async with host.session() as session:
            if not await plays.remove_some(session.tx, user_id, _PLAYS_AT_A_TIME):
                return


async def _forget_at(session: Session, row: TableRow, user_id: int) -> None:
    table = await session.table_for(row)
    if table.seat_of(user_id) is None:
        return
    if _is_theirs_alone(table, user_id):
        await session.delete(table)
        return
    if row.live:
        await seating.leave(table, user_id)
    # A game that is over keeps its seats, even if this leaving is what ended it.
    for seat in table.seats:
        if seat.user_id == user_id:
            seat.anonymise()


def _is_theirs_alone(table: Table, user_id: int) -> bool:
    """Return whether no other person has ever played at the table."""
    if any(seat.row.replaced for seat in table.seats):
        return False
    return all(seat.user_id == user_id or seat.belongs_to_computer for seat in table.seats)


async def _remove_from_posts(tx: Transaction, user_id: int) -> None:
    """Go through the whole outbox, because a post can name someone who has no seat at its table."""
    for row in await outbox.of_all_tables(tx):
        try:
            post = decode_post(row)
        except msgspec.DecodeError:
            log.warning("Table %s: a damaged post could not be cleared of a forgotten person", row.table_id)
            continue
        if _is_only_about(post, user_id):
            await outbox.remove(tx, row.id)
            continue
        if isinstance(post, Announcement) and user_id in post.notify:
            post.notify.remove(user_id)
        if isinstance(post, Notice) and post.organiser and post.organiser.user_id == user_id:
            post.event, post.organiser = post.unsigned, None
        if (body := encode_post(post)) != row.body:
            await outbox.rewrite(tx, row.id, body, row.aside)


def _is_only_about(post: Post, user_id: int) -> bool:
    if isinstance(post, Ballot) and isinstance(post.motion, GiveSeat):
        return post.motion.newcomer_id == user_id
    if isinstance(post, NewsPing):
        return post.user_id == user_id
    return dm_recipient(post) == user_id
