"""The log, as one reader may see it."""

from typing import NamedTuple

import msgspec

from engine import Event
from engine.events import named, seen_by
from storage import log
from storage.log import MoveRow, StoredLog
from tables.play.authors import Authors, Handover, Holder, authors_of
from tables.refusals import Refused
from tables.table import Table


class Entry(NamedTuple):
    """An entry is a move, or a handover of a seat, which has one event and no notation."""

    seat: int
    notation: str
    """This is empty when the move is a secret from the reader."""
    events: list[Event]
    names: list[str]
    """These players had the seats at the time."""


def events_of(row: MoveRow) -> list[Event]:
    """Return all of a move's events, secret ones included."""
    return msgspec.json.decode(row.events, type=list[Event])


def told_events(row: MoveRow, reader: int | None) -> list[Event]:
    """Return the events that the reader may see. The first says so if the move was not made by hand."""
    events = seen_by(events_of(row), reader)
    if row.source and events:
        events[0] = events[0].reworded(lambda text: f"{text} (by {row.source})")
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


class Log(NamedTuple):
    moves: StoredLog
    authors: Authors


async def read_log(table: Table) -> Log:
    if table.row.pruned:
        raise Refused(
            f"The moves of {table.title} were deleted to make room, so it has no log, replay, review or export. "
            "Its result is kept, and /board in its thread shows how it ended."
        )
    return Log(await log.whole(table.tx, table.id), await authors_of(table))


def history(stored: Log, user_id: int | None) -> list[Entry]:
    """Return the log as a person may see it. A seat's secrets are only for whoever had the seat at the time.

    A long log is slow, so call this outside the transaction.
    """
    authors = stored.authors
    entries = []
    handovers = authors.handovers()
    for row in stored.moves.rows():
        while handovers and handovers[0].after_move < row.id:
            entries.append(_handover_entry(handovers.pop(0)))
        holders = authors.at(row.id)
        reader = _seat_held(holders, user_id)
        hidden = row.secret and row.seat != reader
        notation = "" if hidden else row.notation
        entries.append(Entry(row.seat, notation, told_events(row, reader), [holder.name for holder in holders]))
    return entries + [_handover_entry(handover) for handover in handovers]


def _handover_entry(handover: Handover) -> Entry:
    return Entry(handover.seat, "", [handover.event], names=[])


def _seat_held(holders: list[Holder], user_id: int | None) -> int | None:
    for seat, holder in enumerate(holders):
        if user_id and holder.user_id == user_id:
            return seat
    return None
