"""Playing one move into the log, with the checkpoint and the post that it may bring."""

import msgspec

from engine import Event, IllegalMove
from storage import log, past_players
from storage.log import MoveRow
from tables.play.authors import authors_of
from tables.play.log import told_events
from tables.posts import TurnPost
from tables.rules_code import RULES_CODE
from tables.searching.trying import AppliedMove, apply_move
from tables.table import Table
from tables.waiting import stop_waiting_on

MOST_ASIDES_IN_A_PHASE = 20
"""This is for each seat. Nothing in a game's rules limits its notes to teammates."""


async def record(table: Table, seat: int, text: str, source: str = "") -> list[Event]:
    """Apply a move to the table's state and log it. Raises `IllegalMove`."""
    move = apply_move(table.game, table.game.copy(table.state), seat, text)
    await log_move(table, seat, move, source)
    return move.events


async def log_move(table: Table, seat: int, move: AppliedMove, source: str = "") -> None:
    """Log a move that has been applied, and give the table the state that it led to."""
    if move.aside:
        await _check_room_for_aside(table, seat)
    table.state = move.state
    if table.row.phase_code != RULES_CODE:
        table.row.phase_code = ""
    entry = MoveRow(
        table_id=table.id,
        checkpoint=table.row.checkpoint,
        seat=seat,
        notation=move.notation,
        secret=move.secret,
        exposed=move.exposed,
        aside=move.aside,
        played_at=table.now,
        source=source,
        events=msgspec.json.encode(move.events),
    )
    await log.add(table.tx, entry)
    table.latest_move = entry

    if move.closed_phase:
        table.seats[seat].raise_revision()
        await _close_phase(table)
    elif seat in table.game.waiting_on(move.state) or (move.aside and not table.seats[seat].is_waited_on):
        # An aside gets no post of its own. It is told with its seat's turn, or at the end of the phase.
        table.seats[seat].raise_revision()
    else:
        await _tell_moves(table, seat)
        await stop_waiting_on(table, table.seats[seat])


async def _check_room_for_aside(table: Table, seat: int) -> None:
    if await log.count_asides(table.tx, table.id, table.row.checkpoint, seat) >= MOST_ASIDES_IN_A_PHASE:
        raise IllegalMove(
            f"Nothing was played. You may make {MOST_ASIDES_IN_A_PHASE} marks and other notes to your team in a "
            "phase. Your other moves still work."
        )


async def keep_checkpoint(table: Table) -> None:
    table.row.phase_code = RULES_CODE
    await log.keep_checkpoint(table.tx, table.id, table.row.checkpoint, table.game.dump(table.state))


def latest_turn_post(table: Table) -> TurnPost | None:
    """Return the turn post that this transaction is writing, if it has begun one."""
    if table.posts and isinstance(table.posts[-1], TurnPost):
        return table.posts[-1]
    return None


async def _close_phase(table: Table) -> None:
    post = await _tell_moves(table, seat=None)
    table.row.checkpoint += 1
    await keep_checkpoint(table)
    post.checkpoint = table.row.checkpoint
    for seat in table.seats:
        await stop_waiting_on(table, seat)


async def _tell_moves(table: Table, seat: int | None) -> TurnPost:
    """Put one seat's untold moves into a post, or everyone's.

    Turns that finish in one transaction share a post, and so do those that follow the phase's end. Only the end of
    a second phase needs another.
    """
    post = latest_turn_post(table)
    closes_phase = seat is None
    if post is None or (closes_phase and post.checkpoint is not None):
        post = TurnPost(routine=True)
        table.posts.append(post)
    told = post.events if post.checkpoint is None else post.turns
    past_players.expect(table.tx, table.id)
    untold = await log.take_untold(table.tx, table.id, table.row.checkpoint, seat)
    authors = await authors_of(table)
    for entry in untold:
        told += authors.unnamed(entry.id, told_events(entry, reader=None))
    return post
