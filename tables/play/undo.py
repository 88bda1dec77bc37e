"""Taking back a move, by replaying its phase without it."""

from typing import Any

from engine import Event, IllegalMove
from storage import log
from storage.log import MoveRow
from tables.play.after_move import pass_turn
from tables.play.log import events_of
from tables.play.turns import acting_seat
from tables.posts import TurnPost
from tables.table import Refused, Table


async def may_undo(table: Table, seat: int) -> bool:
    """Return whether to offer an undo. Only the replay can tell for certain that it will work."""
    if not table.row.live or table.row.pause or table.seats[seat].computer:
        return False
    last = await log.last_in_phase(table.tx, table.id, table.row.checkpoint, seat)
    return last is not None and not last.exposed


async def undo(table: Table, user_id: int, revision: int | None = None) -> str:
    """Take back the user's last move, and return its notation."""
    seat = acting_seat(table, user_id, revision)
    last = await log.last_in_phase(table.tx, table.id, table.row.checkpoint, seat)
    if last is None:
        raise Refused("You have no move to take back in this phase. Once a phase has closed, its moves stand.")
    if last.exposed:
        raise Refused(f"“{last.notation}” rolled or revealed something, so it stands.")

    table.state = await _replay_without(table, last)
    await log.remove(table.tx, last.id)
    table.seats[seat].raise_revision()
    table.seats[seat].forget_auto_moves()
    if last.told:
        # The whole turn is told again when it is finished, so further undos need no posts.
        await log.untell(table.tx, table.id, last.checkpoint, seat)
        table.posts.append(TurnPost(events=[Event("took back the end of that turn, and is playing on", seat)]))
    await pass_turn(table, present=seat)
    return last.notation


async def _replay_without(table: Table, undone: MoveRow) -> Any:
    """Return the state that the phase's other moves lead to, and refuse if any of them would go differently."""
    state = table.load(await log.checkpoint(table.tx, table.id, undone.checkpoint))
    for entry in await log.of_phase(table.tx, table.id, undone.checkpoint):
        if entry.id == undone.id:
            continue
        try:
            move = table.game.parse(state, entry.seat, entry.notation)
            goes_the_same = table.game.apply(state, entry.seat, move) == events_of(entry)
        except IllegalMove:
            goes_the_same = False
        if not goes_the_same:
            name = table.names[entry.seat]
            raise Refused(f"“{undone.notation}” stands, because {name} has made a move that rests on it.")
    return state
