"""Computer players' turns. A turn is owed for as long as its seat is waited on, so none can be lost."""

import logging
from functools import partial

from engine import Decision, IllegalMove
from engine.players import EASY
from storage import table_rows
from storage.log import last_played_at
from tables.computers.thinking import think, thinking_seed
from tables.durations import PANEL_WAITS
from tables.host import Host
from tables.play.after_move import pass_turn, play_auto_moves
from tables.play.recording import record
from tables.refusals import Refused
from tables.table import Table
from tables.workers import Workers

log = logging.getLogger(__name__)


async def decide(workers: Workers, table: Table, seat: int, level: str, notes: str = "") -> Decision:
    """Have a worker process think of a move from the seat's view."""
    seed = thinking_seed(table.row.seed, seat, table.seats[seat].revision)
    view = table.game.dump_view(table.view(seat))
    return await workers.run(partial(think, table.row.game, table.components, view, level, seed, notes))


async def _think_and_play(host: Host, snapshot: Table, seat: int, level: str, notes: str = "") -> None:
    """Play the computer's move, unless the table has moved on while it thought."""
    # One person may host many tables of computers. They queue together, so that others' computers get their turn.
    async with host.queues.at_front(("computers", snapshot.row.host_id)):
        decision = await decide(host.thinkers, snapshot, seat, level, notes)
    async with host.at(snapshot.id) as table:
        if table.computer_due != seat or table.seats[seat].revision != snapshot.seats[seat].revision:
            return
        # A lent seat keeps its player's name, so the log must say who made the move.
        source = "computer" if table.seats[seat].user_id else ""
        try:
            await record(table, seat, decision.move, source)
        except IllegalMove:
            # Another player may have taken what the move needed. Otherwise the computer is at fault.
            if table.row.state != snapshot.row.state:
                return
            raise
        table.seats[seat].note_computer_move(decision.notes)
        await play_auto_moves(table)
        await pass_turn(table, present=await _watching_seat(table))


async def _watching_seat(table: Table) -> int | None:
    """Return the table's only player if they have just moved. Their panel is about to show again, so no ping is due."""
    if len(table.users) != 1:
        return None
    seat = table.own_seat(table.users[0])
    played_at = await last_played_at(table.tx, table.id, seat)
    if played_at is None or table.now - played_at >= PANEL_WAITS or table.seats[seat].computer:
        return None
    return seat


async def play_a_move(host: Host, table_id: int) -> bool:
    """Let the computer that is due make one move. Return False if none is due."""
    try:
        snapshot = await host.look(table_id)
    except Refused:
        return False
    if snapshot.computer_due is None:
        return False
    seat = snapshot.seats[snapshot.computer_due]
    try:
        await _think_and_play(host, snapshot, seat.number, seat.computer, seat.row.notes)
    except Refused:
        # The table was deleted while the computer thought.
        return False
    except Exception:
        if seat.computer == EASY and not seat.row.notes:
            raise
        log.exception("Table %s: the computer in seat %s failed, and goes by rules of thumb", table_id, seat.number + 1)
        await _think_and_play(host, snapshot, seat.number, EASY)
    return True


async def tables_thinking(host: Host) -> list[int]:
    """Return the ids of the tables that are waiting on a computer."""
    async with host.session() as session:
        return await table_rows.waiting_on_computers(session.tx)
