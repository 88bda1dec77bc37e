"""Playing moves: the log, the checkpoints, the story owed to the thread, and who is waited on next."""

import msgspec

from engine import Event, IllegalMove
from engine.events import seen_by
from engine.wording import quoted
from storage import log
from storage.log import MoveRow
from storage.table_rows import Status
from tables.posts import Post, decode_events
from tables.table import Refused, Table

MOST_MOVES_IN_A_LINE = 30


class Stale(Refused):
    """The control was drawn for an earlier position."""


def acting_seat(table: Table, user_id: int, revision: int | None) -> int:
    seat = table.own_seat(user_id)
    table.check_playing()
    if revision is not None and revision != table.seats[seat].revision:
        raise Stale("That choice was for an earlier position, so it was not played. This is the game now.")
    return seat


async def play(table: Table, user_id: int, line: str, revision: int | None = None) -> list[Event]:
    """Play moves joined by ";". A refusal must end the transaction, which is what makes it all or nothing."""
    seat = acting_seat(table, user_id, revision)
    texts = [text.strip() for text in line.split(";") if text.strip()]
    if not 0 < len(texts) <= MOST_MOVES_IN_A_LINE:
        raise Refused(f"Type from 1 to {MOST_MOVES_IN_A_LINE} moves, joined by “;”. That was {len(texts)}.")
    events: list[Event] = []
    for number, text in enumerate(texts, 1):
        exposed = table.game.exposed(table.state)
        try:
            events += await record(table, seat, text)
        except IllegalMove as refusal:
            where = f"Nothing was played. Move {number}, {quoted(text)}: " if len(texts) > 1 else ""
            raise IllegalMove(f"{where}{refusal}") from None
        # Checked before the next move is even read, or its refusal would tell what was rolled.
        if number < len(texts) and table.game.exposed(table.state) != exposed:
            raise Refused(f"Nothing was played. {quoted(text)} rolls or reveals, so it must be the last move.")
    await pass_turn(table, present=seat)
    return seen_by(events, seat)


async def record(table: Table, seat: int, text: str) -> list[Event]:
    game, state, row = table.game, table.state, table.row
    phase, exposed = game.phase(state), game.exposed(state)
    move = game.parse(state, seat, text)
    events = game.apply(state, seat, move)
    entry = MoveRow(
        table_id=table.id,
        checkpoint=row.checkpoint,
        seat=seat,
        notation=str(move),
        secret=game.is_secret(move),
        exposed=game.exposed(state) != exposed,
        played_at=table.now,
        events=msgspec.json.encode(events),
    )
    await log.add(table.tx, entry)
    table.seats[seat].revision += 1
    if game.phase(state) != phase:
        post = await _tell(table, None)
        row.checkpoint += 1
        await keep_checkpoint(table)
        post.checkpoint = row.checkpoint
        for other in table.seats:
            other.revision += 1
            other.waiting_since = None
    elif seat not in game.waiting_on(state):
        await _tell(table, seat)
        table.seats[seat].waiting_since = None
    return events


async def keep_checkpoint(table: Table) -> None:
    await log.keep_checkpoint(table.tx, table.id, table.row.checkpoint, table.game.dump(table.state))


async def _tell(table: Table, seat: int | None) -> Post:
    """Turns that finish in one transaction share a post, up to the end of the phase."""
    if not table.posts or table.posts[-1].checkpoint is not None:
        table.posts.append(Post())
    for entry in await log.take_untold(table.tx, table.id, table.row.checkpoint, seat):
        table.posts[-1].events += seen_by(decode_events(entry.events), None)
    return table.posts[-1]


async def pass_turn(table: Table, present: int | None) -> None:
    """Store the state and ping those newly waited on. `present` is looking at the panel, and needs no ping."""
    game, state, row = table.game, table.state, table.row
    row.state, row.active_at = game.dump(state), table.now
    waiting, pings = game.waiting_on(state), []
    for seat in table.seats:
        if (seat.seat in waiting) != (seat.waiting_since is not None):
            seat.revision += 1
            seat.waiting_since = table.now if seat.seat in waiting else None
            if seat.seat in waiting and seat.seat != present:
                pings.append(seat.seat)
    if result := game.result(state):
        row.status = Status.FINISHED
        for seat in table.seats:
            seat.score, seat.won = result.scores[seat.seat], seat.seat in result.winners
        pings = [seat.seat for seat in table.seats if seat.seat != present]
    if pings and not table.posts:
        table.posts.append(Post())
    if table.posts:
        table.posts[-1].waiting, table.posts[-1].pings = waiting, pings
    if result:
        table.posts.append(Post(lobby=True))
