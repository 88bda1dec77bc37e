"""Handing a seat to a computer player: for good, or on loan."""

from storage import plans, timers, votes
from storage.timers import Timer
from tables.notify.reminders import call_afresh
from tables.posts import Post
from tables.seats.lobby import check_level, seat_computer
from tables.seats.seating import seat_meant, vacate
from tables.seats.voting import vote
from tables.table import Person, Refused, Table

COMPUTER = "computer"


def motion_for(seat: int, level: str) -> str:
    return f"{COMPUTER}:{seat}:{level}"


async def agree(table: Table, motion: str, user_id: int) -> str:
    """Gives what is still needed, or nothing once the seat has passed."""
    _, number, level = motion.split(":")
    seat, voter = table.seats[await seat_meant(table, int(number))], table.own_seat(user_id)
    check_level(level)
    if voter == seat.seat:
        raise Refused("That is your seat. To hand it to a computer for a while, use /game lend.")
    if seat.computer == level:
        raise Refused(f"{seat.name} has that seat already.")
    tally = await vote(table, motion, Person(user_id, ""))
    if not (tally.carried or table.row.host_id in tally.cast):
        needs = f"the host's word or {tally.needed - tally.votes} more of the players"
        if tally.new and len(tally.cast) == 1:
            post = table.say(f"Seat {seat.seat + 1} is to go to a computer ({level}). That takes {needs}.")
            post.motion, post.notify = motion, [table.row.host_id]
        return needs
    await votes.clear(table.tx, table.id, motion)
    # One computer for another leaves the game its player's alone, and so theirs to delete.
    seat.replaced, table.row.active_at = seat.replaced or not seat.computer, table.now
    await vacate(table, seat)
    seat_computer(seat, level)
    table.say(f"takes over seat {seat.seat + 1}", seat.seat)
    table.posts.append(Post(lobby=True))
    return ""


def is_last_person(table: Table, user_id: int) -> bool:
    """With this seat lent, the game would play itself to its end."""
    table.check_playing()
    own = table.own_seat(user_id)
    return all(seat.computer for seat in table.seats if seat.seat != own)


async def lend(table: Table, user_id: int, level: str) -> None:
    table.check_playing()
    check_level(level)
    seat = table.seats[table.own_seat(user_id)]
    if seat.computer != level:
        seat.computer, seat.notes, seat.revision = level, "", seat.revision + 1
        await timers.clear(table.tx, table.id, Timer.TURN, user_id)
        await plans.clear(table.tx, table.id, seat.seat)
        table.say(f"has lent the seat to a computer ({level})", seat.seat)


def take_back(table: Table, user_id: int) -> None:
    table.check_playing()
    seat = table.seats[table.own_seat(user_id)]
    if not seat.computer:
        raise Refused("Your seat is not lent.")
    seat.computer, seat.notes = "", ""
    if seat.waiting_since is not None:
        seat.waiting_since = table.awake_until
    call_afresh(table, "has taken the seat back", seat.seat, only=seat.seat)
