"""A player's own moves."""

import asyncio

from engine import Event, IllegalMove
from engine.events import seen_by
from storage import people
from tables.play.after_move import pass_turn, play_auto_moves
from tables.play.recording import log_move
from tables.play.rehearsal import Rehearsal, rehearse, rehearse_in_worker
from tables.play.requests import expect_requests, expect_wishes
from tables.refusals import Refused
from tables.seat import Seat
from tables.table import Table


class Stale(Refused):
    """The control was drawn for an earlier position."""


def acting_seat(table: Table, user_id: int, revision: int | None) -> int:
    """Return the user's seat, and refuse unless they may act in it. A typed command has no revision."""
    seat = table.own_seat(user_id)
    table.check_running()
    if table.seats[seat].computer:
        raise Refused("Your seat is lent to a computer. Take it back with /game reclaim.")
    if revision is not None and revision != table.seats[seat].revision:
        raise Stale("That choice was for an earlier position, so it was not played. This is the game now.")
    return seat


async def rehearse_line(snapshot: Table, user_id: int, line: str, revision: int | None = None) -> Rehearsal:
    """Do the slow part of `play` off the event loop, once the session has ended."""
    seat = acting_seat(snapshot, user_id, revision)
    if snapshot.game.searches_long(snapshot.state, seat):
        return await rehearse_in_worker(snapshot, seat, line)
    return await asyncio.to_thread(rehearse, snapshot, seat, line)


def rehearse_if_quick(table: Table, user_id: int, line: str, revision: int | None) -> Rehearsal | None:
    """Try a control's one move in the session. Return None if it may be slow, or if `play` might refuse it."""
    try:
        seat = acting_seat(table, user_id, revision)
        if ";" in line or table.game.searches_long(table.state, seat):
            return None
        rehearsal = rehearse(table, seat, line)
    except (Refused, IllegalMove):
        return None
    # Only the log can tell whether there is room for another aside.
    return None if rehearsal.moves[0].aside else rehearsal


async def play(
    table: Table, user_id: int, line: str, revision: int | None = None, rehearsal: Rehearsal | None = None
) -> list[Event]:
    """Play moves joined by ";". A refusal must end the transaction, which is what makes it all or nothing."""
    seat = acting_seat(table, user_id, revision)
    if rehearsal is None or not rehearsal.holds_for(table, seat):
        rehearsal = rehearse(table, seat, line)
    await _note_time_to_move(table, table.seats[seat])
    table.seats[seat].forget_auto_moves()
    waited_on = table.game.waiting_on(rehearsal.moves[-1].state)
    expect_wishes(table, [seat, *waited_on])
    if seat not in waited_on:
        # The player's panel comes next, and leads on to their other tables.
        expect_requests(table.tx, user_id)
    events: list[Event] = []
    for move in rehearsal.moves:
        await log_move(table, seat, move)
        events += move.events
    await play_auto_moves(table)
    await pass_turn(table, present=seat)
    return seen_by(events, seat)


async def _note_time_to_move(table: Table, seat: Seat) -> None:
    """Store how long the player took, if this is their first move in this wait."""
    if seat.user_id and seat.waiting_since is not None and seat.row.heard_at is None:
        await people.add_answer(table.tx, seat.user_id, table.now - seat.waiting_since)
