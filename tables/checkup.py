"""What is wrong with the tables and the outbox, and what to do about it."""

from collections.abc import AsyncIterator
from typing import NamedTuple

from engine.wording import count
from storage import log, outbox, survey
from storage.table_rows import Status
from tables.host import Host
from tables.posts import decode_post
from tables.table import Table

LATE = 3600
"""Seconds. No backlog of a running bot lasts so long."""
RESTORE = 'Stop the bot, and go back to a backup with "wardrounds restore".'
_BROKEN = "Upgrade Ward Rounds or restore a backup. Or its host can close it with /game end. Other tables play on."
_START = "Start the bot. If it is running, its log says what fails."


class Finding(NamedTuple):
    text: str
    advice: str = ""
    """What to do. There is none where all is well."""


def _cause(fault: Exception) -> str:
    return f"{type(fault).__name__}: {str(fault)[:200].rstrip('.')}"


async def _try_to_play(table: Table) -> None:
    if table.row.state is None:
        return
    game = table.game
    if table.row.rules_version > game.rules_version:
        raise ValueError("it began under a later release's rules")
    table.pictures(table.view(None))
    if table.row.status is Status.PLAYING:
        table.load(await log.checkpoint(table.tx, table.id, table.row.checkpoint))
        if (waiting := sorted(game.waiting_on(table.state))) != table.waiting:
            raise ValueError(f"the rules wait on seats {waiting}, and the table on {table.waiting}")
        if not all(game.moves(table.state, seat) for seat in waiting):
            raise ValueError("a player who is waited on has no move")


async def _check_table(host: Host, table_id: int) -> Finding | None:
    try:
        async with host.at(table_id) as table:
            await _try_to_play(table)
    except Exception as fault:
        return Finding(f"Table #{table_id} cannot be played or shown ({_cause(fault)}).", _BROKEN)
    if table.row.live and table.row.cut_off:
        return Finding(f"{table.title} cannot reach its channel, so its posts are held.", table.pause_advice)
    return None


async def _check_posts(host: Host, table_id: int) -> tuple[int, Finding | None]:
    rows = []
    try:
        async with host.at(table_id) as table:
            for row in (rows := await outbox.of_table(table.tx, table_id)):
                if (number := decode_post(row.body).checkpoint) is not None:
                    table.load(await log.checkpoint(table.tx, table_id, number))
    except Exception as fault:
        return len(rows), Finding(f"Table #{table_id} owes a post that cannot be read ({_cause(fault)}).", _BROKEN)
    if table.now - table.row.active_at > LATE and not table.row.cut_off:
        text = f"{table.title} owes {count(len(rows), 'post')}, and was last played over an hour ago."
        return len(rows), Finding(text, _START)
    return len(rows), None


async def check_up(host: Host) -> AsyncIterator[Finding]:
    async with host.sitting() as sitting:
        ids, owing = await survey.table_ids(sitting.tx), await survey.tables_owing(sitting.tx)
        orphans, late = await survey.orphans(sitting.tx), await survey.timers_due(sitting.tx, sitting.now - LATE)
    if orphans:
        yield Finding(f"The database has {count(orphans, 'row')} whose table or components are gone.", RESTORE)
    sound = owed = 0
    for table_id in ids:
        if finding := await _check_table(host, table_id):
            yield finding
        sound += not finding
    yield Finding(f"Tables: {sound} of {len(ids)} in order.")
    for table_id in owing:
        posts, finding = await _check_posts(host, table_id)
        owed += posts
        if finding:
            yield finding
    yield Finding(f"Outbox: {count(owed, 'post')} owed.")
    if late:
        yield Finding(f"{count(late, 'timer')} fell due over an hour ago.", _START)
