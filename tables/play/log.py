"""The log, as one reader may see it."""

from typing import NamedTuple

from msgspec.structs import replace

from engine import Event
from engine.events import seen_by
from storage import log
from storage.log import MoveRow
from tables.posts import decode_events
from tables.table import Table


class Entry(NamedTuple):
    checkpoint: int
    seat: int
    notation: str
    """Empty when the move is a secret from this reader."""
    events: list[Event]


def told_events(row: MoveRow, reader: int | None) -> list[Event]:
    events = seen_by(decode_events(row.events), reader)
    if row.source and events:
        events[0] = replace(events[0], text=f"{events[0].text} (by {row.source})")
    return events


async def history(table: Table, reader: int | None) -> list[Entry]:
    return [
        Entry(
            row.checkpoint,
            row.seat,
            "" if row.secret and row.seat != reader else row.notation,
            told_events(row, reader),
        )
        for row in await log.whole(table.tx, table.id)
    ]
