"""A person's own settings, which follow them to every table."""

from typing import NamedTuple

from engine import Event
from engine.wording import quoted
from storage import people, timers
from storage.people import PersonRow
from storage.table_rows import Status
from storage.timers import TimerKind
from tables.club.finding.invitations import reroute_pings
from tables.club.queue.upkeep import update_queues_of
from tables.durations import LONGEST_AWAY, spoken
from tables.host import Session
from tables.notify.digest import release_news, schedule_digest
from tables.notify.follow_ups import reschedule_follow_up
from tables.parsing.clock_times import QuietHours, read_digest_time, read_quiet_hours
from tables.parsing.readings import tidy
from tables.parsing.typed_times import read_moment, read_pace
from tables.parsing.zone_names import read_zone
from tables.parsing.zones import next_awake, zone_of
from tables.posts import Notice
from tables.refusals import Refused
from tables.table import Table, find_game
from tables.waiting import schedule_reminder

_WORDS_FOR_OFF = ("off", "none", "never", "no")
_WORDS_FOR_THE_TABLES_PACE = ("table", "default", "each table's own")
_WORDS_FOR_BACK = ("now", "back", "off", "no")


class Absence(NamedTuple):
    person: PersonRow
    tables_told: int


async def settings_of(session: Session, user_id: int) -> PersonRow:
    return await people.get(session.tx, user_id)


async def set_reminders(
    session: Session, user_id: int, zone: str, quiet: str, pace: str, dms: bool | None, invitations: bool | None
) -> PersonRow:
    """Change the settings that are given, and return them all. One that is empty or None stays as it is."""
    person = await people.get(session.tx, user_id)
    if zone:
        person.zone = read_zone(zone)
    if quiet:
        _set_quiet_hours(person, quiet)
    if pace.strip():
        person.pace = read_own_pace(pace)
    if dms is not None:
        person.dms = dms
        person.dm_closed = False
    if invitations is not None:
        person.invitations = invitations
    if zone or quiet or pace or dms is not None or invitations is not None:
        await _store(session, person)
    return person


def _set_quiet_hours(person: PersonRow, typed: str) -> None:
    if not person.zone and tidy(typed) not in _WORDS_FOR_OFF:
        raise Refused("Quiet hours need your time zone. Give both, as in /reminders zone: London quiet: 10pm-7am.")
    person.quiet_from, person.quiet_to = read_own_quiet_hours(typed)


def read_own_quiet_hours(typed: str) -> QuietHours:
    """Return hours of no length for "off"."""
    if tidy(typed) in _WORDS_FOR_OFF:
        return QuietHours(0, 0)
    return read_quiet_hours(typed)


def read_own_pace(typed: str) -> float | None:
    """Return 0 for no reminders, and None for each table's own pace."""
    word = tidy(typed)
    if word in _WORDS_FOR_OFF:
        return 0
    if word in _WORDS_FOR_THE_TABLES_PACE:
        return None
    return read_pace(typed)


async def set_digest(session: Session, user_id: int, typed: str) -> PersonRow:
    """Begin, move or end the daily digest, and return all the settings. Its end frees the pings that it has held."""
    person = await people.get(session.tx, user_id)
    had_digest = person.digest_at is not None
    person.digest_at = read_own_digest(typed)
    if person.digest_at is not None and not person.zone:
        raise Refused("A digest needs your time zone. Give both, as in /reminders zone: London digest: 8am.")
    await _store(session, person)
    if had_digest and person.digest_at is None:
        await release_news(session, user_id)
        for table in await session.tables_of(user_id):
            await schedule_reminder(table, table.seats[table.own_seat(user_id)])
    return person


def read_own_digest(typed: str) -> int | None:
    """Return the minutes after midnight, or None for no digest."""
    if tidy(typed) in _WORDS_FOR_OFF:
        return None
    return read_digest_time(typed)


async def go_away(session: Session, user_id: int, until: str) -> Absence:
    """Begin or end an absence, and tell the person's tables. Reminders are set for after it, so it needs no timer."""
    person = await people.get(session.tx, user_id)
    back_at = read_return(person, until, session.now)
    if back_at is not None:
        person.away_until = back_at
    elif person.away_until > session.now:
        person.away_until = session.now
    else:
        raise Refused("You are not away.")
    person.away_since = session.now
    await _store(session, person)

    told = [table for table in await session.tables_of(user_id) if _can_be_told(table)]
    for table in told:
        seat = table.seat_of(user_id)
        if back_at is None:
            table.say("is back", seat)
        else:
            table.posts.append(Notice(Event("is away", seat), until=person.away_until))
    return Absence(person, len(told))


def _can_be_told(table: Table) -> bool:
    return table.row.status is Status.PLAYING and len(table.seats) > 1 and not table.row.cut_off


def read_return(person: PersonRow, typed: str, now: float) -> float | None:
    """Return when an absence would end, or None if the words say that the person is back."""
    if tidy(typed) in _WORDS_FOR_BACK:
        return None
    moment = read_moment(typed, now, zone_of(person), latest=now + LONGEST_AWAY)
    if moment <= now:
        raise Refused(f"{quoted(typed)} is already past. To say that you are back, use /away until: now.")
    if moment - now > LONGEST_AWAY:
        raise Refused(
            f"{quoted(typed)} is {spoken(moment - now, 1)} from now, and the most is {spoken(LONGEST_AWAY)}. "
            "For longer, use /game pause or /game leave."
        )
    return moment


async def set_habit(session: Session, user_id: int, game: str, key: str, way: str) -> None:
    """Store a standing preference. An empty way means "ask me"."""
    habits = {habit.key: habit for habit in find_game(game).habits}
    if key not in habits or way not in ("", *habits[key].ways):
        raise Refused("That preference no longer exists.")
    worth_keeping = way or habits[key].default
    await people.put_habit(session.tx, user_id, game, key, way if worth_keeping else None)


async def set_ask_in_turn(session: Session, user_id: int, always: bool) -> None:
    """Keep the person out of every quick draft's ranking, or let them back in."""
    person = await people.get(session.tx, user_id)
    person.ask_in_turn = always
    await people.put(session.tx, person)


async def _store(session: Session, person: PersonRow) -> None:
    await people.put(session.tx, person)
    await schedule_digest(session, person, session.now)
    await update_queues_of(session, person.user_id)
    for table in await session.tables_of(person.user_id):
        await _reschedule(table, person)
    await reroute_pings(session, person.user_id)


async def _reschedule(table: Table, person: PersonRow) -> None:
    """Set the person's timers again, because they were set under the old settings."""
    seat = table.seats[table.own_seat(person.user_id)]
    pending = await timers.of_user(table.tx, table.id, person.user_id)
    if seat.pings_sent or any(timer.kind is TimerKind.TURN for timer in pending):
        await schedule_reminder(table, seat)
    for timer in pending:
        if timer.kind not in (TimerKind.TURN, TimerKind.FOLLOW_UP):
            await table.set_timer(timer.kind, next_awake(person, table.now), person.user_id, timer.note)
    await reschedule_follow_up(table, person.user_id)
