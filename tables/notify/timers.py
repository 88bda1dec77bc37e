"""Firing the timers that have fallen due."""

import logging

from storage import standalone, timers
from storage.standalone import StandaloneTimerKind, StandaloneTimerRow
from storage.timers import TimerKind, TimerRow
from tables.club.finding import kept_list
from tables.club.queue.upkeep import owe_calls, update_on_timer
from tables.club.seasons.rounds import run_season
from tables.durations import HOUR, IDLE_GRACE, LATE_TIMER
from tables.host import Host, Session
from tables.notify.follow_ups import follow_up
from tables.notify.roundups import owe_digests, owe_roundup
from tables.play.finishing import archive_earlier_games
from tables.posts import NewsPing
from tables.seats.pausing import check_idle
from tables.solo.challenges.servers import owe_todays_post
from tables.solo.challenges.tries import close_due
from tables.standalone_posts import PersonalReminder
from tables.table import Table
from tables.waiting import remind

log = logging.getLogger(__name__)


async def fire_due(host: Host) -> float | None:
    """Fire every timer that is due, and return when the next one is.

    Each fires in a transaction of its own, so that clicks get in between.
    """
    while True:
        timer = None
        try:
            async with host.session() as session:
                timer = await _earliest(session)
                if timer is None:
                    return None
                if timer.due > session.now:
                    return timer.due
                if isinstance(timer, TimerRow):
                    await _fire_at_table(session, timer)
                else:
                    await _fire_standalone(session, timer)
        except Exception:
            if timer is None:
                raise
            await _put_off(host, timer)


async def _earliest(session: Session) -> TimerRow | StandaloneTimerRow | None:
    firsts = [await timers.earliest(session.tx), await standalone.earliest_timer(session.tx)]
    return min((timer for timer in firsts if timer), key=lambda timer: timer.due, default=None)


async def _fire_standalone(session: Session, timer: StandaloneTimerRow) -> None:
    await standalone.clear_timer(session.tx, timer.owner_id, timer.kind)
    match timer.kind:
        case StandaloneTimerKind.DIGEST:
            await owe_digests(session, timer.owner_id)
        case StandaloneTimerKind.LIST:
            await kept_list.owe_update(session, timer.owner_id)
        case StandaloneTimerKind.QUEUE:
            await update_on_timer(session, timer.owner_id, timer.due)
        case StandaloneTimerKind.QUEUE_CALL:
            await owe_calls(session, timer.owner_id)
        case StandaloneTimerKind.SEASON:
            await run_season(session, timer.owner_id)
        case StandaloneTimerKind.CHALLENGE_POST:
            await owe_todays_post(session, timer.owner_id)
        case StandaloneTimerKind.CHALLENGE_CLOSE:
            await close_due(session)
        case StandaloneTimerKind.ARCHIVE:
            await archive_earlier_games(session)


async def _fire_at_table(session: Session, timer: TimerRow) -> None:
    await timers.clear(session.tx, timer.table_id, timer.kind, timer.user_id)
    table = await session.table(timer.table_id)
    if timer.kind is TimerKind.IDLE:
        if table.now - timer.due > LATE_TIMER:
            await table.set_timer(TimerKind.IDLE, table.now + IDLE_GRACE)
        elif table.row.live:
            await check_idle(table)
    elif timer.kind is TimerKind.TURN:
        await _call_to_turn(session, table, timer.user_id)
    elif timer.kind is TimerKind.FOLLOW_UP:
        await follow_up(table, timer.user_id)
    else:
        channel_id = table.row.fallback_channel_id
        table.posts.append(NewsPing(user_id=timer.user_id, subject=timer.kind, text=timer.note, channel_id=channel_id))


async def _call_to_turn(session: Session, table: Table, user_id: int) -> None:
    """A turn's first ping is the table's to send. Reminders are the person's."""
    number = table.seat_of(user_id)
    if number is None:
        return
    if table.seats[number].pings_sent:
        await owe_roundup(session, user_id, PersonalReminder(guild_id=table.row.guild_id))
    else:
        remind(table, table.seats[number])


async def _put_off(host: Host, timer: TimerRow | StandaloneTimerRow) -> None:
    whose = f"Table {timer.table_id}" if isinstance(timer, TimerRow) else "A person or a server"
    log.exception("%s: its %s timer failed, and is put off for an hour", whose, timer.kind)
    async with host.session() as session:
        timer.due = session.now + HOUR
        if isinstance(timer, TimerRow):
            await timers.put(session.tx, timer)
        else:
            await standalone.put_timer(session.tx, timer)
