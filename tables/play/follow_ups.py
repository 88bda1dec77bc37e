"""Calling on the players for what is nobody's turn: an open seat, a vote, or a lobby that can start.

This file sets the timers for their reminders, and `notify` acts when one fires.
"""

from collections.abc import Iterable

from engine import Event
from storage import people, timers
from storage.timers import TimerKind
from tables.durations import LONGEST_GAP
from tables.parsing.zones import next_awake
from tables.posts import Notice, SeatOffer
from tables.seat import Seat
from tables.table import Table


def next_gap(pace: float, waited: float) -> float:
    """Return the time until the next reminder. Adding the wait so far is what makes the gaps double."""
    return min(max(waited, 0) + pace, max(pace, LONGEST_GAP))


async def schedule_follow_up(table: Table, user_id: int, waited: float = 0) -> None:
    """Set the person's next reminder by their own pace, quiet hours and time away. An earlier one stands."""
    person = await people.get(table.tx, user_id)
    pace = table.row.pace if person.pace is None else person.pace
    if not pace:
        return
    due = next_awake(person, max(table.now + next_gap(pace, waited), person.away_until))
    pending = await timers.of_user(table.tx, table.id, user_id)
    if not any(timer.kind is TimerKind.FOLLOW_UP and timer.due <= due for timer in pending):
        await table.set_timer(TimerKind.FOLLOW_UP, due, user_id)


async def schedule_follow_ups(table: Table, user_ids: Iterable[int]) -> None:
    for user_id in user_ids:
        await schedule_follow_up(table, user_id)


def open_seat_notice(seat: Seat, notify: list[int]) -> Notice:
    news = Event(f"Seat {seat.number + 1} is open, and the game waits for it. Find a newcomer, or use a computer.")
    return Notice(news, notify=notify, offer=SeatOffer(seat.number))


async def call_about_open_seats(table: Table, seats: list[Seat]) -> None:
    """Ping the players about each of these seats that is open and holds the game up."""
    for seat in seats:
        if seat.is_open and seat.is_waited_on:
            table.posts.append(open_seat_notice(seat, table.users))
            await schedule_follow_ups(table, table.users)
