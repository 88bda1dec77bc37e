"""Leaving a game, and giving a seat to someone else. No seat is ever lost by a timer."""

from engine.wording import listed
from storage import plans, timers, votes
from storage.table_rows import SeatRow, Status
from tables.durations import SILENT_AFTER, spoken
from tables.notify.reminders import long_silent
from tables.posts import Post
from tables.seats import lobby
from tables.seats.ending import close
from tables.seats.quota import check_room
from tables.seats.voting import vote
from tables.table import Person, Refused, Table

SEAT = "seat"


async def vacate(table: Table, seat: SeatRow) -> None:
    user_id = seat.user_id
    if user_id:
        await timers.clear(table.tx, table.id, user_id=user_id)
    await plans.clear(table.tx, table.id, seat.seat)
    seat.user_id, seat.name, seat.handle = None, f"Open seat {seat.seat + 1}", ""
    seat.computer = seat.notes = ""
    seat.played_for, seat.invited, seat.nudged_at, seat.heard_at = "", "", None, None
    seat.calls, seat.snoozed_until, seat.revision = 0, None, seat.revision + 1
    if user_id == table.row.host_id and table.users:
        heard = [one for one in table.seats if one.player_id and not await long_silent(table, one)]
        table.row.host_id = (heard[0].user_id if heard else None) or table.users[0]
        table.say("is now the host", table.seat_of(table.row.host_id))


async def leave(table: Table, user_id: int) -> None:
    seat = table.seats[table.own_seat(user_id)]
    table.check_live()
    if table.row.status is Status.LOBBY:
        lobby.leave(table, user_id)
        table.posts.append(Post(lobby=True))
    elif table.users == [user_id]:
        await close(table, "The last player has left, so the game has no result.")
    else:
        post = table.say(f"The player in seat {seat.seat + 1} has left. The game waits for someone to take the seat.")
        post.offer = f"{SEAT}:{seat.seat}"
        await vacate(table, seat)


async def replaceable(table: Table) -> list[SeatRow]:
    return [seat for seat in table.seats if not seat.user_id or await long_silent(table, seat)]


async def seat_meant(table: Table, number: int | None) -> int:
    """The seat named, or the only one that can be given away."""
    table.check_playing()
    seats = await replaceable(table)
    if number is None:
        seats = [seat for seat in seats if not seat.computer] or seats
    if number is None and len(seats) > 1:
        raise Refused(f"Say which seat: {listed((f'{seat.seat + 1} ({seat.name})' for seat in seats), 'or')}.")
    if not (found := [seat for seat in seats if number in (None, seat.seat)]):
        raise Refused(
            f"{'No seat is' if number is None else f'Seat {number + 1} is not'} free to give away. One is when its "
            f"player has left, or has been waited on for {spoken(SILENT_AFTER)} while not away."
        )
    return found[0].seat


def motion_for(seat: int, newcomer_id: int) -> str:
    return f"{SEAT}:{seat}:{newcomer_id}"


def read_motion(motion: str) -> tuple[int, int]:
    _, seat, newcomer_id = motion.split(":")
    return int(seat), int(newcomer_id)


async def agree(table: Table, motion: str, person: Person) -> str:
    """The newcomer accepts, or a player votes. Gives what is still needed, or nothing once the seat has passed."""
    number, newcomer_id = read_motion(motion)
    seat = table.seats[await seat_meant(table, number)]
    if table.seat_of(newcomer_id) is not None:
        raise Refused("Nobody can have two seats at one table.")
    if person.id != newcomer_id and table.own_seat(person.id) == number:
        raise Refused("That is your seat. To keep it, make your move. To give it up, use /game leave.")
    await check_room(table.tx, newcomer_id, "" if person.id == newcomer_id else "The newcomer")
    tally = await vote(table, motion, person if person.id == newcomer_id else Person(person.id, ""))
    allowed, accepted = tally.carried or table.row.host_id in tally.cast, tally.cast.get(newcomer_id)
    if allowed and accepted:
        await votes.clear(table.tx, table.id, motion)
        await _hand_over(table, seat, Person(newcomer_id, accepted.name, accepted.handle))
        return ""
    needs = [] if accepted else ["the newcomer's acceptance"]
    needs += [] if allowed else [f"the host's word or {tally.needed - tally.votes} more of the players"]
    if tally.new and len(tally.cast) == 1:
        post = table.say(f"Seat {number + 1} is to change hands. That takes {listed(needs)}.")
        post.motion, post.notify = motion, [table.row.host_id if accepted else newcomer_id]
    return listed(needs)


async def _hand_over(table: Table, seat: SeatRow, newcomer: Person) -> None:
    await vacate(table, seat)
    seat.user_id, seat.name, seat.handle, seat.replaced = newcomer.id, newcomer.name, newcomer.handle, True
    if table.row.host_id not in table.users:
        table.row.host_id = newcomer.id
    table.row.active_at = table.now
    post = table.say(f"takes over seat {seat.seat + 1}", seat.seat)
    if seat.waiting_since is None or table.row.pause:
        post.notify = [newcomer.id]
    if seat.waiting_since is not None:
        seat.waiting_since = table.awake_until
        post.waiting, post.pings = table.waiting, {seat.seat: seat.revision}
    table.posts.append(Post(lobby=True))
