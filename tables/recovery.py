"""Going on after an accident: a restore from a backup, or a clock that was fast for a while."""

import logging

from engine import Event
from storage import clock_repair, meta, people, standalone, survey
from storage.database import Transaction
from storage.standalone import StandaloneTimerKind
from tables.durations import CLOCK_LEAP, spoken
from tables.host import Host, Session
from tables.notify.digest import schedule_digest
from tables.play.follow_ups import call_about_open_seats
from tables.play.invitations import invite_afresh
from tables.posts import LobbyUpdate
from tables.seats.pausing import go_on
from tables.solo.challenges.servers import schedule_tomorrows_post
from tables.solo.challenges.tries import close_due
from tables.waiting import ping_afresh, schedule_reminder

log = logging.getLogger(__name__)

_RESTORED = Event("The bot was restored from a backup, so any moves made since then must be played again.")
_WOKEN = Event("This table is awake again. It fell asleep only because the bot's clock was wrong.")


async def tell_of_restore(host: Host) -> None:
    """Tell each running game of a restore, and ping those who may think that they have moved or ranked picks."""
    async with host.session() as session:
        if not await meta.get(session.tx, meta.JUST_RESTORED):
            return
        for table_id in await survey.playing_table_ids(session.tx):
            table = await session.table(table_id)
            post = ping_afresh(table, table.seats, _RESTORED)
            if not table.row.pause:
                await invite_afresh(table, post)
                await call_about_open_seats(table, table.seats)
        # A lobby's message may show a start that the restore has undone.
        for table_id in await survey.lobby_ids(session.tx):
            (await session.table(table_id)).posts.append(LobbyUpdate())
        await meta.remove(session.tx, meta.JUST_RESTORED)


async def check_clock(host: Host, last_read: float | None) -> None:
    """Note a leap of the clock, or undo the last one if the clock has come back from it.

    `last_read` is the time before the clock jumped, or None as the bot starts, when any outage counts as a leap.
    A clock that goes back to before the leap is slow, and the stored times are better than it is.
    """
    async with host.session() as session:
        leapt_from, leapt_to = await _last_leap(session.tx)
        if leapt_from - CLOCK_LEAP <= session.now < leapt_to - CLOCK_LEAP:
            log.warning("The clock was fast by %s, so stored times are put right", spoken(leapt_to - session.now))
            await _undo_leap(session, leapt_to)
            await _note_leap(session.tx, session.now, session.now)
            return
        if last_read is None:
            last_read = await clock_repair.last_activity(session.tx)
        known = max(last_read, leapt_to)
        if not known:
            await _note_leap(session.tx, session.now, session.now)
        elif session.now > known + CLOCK_LEAP:
            await _note_leap(session.tx, known, session.now)


async def _last_leap(tx: Transaction) -> tuple[float, float]:
    leapt_from, leapt_to = (await meta.get(tx, meta.CLOCK_LEAP) or "0 0").split()
    return float(leapt_from), float(leapt_to)


async def _note_leap(tx: Transaction, leapt_from: float, leapt_to: float) -> None:
    await meta.put(tx, meta.CLOCK_LEAP, f"{leapt_from} {leapt_to}")


async def _undo_leap(session: Session, leapt_to: float) -> None:
    pinged = await clock_repair.tables_pinged_after(session.tx, session.now)
    asleep = await clock_repair.tables_asleep_after(session.tx, session.now)
    await clock_repair.pull_back(session.tx, leapt_to, session.now)
    for table_id in pinged:
        table = await session.table(table_id)
        for seat in table.seats:
            if seat.pings_sent:
                await schedule_reminder(table, seat)
    for user_id in await standalone.owners_with_timer(session.tx, StandaloneTimerKind.DIGEST):
        await schedule_digest(session, await people.get(session.tx, user_id), session.now)
    await _reset_challenge_timers(session)
    for table_id in asleep:
        await go_on(await session.table(table_id), _WOKEN)


async def _reset_challenge_timers(session: Session) -> None:
    """These follow the calendar, so they do not move with the clock's error."""
    for guild_id in await standalone.owners_with_timer(session.tx, StandaloneTimerKind.CHALLENGE_POST):
        await schedule_tomorrows_post(session, guild_id)
    await standalone.clear_timer(session.tx, standalone.THE_BOT, StandaloneTimerKind.CHALLENGE_CLOSE)
    await close_due(session)
