"""The log, as one reader may see it."""

from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from engine import Event
from engine.events import named, seen_by
from storage import log
from storage.log import MoveRow, StoredLog
from tables.table import Table


class Entry(NamedTuple):
    checkpoint: int
    seat: int
    notation: str
    """This is empty when the move is a secret from the reader."""
    events: list[Event]


def events_of(row: MoveRow) -> list[Event]:
    """Return all of a move's events, secret ones included."""
    return msgspec.json.decode(row.events, type=list[Event])


def told_events(row: MoveRow, reader: int | None) -> list[Event]:
    """Return the events that the reader may see. The first says so if a plan or a preference made the move."""
    events = seen_by(events_of(row), reader)
    if row.source and events:
        events[0] = replace(events[0], text=f"{events[0].text} (by {row.source})")
    return events


def own_lines(events: list[Event], table: Table, seat: int | None) -> list[str]:
    """Return what a seat's move did, without all that followed from it."""
    lines = []
    for event in events:
        if event.heading:
            break
        if event.seat == seat and seen_by([event], seat):
            lines.append(named(event.text, table.names))
    return lines


async def read_log(table: Table) -> StoredLog:
    return await log.whole(table.tx, table.id)


def history(stored: StoredLog, reader: int | None) -> list[Entry]:
    """Return the log as the reader may see it. A long one is slow, so call this outside the transaction."""
    entries = []
    for row in stored.rows():
        hidden = row.secret and row.seat != reader
        notation = "" if hidden else row.notation
        entries.append(Entry(row.checkpoint, row.seat, notation, told_events(row, reader)))
    return entries
