"""Doing what the timers say."""

import logging

from engine import Event
from storage import timers
from storage.timers import Timer, TimerRow
from tables.durations import HOUR
from tables.host import Host
from tables.notify.reminders import call
from tables.posts import Post
from tables.seats.pausing import check_idle
from tables.table import Table

log = logging.getLogger(__name__)


async def _ring(table: Table, timer: TimerRow) -> None:
    seat = table.seat_of(timer.user_id)
    if timer.kind is Timer.IDLE:
        if table.row.live:
            await check_idle(table)
    elif timer.kind is Timer.TURN:
        if seat is not None:
            call(table, table.seats[seat])
    else:
        post = Post(call=True, events=[Event(timer.note)], notify=[timer.user_id], reason=timer.kind)
        post.invited = [seat] if timer.kind is Timer.INVITATION and seat is not None else []
        post.channel = table.row.parent_id if table.row.cut_off else None
        table.posts.append(post)


async def ring_due(host: Host) -> float | None:
    """Each in a transaction of its own, so that clicks get in between. Gives the time of the next."""
    while True:
        timer = None
        try:
            async with host.session() as session:
                if not (timer := await timers.earliest(session.tx)) or timer.due > session.now:
                    return timer.due if timer else None
                await timers.clear(session.tx, timer.table_id, timer.kind, timer.user_id)
                await _ring(await session.table(timer.table_id), timer)
        except Exception:
            if not timer:
                raise
            log.exception("Table %s: its %s timer failed, and is put off for an hour", timer.table_id, timer.kind)
            async with host.session() as session:
                timer.due = session.now + HOUR
                await timers.put(session.tx, timer)
