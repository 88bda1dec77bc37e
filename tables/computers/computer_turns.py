"""Computer players' turns, and hints. A turn is owed for as long as its seat is waited on, so none can be lost."""

import logging
from functools import partial

from engine import Decision, IllegalMove
from engine.players import EASY, HARD
from storage import table_rows
from tables.computers.thinking import think, thinking_seed
from tables.host import Host
from tables.play.after_move import follow_plans, pass_turn
from tables.play.recording import record
from tables.play.turns import acting_seat
from tables.table import Refused, Table

log = logging.getLogger(__name__)


async def _decide(host: Host, table: Table, seat: int, level: str, notes: str = "") -> Decision:
    seed, view = thinking_seed(table.row.seed, seat, table.seats[seat].revision), table.game.dump_view(table.view(seat))
    return await host.thinkers.run(partial(think, table.row.game, table.components, view, level, seed, notes))


async def _play(host: Host, seen: Table, seat: int, decision: Decision) -> None:
    """Unless the table has moved on while the computer thought."""
    async with host.at(seen.id) as table:
        if table.computer_due != seat or table.seats[seat].revision != seen.seats[seat].revision:
            return
        try:
            await record(table, seat, decision.move)
        except IllegalMove:
            if table.row.state == seen.row.state:
                raise
            return
        table.seats[seat].notes, table.seats[seat].assisted = decision.notes, True
        await follow_plans(table)
        await pass_turn(table, present=None)


async def play_a_move(host: Host, table_id: int) -> bool:
    """False when no computer is due."""
    try:
        seen = await host.look(table_id)
    except Refused:
        return False
    if (seat := seen.computer_due) is None:
        return False
    row = seen.seats[seat]
    try:
        await _play(host, seen, seat, await _decide(host, seen, seat, row.computer, row.notes))
    except Refused:
        # The table was deleted while the computer thought.
        return False
    except Exception:
        if row.computer == EASY and not row.notes:
            raise
        log.exception("Table %s: the computer in seat %s failed, and goes by rules of thumb", table_id, seat + 1)
        await _play(host, seen, seat, await _decide(host, seen, seat, EASY))
    return True


async def tables_thinking(host: Host) -> list[int]:
    async with host.session() as session:
        return await table_rows.waiting_on_computers(session.tx)


def ask_for_hint(table: Table, user_id: int) -> int:
    """Gives the seat, which is marked from now on."""
    seat = acting_seat(table, user_id, None)
    if not table.row.hints:
        raise Refused("Hints are switched off at this table. Its host can change that with /game hints.")
    if seat not in table.waiting:
        raise Refused("The game is not waiting on you, so there is nothing to hint at.")
    if not table.game.may_hint(table.view(seat)):
        raise Refused("A hint never solves a puzzle. Ask again once you have finished it.")
    table.seats[seat].hinted = True
    return seat


async def hint(host: Host, table: Table, seat: int) -> Decision:
    return await _decide(host, table, seat, HARD)


def allow_hints(table: Table, user_id: int, allowed: bool) -> None:
    table.check_live()
    if user_id != table.row.host_id:
        raise Refused("The host switches hints on and off.")
    if allowed != table.row.hints and table.row.state:
        table.say(f"Hints are now {'on' if allowed else 'off'}.")
    table.row.hints = allowed
