"""Nudging the players whom a game waits on, which sends their reminder early."""

from typing import NamedTuple

from tables.durations import NUDGE_EVERY, spoken
from tables.parsing.zones import next_awake
from tables.refusals import Refused
from tables.seat import Seat
from tables.table import Table
from tables.waiting import cancel_reminder, person_at, remind


class Nudges(NamedTuple):
    seats: list[int]
    """These seats' players were nudged."""
    reasons: list[str]
    """Each of these says why another player was not."""


async def nudge(table: Table, user_id: int, only: int | None) -> Nudges:
    """Send an early reminder to the other players who are waited on, or to `only` that user."""
    return await nudge_from(table, table.own_seat(user_id), only)


async def nudge_from(table: Table, nudger: int | None, only: int | None = None) -> Nudges:
    """Nudge on behalf of a seat or, with None, of someone outside the game."""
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
        nudges.seats.append(seat.number)
    return nudges


def _seats_to_nudge(table: Table, nudger: int | None, only: int | None) -> list[Seat]:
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
