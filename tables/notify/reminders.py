"""Reminding players of their turn, and what they can do about it: set the pace and snooze."""

from storage import people
from storage.table_rows import Status
from tables.durations import spoken
from tables.host import Session
from tables.notify.reaching import ping_time
from tables.posts import LobbyUpdate
from tables.refusals import Refused
from tables.seat import Seat
from tables.table import NO_HOST, Table
from tables.waiting import person_at, schedule_reminder

NOTHING_TO_SNOOZE = "No game is waiting on you, so there is nothing to snooze."


def check_may_set_pace(table: Table, user_id: int) -> None:
    table.check_live()
    if table.row.host_id == NO_HOST:
        raise Refused("The club opened this table, so its pace stays as it is. You can set your own with /reminders.")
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
    return ping_time(await person_at(table, seat), until, news_at=until)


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
    return ping_time(person, person.snoozed_until, news_at=person.snoozed_until)
