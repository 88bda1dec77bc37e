"""What follows a move: playing what was decided in advance, and passing the turn."""

from storage import people, plans
from storage.plans import Wishes
from tables.play import auto_moves
from tables.play.finishing import finish
from tables.play.follow_ups import call_about_open_seats
from tables.play.invitations import has_phase_begun, invite_planners
from tables.play.log import own_lines
from tables.play.recording import latest_turn_post, record
from tables.play.requests import expect_wishes, habits_of
from tables.posts import TurnPost
from tables.seat import Seat
from tables.table import Table
from tables.waiting import schedule_reminder, stop_waiting_on

_LINES_IN_A_NOTE = 2
NOTE_OPENINGS = {"plan": "By your plan:", "preference": "By your preference:", "default": "By default:"}


async def play_auto_moves(table: Table) -> None:
    """Play for every seat that has a plan or a preference, until only real decisions are left."""
    expect_wishes(table, table.game.waiting_on(table.state))
    wishes = await plans.of_table(table.tx, table.id)
    while await _play_one_auto_move(table, wishes):
        pass
    for number, key in auto_moves.expired_plans(table.game, table.state, wishes):
        await plans.remove(table.tx, table.id, number, key)


async def _play_one_auto_move(table: Table, wishes: Wishes) -> bool:
    """Play for the first waiting seat that has decided in advance. Return False if none has."""
    for number in table.game.waiting_on(table.state):
        seat = table.seats[number]
        habits = await habits_of(table, seat)
        move = auto_moves.find_auto_move(table.game, table.state, number, wishes, habits)
        # A plan with no legal wish left is kept, since an undo may bring one back.
        if not move.notation:
            continue
        if move.plan and not move.plan.repeats:
            del wishes[number, move.plan.key]
            await plans.remove(table.tx, table.id, number, move.plan.key)
            seat.forget_ranking_ping()
        source = "default" if await _is_by_default(table, seat, move) else move.source
        events = []
        for notation in move.moves:
            events += await record(table, number, notation, source)
        lines = own_lines(events, table, number)
        summary = "; ".join(lines if move.then else lines[:_LINES_IN_A_NOTE])
        seat.note_auto_move(f"{NOTE_OPENINGS[source]} {summary or move.notation}")
        return True
    return False


async def _is_by_default(table: Table, seat: Seat, move: auto_moves.AutoMove) -> bool:
    """Return whether the move is one that the player's own preferences would not have made."""
    if move.plan or not seat.player_id:
        return False
    chosen = await people.habits(table.tx, seat.player_id, table.game.key)
    own_ways = auto_moves.habits_in_force(table.game, chosen, quick=False)
    return table.game.by_habit(table.view(seat.number), own_ways) is None


async def pass_turn(table: Table, present: int | None) -> None:
    """Store the state and ping those newly waited on. The seat `present` is looking at its panel, and needs no ping."""
    table.row.state = table.game.dump(table.state)
    table.row.active_at = table.now
    waiting = table.game.waiting_on(table.state)
    not_waited_on = [seat for seat in table.seats if not seat.is_waited_on]
    pings = await _update_waits(table, waiting, present)
    if waiting:
        await _announce_turn(table, waiting, pings, present)
        await call_about_open_seats(table, not_waited_on)
    else:
        await finish(table, present)


async def _update_waits(table: Table, waiting: list[int], present: int | None) -> dict[int, int]:
    """Wait on the seats that the rules wait on. Return the seats to ping, each with its revision."""
    pings = {}
    for seat in table.seats:
        if seat.number not in waiting:
            if seat.is_waited_on:
                await stop_waiting_on(table, seat)
            continue
        if not seat.is_waited_on:
            seat.start_waiting(table.now)
            if seat.number != present and not seat.computer:
                pings[seat.number] = seat.revision
        if seat.number == present:
            seat.note_presence(table.now)
            await schedule_reminder(table, seat)
    return pings


async def _announce_turn(table: Table, waiting: list[int], pings: dict[int, int], present: int | None) -> None:
    """Say in the last post who is next. A move in the middle of a turn has no post, unless someone needs a ping."""
    post = latest_turn_post(table)
    if post is None:
        if not pings:
            return
        post = TurnPost()
        table.posts.append(post)
    post.waiting = waiting
    post.pings = pings
    if table.plays_quick or has_phase_begun(table):
        await invite_planners(table, post, present)
