"""Waiting on a seat: when its next reminder is due, and how long its player has been silent.

Play and seating keep a seat's reminder timer up to date through this file. `notify` acts when the timer fires.
"""

from engine import Event
from storage import people, timers
from storage.people import PersonRow
from storage.timers import TimerKind
from tables.durations import LONGEST_GAP, SILENT_AFTER
from tables.parsing.zones import next_awake
from tables.posts import Reminder, TurnPost
from tables.seat import Seat
from tables.table import Table

_MOST_DOUBLINGS = 10
"""Even the quickest pace has reached the longest gap by then."""


async def person_at(table: Table, seat: Seat) -> PersonRow:
    """Return the settings of the seat's user, or the defaults if it has none."""
    return await people.get(table.tx, seat.user_id or 0)


def reminder_gap(table: Table, seat: Seat, person: PersonRow) -> float:
    """Return the time from the seat's last ping to its next, or 0 if the person takes no reminders."""
    pace = table.row.pace if person.pace is None else person.pace
    doublings = min(seat.pings_sent - 1, _MOST_DOUBLINGS)
    return min(pace * 2.0**doublings, max(pace, LONGEST_GAP))


def next_reminder(table: Table, seat: Seat, person: PersonRow) -> float | None:
    """Count from the last ping that arrived, so that an outage is followed by one reminder and not by a backlog."""
    if person.digest_at is not None:
        return None
    if not seat.pings_sent:
        return next_awake(person, table.now)
    if seat.row.snoozed_until:
        due = seat.row.snoozed_until
    elif gap := reminder_gap(table, seat, person):
        due = max(seat.row.called_at + gap, person.snoozed_until)
    else:
        return None
    return next_awake(person, max(due, person.away_until, table.now))


async def schedule_reminder(table: Table, seat: Seat) -> float | None:
    """Set the timer for the seat's next reminder, if it is to have one, and return when that is due."""
    if not seat.player_id or not seat.is_waited_on or table.row.pause:
        return None
    due = next_reminder(table, seat, await person_at(table, seat))
    if due is None:
        await cancel_reminder(table, seat)
    else:
        await table.set_timer(TimerKind.TURN, due, seat.player_id)
    return due


def remind(table: Table, seat: Seat, nudger: int | None = None, dm_user_id: int | None = None) -> None:
    reminder = Reminder(
        seat=seat.number, revision=seat.revision, pings_sent=seat.pings_sent, nudger=nudger, dm_user_id=dm_user_id
    )
    table.posts.append(reminder)


async def cancel_reminder(table: Table, seat: Seat) -> None:
    if seat.user_id:
        await timers.clear(table.tx, table.id, TimerKind.TURN, seat.user_id)


async def stop_waiting_on(table: Table, seat: Seat) -> None:
    if seat.is_waited_on:
        await cancel_reminder(table, seat)
    seat.stop_waiting()


def ping_afresh(table: Table, seats: list[Seat], news: Event) -> TurnPost:
    """Owe a post that pings those of the seats that are waited on, in place of any ping still on its way."""
    post = TurnPost(events=[news], waiting=table.waiting)
    for seat in seats:
        seat.forget_ranking_ping()
        if seat.is_waited_on:
            seat.restart_pings()
            post.pings[seat.number] = seat.revision
    table.posts.append(post)
    return post


async def is_long_silent(table: Table, seat: Seat) -> bool:
    """Return whether the table has waited on a player for too long. An announced absence does not count."""
    if seat.silent_since is None or not seat.player_id:
        return False
    person = await person_at(table, seat)
    return table.waited_until - max(seat.silent_since, person.away_until) >= SILENT_AFTER
