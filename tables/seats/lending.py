"""Lending a seat to a computer player, and taking it back."""

from engine import Event
from storage import plans
from tables.seats.lobby import check_level
from tables.table import Refused, Table
from tables.waiting import cancel_reminder, ping_afresh


def is_last_person(table: Table, user_id: int) -> bool:
    """Return whether the game would play itself to its end if the user lent their seat."""
    table.check_playing()
    own = table.own_seat(user_id)
    return all(seat.computer for seat in table.seats if seat.number != own)


async def lend(table: Table, user_id: int, level: str) -> None:
    table.check_playing()
    check_level(level)
    seat = table.seats[table.own_seat(user_id)]
    if seat.computer == level:
        return
    seat.lend(level)
    await cancel_reminder(table, seat)
    await plans.clear(table.tx, table.id, seat.number)
    table.say(f"has lent the seat to a computer ({level})", seat.number)


def take_back(table: Table, user_id: int) -> None:
    table.check_playing()
    seat = table.seats[table.own_seat(user_id)]
    if not seat.computer:
        raise Refused("Your seat is not lent.")
    seat.take_back()
    seat.count_wait_from(table.waited_until)
    ping_afresh(table, [seat], Event("has taken the seat back", seat.number))
