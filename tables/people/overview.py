"""A person's live tables, in the order in which they need attention."""

from enum import IntEnum, auto
from typing import NamedTuple

from tables.host import Session
from tables.play.requests import Request, request_of
from tables.table import Table


class _Urgency(IntEnum):
    TURN = auto()
    PICKS_TO_RANK = auto()
    SOLO_TURN = auto()
    """Such a turn keeps nobody waiting and lasts the whole game, so Next table must reach the others first."""
    NOTHING_ASKED = auto()
    PAUSED = auto()


class TableSummary(NamedTuple):
    table: Table
    request: Request | None
    """This is what the table asks of the person, if anything."""
    waited: float
    """This is how many seconds the table has waited: on that request, or with none, for anyone."""


async def overview(session: Session, user_id: int) -> list[TableSummary]:
    """Return the person's tables by urgency, and then with the longest wait first."""
    return await _by_urgency(await session.tables_of(user_id), user_id)


async def _by_urgency(tables: list[Table], user_id: int) -> list[TableSummary]:
    summaries = [await _summary(table, user_id) for table in tables]
    return sorted(summaries, key=lambda summary: (_urgency(summary), -summary.waited))


def _urgency(summary: TableSummary) -> _Urgency:
    if summary.table.row.pause:
        return _Urgency.PAUSED
    if summary.request is None:
        return _Urgency.NOTHING_ASKED
    if len(summary.table.users) == 1:
        return _Urgency.SOLO_TURN
    return _Urgency.TURN if summary.request.is_turn else _Urgency.PICKS_TO_RANK


async def _summary(table: Table, user_id: int) -> TableSummary:
    if request := await request_of(table, user_id):
        return TableSummary(table, request, table.now - request.since)
    waits_began = [seat.waiting_since for seat in table.seats if seat.waiting_since is not None]
    return TableSummary(table, None, table.now - min(waits_began, default=table.row.created_at))


def may_be_named(table: Table, guild_id: int | None) -> bool:
    """Return whether the table and its players may be named, unasked, in this server, or in a DM if that is None."""
    return guild_id is None or table.row.guild_id in (guild_id, None)


class WayOn(NamedTuple):
    """This is where a person can go from a table that asks nothing more of them."""

    next_table: Table | None
    """Of the tables that wait on them and may be opened at once, this one is first in their inbox."""
    waits_elsewhere: bool
    """There is no such table, but one waits on them in a server that they have not asked to see here."""
    has_other_tables: bool


async def way_on(session: Session, user_id: int, current: Table, guild_id: int | None) -> WayOn:
    """Someone who has opened a table of another server has asked to see that server here, so its tables follow."""
    others = await session.tables_of(user_id, besides=current.id)
    at_hand = [table for table in others if may_be_named(table, guild_id) or table.row.guild_id == current.row.guild_id]
    # A turn comes before any picks to rank, and is found without loading a game.
    with_turns = [table for table in at_hand if table.seat_of(user_id) in table.waiting and len(table.users) > 1]
    next_table = await _most_urgent(with_turns, user_id) or await _most_urgent(at_hand, user_id)
    if next_table:
        return WayOn(next_table, waits_elsewhere=False, has_other_tables=True)
    elsewhere = [table for table in others if table not in at_hand]
    return WayOn(None, await _most_urgent(elsewhere, user_id) is not None, bool(others))


async def _most_urgent(tables: list[Table], user_id: int) -> Table | None:
    """Return the first of the tables that ask something of the person."""
    return next((summary.table for summary in await _by_urgency(tables, user_id) if summary.request), None)
