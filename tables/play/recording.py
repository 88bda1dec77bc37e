"""One move into the log, with the checkpoint and the story that it may owe."""

import msgspec

from engine import Event
from storage import log
from storage.log import MoveRow
from tables.notify.reminders import stop_waiting
from tables.play.log import told_events
from tables.posts import Post
from tables.table import Table


async def record(table: Table, seat: int, text: str, source: str = "") -> list[Event]:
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
        source=source,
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
            await stop_waiting(table, other)
    elif seat not in game.waiting_on(state):
        await _tell(table, seat)
        await stop_waiting(table, table.seats[seat])
    return events


async def keep_checkpoint(table: Table) -> None:
    await log.keep_checkpoint(table.tx, table.id, table.row.checkpoint, table.game.dump(table.state))


async def _tell(table: Table, seat: int | None) -> Post:
    """Turns that finish in one transaction share a post, up to the end of the phase."""
    if not table.posts or table.posts[-1].checkpoint is not None:
        table.posts.append(Post(turn=True))
    for entry in await log.take_untold(table.tx, table.id, table.row.checkpoint, seat):
        table.posts[-1].events += told_events(entry, None)
    return table.posts[-1]
