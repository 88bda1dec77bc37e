"""Reminding players of their turn, and what they can do about it: set the pace, snooze and nudge."""

from typing import NamedTuple

from storage import people
from storage.people import PersonRow
from storage.table_rows import Status
from tables.durations import NUDGE_EVERY, spoken
from tables.host import Session
from tables.notify.digest import next_digest
from tables.parsing.zones import next_awake
from tables.posts import LobbyUpdate, Reminder
from tables.seat import Seat
from tables.table import Refused, Table
from tables.waiting import cancel_reminder, person_at, schedule_reminder

NOTHING_TO_SNOOZE = "No game is waiting on you, so there is nothing to snooze."


class Nudges(NamedTuple):
    names: list[str]
    """These players were nudged."""
    reasons: list[str]
    """Each of these says why another player was not."""


def remind(table: Table, seat: Seat, nudger: int | None = None, dm_user_id: int | None = None) -> None:
    reminder = Reminder(
        seat=seat.number, revision=seat.revision, pings_sent=seat.pings_sent, nudger=nudger, dm_user_id=dm_user_id
    )
    table.posts.append(reminder)


def check_may_set_pace(table: Table, user_id: int) -> None:
    table.check_live()
    if user_id != table.row.host_id:
        raise Refused("The host sets the table's pace. You can set your own with /reminders.")


async def set_pace(table: Table, user_id: int, pace: float) -> None:
    check_may_set_pace(table, user_id)
    table.row.pace = pace
    for seat in table.seats:
        if seat.pings_sent:
            await schedule_reminder(table, seat)
    if table.row.status is Status.LOBBY:
        table.posts.append(LobbyUpdate())
    else:
        table.say(f"The first reminder now comes after {spoken(pace)}.")


def snoozing_seat(table: Table, user_id: int) -> Seat:
    """Return the user's seat, and refuse unless it has reminders to snooze."""
    seat = table.seats[table.own_seat(user_id)]
    table.check_running()
    if not seat.is_waited_on:
        raise Refused("This game is not waiting on you, so there is nothing to snooze.")
    return seat


async def tables_to_snooze(session: Session, user_id: int) -> list[Table]:
    """Return the running tables that wait on the user's turn."""
    tables = await session.tables_of(user_id)
    return [table for table in tables if not table.row.pause and table.own_seat(user_id) in table.people_waited_on]


async def snooze(table: Table, user_id: int, seconds: float) -> float:
    """Put the user's next reminder of this table off, and return when it is due."""
    seat = snoozing_seat(table, user_id)
    until = table.now + seconds
    seat.snooze(until)
    await schedule_reminder(table, seat)
    return _first_reminder_from(await person_at(table, seat), until)


async def snooze_all(session: Session, user_id: int, seconds: float) -> float:
    """Put all the user's reminders off, also those of turns that are still to come, and return when the next is due."""
    tables = await tables_to_snooze(session, user_id)
    if not tables:
        raise Refused(NOTHING_TO_SNOOZE)
    person = await people.get(session.tx, user_id)
    person.snoozed_until = session.now + seconds
    await people.put(session.tx, person)
    for table in tables:
        await snooze(table, user_id, seconds)
    return _first_reminder_from(person, person.snoozed_until)


def _first_reminder_from(person: PersonRow, moment: float) -> float:
    if person.digest_at is not None:
        return next_digest(person, moment)
    return next_awake(person, max(moment, person.away_until))


async def nudge(table: Table, user_id: int, only: int | None) -> Nudges:
    """Send an early reminder to the other players who are waited on, or to `only` that user."""
    nudger = table.own_seat(user_id)
    table.check_running()
    nudges = Nudges([], [])
    for seat in _seats_to_nudge(table, nudger, only):
        reason = await _why_not_nudge(table, seat)
        if reason:
            nudges.reasons.append(reason)
            continue
        seat.note_nudge(table.now)
        remind(table, seat, nudger=nudger)
        await cancel_reminder(table, seat)
        nudges.names.append(table.names[seat.number])
    return nudges


def _seats_to_nudge(table: Table, nudger: int, only: int | None) -> list[Seat]:
    others = [table.seats[number] for number in table.people_waited_on if number != nudger]
    seats = [seat for seat in others if seat.user_id]
    if only is not None:
        seats = [seat for seat in seats if seat.user_id == only]
    if seats:
        return seats
    if any(not seat.user_id for seat in others):
        raise Refused("This game is waiting on an open seat. /game replace can fill it.")
    if only:
        raise Refused("This game is not waiting on that player.")
    raise Refused("This game is not waiting on any other player.")


async def _why_not_nudge(table: Table, seat: Seat) -> str:
    person = await person_at(table, seat)
    name = table.names[seat.number]
    if person.away_until > table.now:
        return f"{name} is away for another {spoken(person.away_until - table.now, 1)}."
    if person.digest_at is not None:
        return f"{name} takes a daily digest in place of pings, and this game will be in it."
    quiet_for = next_awake(person, table.now) - table.now
    if quiet_for > 0:
        return f"It is quiet hours for {name}, for another {spoken(quiet_for, 2)}."
    if seat.row.nudged_at:
        too_soon_by = seat.row.nudged_at + NUDGE_EVERY - table.now
        if too_soon_by > 0:
            return f"{name} has been nudged already, and can be again in {spoken(too_soon_by, 2)}."
    if not seat.pings_sent:
        return f"{name} is about to be pinged anyway."
    return ""
