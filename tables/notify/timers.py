"""Firing the timers that have fallen due."""

import logging

from storage import timers
from storage.timers import TimerKind, TimerRow
from tables.durations import HOUR, IDLE_GRACE, LATE_TIMER
from tables.host import Host
from tables.notify.follow_ups import follow_up
from tables.notify.reminders import remind
from tables.posts import NewsPing
from tables.seats.pausing import check_idle
from tables.table import Table

log = logging.getLogger(__name__)


async def fire_due(host: Host) -> float | None:
    """Fire every timer that is due, and return when the next one is.

    Each fires in a transaction of its own, so that clicks get in between.
    """
    while True:
        timer = None
        try:
            async with host.session() as session:
                timer = await timers.earliest(session.tx)
                if timer is None:
                    return None
                if timer.due > session.now:
                    return timer.due
                await timers.clear(session.tx, timer.table_id, timer.kind, timer.user_id)
                await _fire(await session.table(timer.table_id), timer)
        except Exception:
            if timer is None:
                raise
            log.exception("Table %s: its %s timer failed, and is put off for an hour", timer.table_id, timer.kind)
            await _put_off(host, timer)


async def _fire(table: Table, timer: TimerRow) -> None:
    if timer.kind is TimerKind.IDLE:
        if table.now - timer.due > LATE_TIMER:
            await table.set_timer(TimerKind.IDLE, table.now + IDLE_GRACE)
        elif table.row.live:
            await check_idle(table)
    elif timer.kind is TimerKind.TURN:
        seat = table.seat_of(timer.user_id)
        if seat is not None:
            remind(table, table.seats[seat])
    elif timer.kind is TimerKind.FOLLOW_UP:
        await follow_up(table, timer.user_id)
    else:
        channel_id = table.row.fallback_channel_id
        table.posts.append(NewsPing(user_id=timer.user_id, subject=timer.kind, text=timer.note, channel_id=channel_id))


async def _put_off(host: Host, timer: TimerRow) -> None:
    async with host.session() as session:
        timer.due = session.now + HOUR
        await timers.put(session.tx, timer)
