"""Lending a seat to a computer player, and taking it back."""

from engine import Event
from storage import plans
from storage.club import rated_games
from tables.refusals import Refused
from tables.seats.lobby import check_level
from tables.table import Table
from tables.waiting import cancel_reminder, ping_afresh


def is_last_person(table: Table, user_id: int) -> bool:
    """Return whether the game would play itself to its end if the user lent their seat."""
    table.check_playing()
    own = table.own_seat(user_id)
    return all(seat.computer for seat in table.seats if seat.number != own)


async def lending_is_leaving(table: Table, user_id: int) -> bool:
    """A computer ends a game's rating, so lending costs last place. Refuse someone who has no place to lose."""
    table.check_playing()
    table.own_seat(user_id)
    if not table.row.rated:
        return False
    results = await rated_games.results(table.tx, table.id)
    if not any(result.user_id == user_id and not result.left_early for result in results):
        raise Refused("This game is rated for the others, and a computer would end that. For a break, there is /away.")
    return True


async def lend(table: Table, user_id: int, level: str) -> None:
    table.check_playing()
    check_level(level)
    seat = table.seats[table.own_seat(user_id)]
    if seat.computer == level:
        return
    if await lending_is_leaving(table, user_id):
        await rated_games.note_leaver(table.tx, table.id, seat.number)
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
