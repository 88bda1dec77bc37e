"""The one message that names every table which waits on a person: their reminder, or their daily digest.

Each seat keeps its own timer, so each table's pace holds. The first to fire owes the person a roundup. What that names
is settled just before it goes, and once it has arrived every table in it counts as reminded.
"""

from math import inf
from typing import NamedTuple

from storage import digest_news, people, standalone, table_rows, timers
from storage.digest_news import NewsRow
from storage.people import PersonRow
from storage.standalone import StandaloneTimerKind
from storage.timers import TimerKind
from tables.durations import DIGESTS_APART
from tables.host import Host, Session
from tables.notify.digest import schedule_digest
from tables.notify.reaching import note_dms_closed
from tables.notify.standalone import OwedPost, posts_owed
from tables.parsing.zones import next_awake
from tables.play.requests import Request, request_of
from tables.seat import Seat
from tables.seats.lobby import awaits_answer, has_left_lobby
from tables.seats.lost_channels import Loss, cut_off
from tables.standalone_posts import Digest, PersonalReminder, encode_standalone
from tables.table import Table
from tables.waiting import next_reminder, reminder_gap, schedule_reminder


class Waiting(NamedTuple):
    table: Table
    seat: Seat
    request: Request
    is_due: bool
    """The table's own reminder has fallen due."""


class News(NamedTuple):
    table: Table
    row: NewsRow


class OutgoingRoundup(NamedTuple):
    owed: OwedPost[PersonalReminder | Digest]
    by_dm: bool
    waiting: list[Waiting]
    """The table that has waited longest comes first."""
    news: list[News]

    @property
    def user_id(self) -> int:
        return self.owed.owner_id

    @property
    def is_digest(self) -> bool:
        return isinstance(self.owed.post, Digest)

    @property
    def place(self) -> Table | None:
        """Return the table in whose channel the roundup goes, unless it goes by DM or all have refused it."""
        if self.by_dm:
            return None
        tables = [entry.table for entry in self.waiting] + [entry.table for entry in self.news]
        return next((table for table in tables if channel_of(table) not in self.owed.post.refused_in), None)


def channel_of(table: Table) -> int:
    if table.row.fallback_channel_id:
        return table.row.fallback_channel_id
    return table.row.lobby_channel_id if table.row.needs_thread else table.row.channel_id


async def owe_roundup(session: Session, user_id: int, post: PersonalReminder | Digest) -> None:
    """Owe the post, unless one like it is still on its way."""
    for owed in await posts_owed(session, user_id):
        if isinstance(owed.post, type(post)) and owed.post.guild_id == post.guild_id:
            return
    await session.owe(user_id, post)


async def owe_digests(session: Session, user_id: int) -> None:
    """Owe a digest for each of the person's servers, and set tomorrow's timer. One that goes by DM stands for all."""
    await schedule_digest(session, await people.get(session.tx, user_id), session.now)
    guild_ids = [row.guild_id for row in await table_rows.live_for(session.tx, user_id)]
    guild_ids += [entry.table.row.guild_id for entry in await _news_for(session, user_id)]
    for guild_id in dict.fromkeys(guild_ids):
        await owe_roundup(session, user_id, Digest(guild_id=guild_id))


async def prepare(session: Session, owed: OwedPost[PersonalReminder | Digest]) -> OutgoingRoundup | None:
    """Settle what the roundup names and where it goes. If it is not to go now, it is removed and timers take over."""
    person = await people.get(session.tx, owed.owner_id)
    by_dm = person.takes_dms and not owed.post.dm_refused
    roundup = OutgoingRoundup(owed, by_dm, waiting=[], news=[])
    for table in await _tables_covered(session, roundup):
        if entry := await _waiting_at(table, person):
            roundup.waiting.append(entry)
    roundup.waiting.sort(key=lambda entry: (not entry.request.is_turn, entry.request.since))
    if roundup.is_digest:
        roundup.news.extend(
            entry for entry in await _news_for(session, person.user_id) if _covers(roundup, entry.table)
        )

    awake_at = next_awake(person, session.now)
    if not _is_wanted(roundup, person, session.now) or awake_at > session.now:
        await standalone.remove_post(session.tx, owed.id)
        await _restore_timers(session, roundup)
        if roundup.is_digest and _is_wanted(roundup, person, session.now):
            await session.set_timer(person.user_id, StandaloneTimerKind.DIGEST, awake_at)
        return None
    if not by_dm and roundup.place is None:
        await _settle(session, roundup)
        return None
    return roundup


def _covers(roundup: OutgoingRoundup, table: Table) -> bool:
    return roundup.by_dm or table.row.guild_id == roundup.owed.post.guild_id


async def _tables_covered(session: Session, roundup: OutgoingRoundup) -> list[Table]:
    return [table for table in await session.tables_of(roundup.user_id) if _covers(roundup, table)]


async def _waiting_at(table: Table, person: PersonRow) -> Waiting | None:
    """Return what the table asks of the person, unless that is nothing or they have snoozed it."""
    seat = table.seats[table.own_seat(person.user_id)]
    if (seat.row.snoozed_until or person.snoozed_until) > table.now:
        return None
    request = await request_of(table, person.user_id)
    if request is None:
        return None
    return Waiting(table, seat, request, await _is_due(table, seat, person))


async def _is_due(table: Table, seat: Seat, person: PersonRow) -> bool:
    """Return whether the seat's timer has fired, or is about to. A turn's first ping is the table's own to send."""
    if not seat.is_waited_on or not seat.pings_sent or next_reminder(table, seat, person) is None:
        return False
    return (await _timer_of(table, seat) or -inf) <= table.now


async def _timer_of(table: Table, seat: Seat) -> float | None:
    pending = await timers.of_user(table.tx, table.id, seat.user_id or 0)
    return next((timer.due for timer in pending if timer.kind is TimerKind.TURN), None)


async def _news_for(session: Session, user_id: int) -> list[News]:
    """Return the news that was kept for the digest, and drop any of a pause that is over or a lobby that was left."""
    news = []
    for row in await digest_news.of_user(session.tx, user_id):
        table = await session.table(row.table_id)
        pause_is_over = row.subject is TimerKind.PAUSE and not table.row.cut_off
        is_answered = row.subject is TimerKind.GUEST and not awaits_answer(table, user_id)
        if pause_is_over or is_answered or has_left_lobby(table, user_id):
            await digest_news.remove(session.tx, row.id)
        else:
            news.append(News(table, row))
    return news


def _is_wanted(roundup: OutgoingRoundup, person: PersonRow, now: float) -> bool:
    if person.away_until > now:
        return False
    if roundup.is_digest:
        return person.digest_at is not None and bool(roundup.waiting or roundup.news)
    return any(entry.is_due for entry in roundup.waiting)


async def _restore_timers(session: Session, roundup: OutgoingRoundup) -> None:
    """Set a timer for each seat whose last one has fired, so that no reminder is lost with the post."""
    for table in await _tables_covered(session, roundup):
        seat = table.seats[table.own_seat(roundup.user_id)]
        if seat.pings_sent and await _timer_of(table, seat) is None:
            await schedule_reminder(table, seat)


async def delivered(host: Host, roundup: OutgoingRoundup) -> None:
    async with host.session() as session:
        await _settle(session, roundup)


async def _settle(session: Session, roundup: OutgoingRoundup) -> None:
    """Take the roundup out of the outbox, and start the wait for the next one at each table that it named."""
    person = await people.get(session.tx, roundup.user_id)
    await standalone.remove_post(session.tx, roundup.owed.id)
    tables = {table.id: table for table in await session.tables_of(person.user_id)}
    for entry in roundup.waiting:
        table = tables.get(entry.table.id)
        if table and table.seats[entry.seat.number].revision == entry.seat.revision:
            await _note_reminder(table, table.seats[entry.seat.number], person, entry.is_due)
    await _restore_timers(session, roundup)
    if roundup.is_digest:
        for news in roundup.news:
            await digest_news.remove(session.tx, news.row.id)
        if roundup.by_dm:
            await standalone.remove_posts(session.tx, person.user_id, Digest.kind)
        await schedule_digest(session, person, session.now + DIGESTS_APART)


async def _note_reminder(table: Table, seat: Seat, person: PersonRow, was_due: bool) -> None:
    """A table that is named early in its gap begins that gap again, so a fast table does not slow the others down."""
    was_snoozed_meanwhile = (seat.row.snoozed_until or 0) > table.now
    if not seat.is_waited_on or was_snoozed_meanwhile:
        return
    if person.digest_at is not None:
        seat.note_ping(table.now)
    elif seat.pings_sent:
        if was_due or table.now - seat.row.called_at >= reminder_gap(table, seat, person) / 2:
            seat.note_ping(table.now)
        else:
            seat.note_early_reminder(table.now)
        await schedule_reminder(table, seat)


async def dm_refused(host: Host, roundup: OutgoingRoundup, for_good: bool) -> None:
    """Turn a refused DM back to the servers. `for_good` means that the person has closed their DMs."""
    async with host.session() as session:
        if for_good:
            await note_dms_closed(session.tx, roundup.user_id)
        for owed in await posts_owed(session, roundup.user_id):
            if isinstance(owed.post, PersonalReminder | Digest):
                owed.post.dm_refused = True
                await standalone.rewrite_post(session.tx, owed.id, encode_standalone(owed.post))


async def channel_refused(host: Host, roundup: OutgoingRoundup, loss: Loss | None) -> None:
    """Have the roundup try its next table's channel. A loss also cuts the table off, unless it has moved meanwhile."""
    place, post = roundup.place, roundup.owed.post
    assert place is not None
    post.refused_in.append(channel_of(place))
    async with host.session() as session:
        await standalone.rewrite_post(session.tx, roundup.owed.id, encode_standalone(post))
        row = await table_rows.get(session.tx, place.id)
        if loss and row and row.live and row.channel_id == channel_of(place):
            await cut_off(await session.table_for(row), loss)
