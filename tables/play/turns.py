"""A player's own moves."""

from engine import Event, IllegalMove
from engine.events import named, seen_by
from engine.wording import quoted
from tables.notify.reminders import heard_from
from tables.play.after_move import follow_plans, pass_turn
from tables.play.recording import record
from tables.table import Refused, Table

MOST_MOVES_IN_A_LINE = 30


class Stale(Refused):
    """The control was drawn for an earlier position."""


def acting_seat(table: Table, user_id: int, revision: int | None) -> int:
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
    texts = [text.strip() for text in line.split(";") if text.strip()]
    if not 0 < len(texts) <= MOST_MOVES_IN_A_LINE:
        raise Refused(f"Type from 1 to {MOST_MOVES_IN_A_LINE} moves, joined by “;”. That was {len(texts)}.")
    if [text.casefold() for text in texts] == ["undo"]:
        raise Refused("To take a move back, use /undo.")
    await heard_from(table, table.seats[seat])
    events: list[Event] = []
    for number, text in enumerate(texts, 1):
        exposed = table.game.exposed(table.state)
        try:
            events += await record(table, seat, text)
        except IllegalMove as refusal:
            where = f"Nothing was played. Move {number}, {quoted(text)}: " if len(texts) > 1 else ""
            raise IllegalMove(where + named(str(refusal), table.names)) from None
        turn_over = table.game.exposed(table.state) != exposed or seat not in table.game.waiting_on(table.state)
        # A turn with nothing left to do ends by itself, and the player could not have known.
        if turn_over and text.casefold() != "done" and [rest.casefold() for rest in texts[number:]] == ["done"]:
            break
        # Checked before the next move is even read, or its refusal would tell what was rolled.
        if number < len(texts) and table.game.exposed(table.state) != exposed:
            raise Refused(f"Nothing was played. {quoted(text)} rolls or reveals, so it must be the last move.")
    await follow_plans(table)
    await pass_turn(table, present=seat)
    return seen_by(events, seat)
