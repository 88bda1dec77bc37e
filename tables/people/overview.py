"""A person's live tables, in the order in which they need attention."""

from typing import NamedTuple

from tables.host import Session
from tables.play.panel import is_turn_of
from tables.table import Table


class TableSummary(NamedTuple):
    table: Table
    own_turn: bool
    waited: float
    """This is how many seconds the table has waited: for the person if it is their turn, or else for anyone."""


async def overview(session: Session, user_id: int) -> list[TableSummary]:
    """Return the person's turns first and paused tables last, each with the longest wait first."""
    summaries = [_summary(table, user_id) for table in await session.tables_of(user_id)]
    return sorted(summaries, key=lambda summary: (not summary.own_turn, bool(summary.table.row.pause), -summary.waited))


def _summary(table: Table, user_id: int) -> TableSummary:
    own_turn = is_turn_of(table, table.seat_of(user_id))
    seats = table.seats
    if own_turn:
        seats = [seat for seat in seats if seat.user_id == user_id]
    waits_began = [seat.waiting_since for seat in seats if seat.waiting_since is not None]
    since = min(waits_began, default=table.row.created_at)
    return TableSummary(table, own_turn, table.now - since)
