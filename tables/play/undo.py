"""Taking back a move, by replaying its phase without it."""

from engine import IllegalMove
from storage import log
from tables.play.after_move import pass_turn
from tables.play.turns import acting_seat
from tables.posts import decode_events
from tables.table import Refused, Table


async def may_undo(table: Table, seat: int) -> bool:
    """Whether to offer it. Only the replay can tell for certain."""
    last = await log.last_in_phase(table.tx, table.id, table.row.checkpoint, seat)
    return (
        table.row.live and not (table.row.pause or table.seats[seat].computer) and last is not None and not last.exposed
    )


async def undo(table: Table, user_id: int, revision: int | None = None) -> str:
    """Gives the notation of the move taken back."""
    seat, game, phase = acting_seat(table, user_id, revision), table.game, table.row.checkpoint
    entries = await log.of_phase(table.tx, table.id, phase)
    if not (last := next((entry for entry in reversed(entries) if entry.seat == seat), None)):
        raise Refused("You have no move to take back in this phase. Once a phase has closed, its moves stand.")
    if last.exposed:
        raise Refused(f"“{last.notation}” rolled or revealed something, so it stands.")
    state = table.load(await log.checkpoint(table.tx, table.id, phase))
    for entry in entries:
        if entry is last:
            continue
        try:
            events = game.apply(state, entry.seat, game.parse(state, entry.seat, entry.notation))
        except IllegalMove:
            events = None
        if events != decode_events(entry.events):
            raise Refused(
                f"“{last.notation}” stands, because {table.names[entry.seat]} has made a move that rests on it."
            )
    await log.remove(table.tx, last.id)
    table.state = state
    table.seats[seat].revision += 1
    table.seats[seat].played_for = ""
    if last.told:
        # The whole turn is told again when it is finished, so further undos need no posts.
        await log.untell(table.tx, table.id, phase, seat)
        table.say("took back the end of that turn, and is playing on", seat)
    await pass_turn(table, present=seat)
    return last.notation
