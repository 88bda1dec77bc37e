"""A player's own moves."""

from engine import Event, IllegalMove
from engine.events import named, seen_by
from engine.notation import unquoted
from engine.wording import quoted
from storage import people
from tables.play.after_move import pass_turn, play_auto_moves
from tables.play.recording import record
from tables.seat import Seat
from tables.table import Refused, Table

MOST_MOVES_IN_A_LINE = 30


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


async def play(table: Table, user_id: int, line: str, revision: int | None = None) -> list[Event]:
    """Play moves joined by ";". A refusal must end the transaction, which is what makes it all or nothing."""
    seat = acting_seat(table, user_id, revision)
    moves = _split_line(line)
    await _note_time_to_move(table, table.seats[seat])
    table.seats[seat].forget_auto_moves()
    events = await _record_moves(table, seat, moves)
    await play_auto_moves(table)
    await pass_turn(table, present=seat)
    return seen_by(events, seat)


def _split_line(line: str) -> list[str]:
    moves = [unquoted(text) for text in line.split(";") if unquoted(text)]
    if not 1 <= len(moves) <= MOST_MOVES_IN_A_LINE:
        raise Refused(f"Type from 1 to {MOST_MOVES_IN_A_LINE} moves, joined by “;”. That was {len(moves)}.")
    if _is_just(moves, "undo"):
        raise Refused("To take a move back, use /undo.")
    return moves


def _is_just(moves: list[str], word: str) -> bool:
    return len(moves) == 1 and moves[0].casefold() == word


async def _note_time_to_move(table: Table, seat: Seat) -> None:
    """Store how long the player took, if this is their first move in this wait."""
    if seat.user_id and seat.waiting_since is not None and seat.row.heard_at is None:
        await people.add_answer(table.tx, seat.user_id, table.now - seat.waiting_since)


async def _record_moves(table: Table, seat: int, moves: list[str]) -> list[Event]:
    events: list[Event] = []
    for number, text in enumerate(moves, 1):
        exposed_before = table.game.exposed(table.state)
        try:
            events += await record(table, seat, text)
        except IllegalMove as refusal:
            reason = named(str(refusal), table.names)
            if len(moves) > 1:
                reason = f"Nothing was played. Move {number}, {quoted(text)}: {reason}"
            raise IllegalMove(reason) from None

        rest = moves[number:]
        revealed = table.game.exposed(table.state) != exposed_before
        turn_over = revealed or seat not in table.game.waiting_on(table.state)
        # A turn with nothing left to do ends by itself, and the player could not have known that "done" was spare.
        if turn_over and _is_just(rest, "done") and text.casefold() != "done":
            break
        # This is checked before the next move is even read, or its refusal would tell what was rolled.
        if revealed and rest:
            raise Refused(f"Nothing was played. {quoted(text)} rolls or reveals, so it must be the last move.")
    return events
