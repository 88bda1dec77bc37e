"""Keeping what a finished solo game earned, by the targets that its table had."""

import asyncio
import logging

import msgspec

from engine import Progress, Result
from storage import table_rows
from storage.solo import results
from storage.solo.results import ResultRow
from tables.host import Host
from tables.table import Table

log = logging.getLogger(__name__)


def _row_for(table_id: int, result: Result) -> ResultRow:
    above = result.next_medal
    return ResultRow(
        table_id=table_id,
        medal=result.medal,
        next_medal=above.name if above else "",
        short_by=max(0, above.score - result.scores[0]) if above else 0,
        progress=msgspec.json.encode(result.progress).decode(),
    )


def progress_in(row: ResultRow) -> dict[str, Progress]:
    return msgspec.json.decode(row.progress, type=dict[str, Progress])


async def keep_result(table: Table, result: Result) -> None:
    if len(table.seats) == 1:
        await results.put(table.tx, _row_for(table.id, result))


def _judge(table: Table) -> Result | None:
    try:
        return table.game.result(table.state)
    except Exception:
        log.exception("Table %s: could not load its last position for the cabinet", table.id)
        return None


async def judge_earlier_games(host: Host, user_id: int) -> None:
    """Judge the person's games that finished before results were kept, from their last positions."""
    async with host.session() as session:
        table_ids = await results.tables_without(session.tx, user_id)
    for table_id in table_ids:
        result = await asyncio.to_thread(_judge, await host.look(table_id))
        async with host.session() as session:
            # The person may have deleted their data meanwhile.
            if result and await table_rows.get(session.tx, table_id):
                await results.put(session.tx, _row_for(table_id, result))
