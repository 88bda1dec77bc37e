"""The log, as one reader may see it."""

from typing import NamedTuple

from engine import Event
from engine.events import seen_by
from storage import log
from tables.posts import decode_events
from tables.table import Table


class Entry(NamedTuple):
    checkpoint: int
    seat: int
    notation: str
    """Empty when the move is a secret from this reader."""
    events: list[Event]


async def history(table: Table, reader: int | None) -> list[Entry]:
    return [
        Entry(
            row.checkpoint,
            row.seat,
            "" if row.secret and row.seat != reader else row.notation,
            seen_by(decode_events(row.events), reader),
        )
        for row in await log.whole(table.tx, table.id)
    ]
