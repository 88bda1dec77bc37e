"""What is wrong with the tables and the outbox, and what to do about it."""

from collections.abc import AsyncIterator
from typing import NamedTuple

from engine.saving import LaterRules
from engine.wording import count
from storage import archives, log, outbox, survey
from storage.table_rows import Status
from tables.durations import HOUR, MINUTE
from tables.host import Host
from tables.posts import checkpoint_shown
from tables.table import Table

LATE = HOUR
"""No backlog of a running bot lasts so long."""
RESTORE = 'Stop the bot, and go back to a backup with "wardrounds restore".'
_BROKEN = "Upgrade Ward Rounds or restore a backup. Or its host can close it with /game end. Other tables play on."
_UPGRADE = "Upgrade Ward Rounds. Other tables play on."
_START = "Start the bot. If it is running, its log says what fails."
_LONGEST_CAUSE = 200


class Finding(NamedTuple):
    text: str
    advice: str = ""
    """The advice says what to do, and is empty where all is well."""


class Backlog(NamedTuple):
    posts: int
    oldest_post_seconds: float
    timers_overdue: int
    most_overdue_seconds: float


async def backlog(host: Host) -> Backlog:
    """Return what the bot has yet to do. It reads only what is owed, so a running bot can be asked often."""
    async with host.session() as session:
        posts = await survey.posts_waiting(session.tx)
        timers = await survey.timers_due(session.tx, before=session.now - MINUTE)
    now = session.now
    return Backlog(posts.number, max(0, now - (posts.since or now)), timers.number, now - (timers.since or now))


async def check_up(host: Host) -> AsyncIterator[Finding]:
    async with host.session() as session:
        table_ids = await survey.table_ids(session.tx)
        posts_owed = await survey.posts_owed(session.tx)
        orphans = await survey.count_orphans(session.tx)
        late_timers = (await survey.timers_due(session.tx, before=session.now - LATE)).number
    if orphans:
        yield Finding(f"The database has {count(orphans, 'row')} whose table or components are gone.", RESTORE)

    in_order = 0
    for table_id in table_ids:
        if finding := await _check_table(host, table_id):
            yield finding
        else:
            in_order += 1
    yield Finding(f"Tables: {in_order} of {len(table_ids)} in order.")

    for table_id, posts in posts_owed.items():
        if finding := await _check_posts(host, table_id, posts):
            yield finding
    yield Finding(f"Outbox: {count(sum(posts_owed.values()), 'post')} owed.")

    if late_timers:
        yield Finding(f"{count(late_timers, 'timer')} fell due over an hour ago.", _START)


async def _check_table(host: Host, table_id: int) -> Finding | None:
    try:
        async with host.at(table_id) as table:
            await _try_to_play(table)
    except LaterRules as error:
        return Finding(f"Table #{table_id} is from a later release: {error}.", _UPGRADE)
    except Exception as error:
        return Finding(f"Table #{table_id} cannot be played or shown ({_cause(error)}).", _BROKEN)
    if table.row.live and table.row.cut_off:
        return Finding(f"{table.title} cannot reach its channel, so its posts are held.", table.pause_advice)
    return None


async def _try_to_play(table: Table) -> None:
    """Raise whatever would stop the table from being shown or played."""
    if table.row.state is None:
        return
    game = table.game
    version = table.row.rules_version
    if version > game.rules_version:
        raise LaterRules(f"it began under rules version {version}, and this release reads up to {game.rules_version}")
    table.pictures(table.view(None))
    if table.row.status is not Status.PLAYING:
        await archives.moves(table.tx, table.id)
        await archives.checkpoints(table.tx, table.id)
        return
    table.load(await log.checkpoint(table.tx, table.id, table.row.checkpoint))
    waiting = sorted(game.waiting_on(table.state))
    if waiting != table.waiting:
        raise ValueError(f"the rules wait on seats {waiting}, and the table on {table.waiting}")
    if not all(game.moves(table.state, seat) for seat in waiting):
        raise ValueError("a player who is waited on has no move")


async def _check_posts(host: Host, table_id: int, posts: int) -> Finding | None:
    try:
        async with host.at(table_id) as table:
            await _try_to_read_posts(table)
    except LaterRules as error:
        return Finding(f"Table #{table_id} owes a post from a later release: {error}.", _UPGRADE)
    except Exception as error:
        return Finding(f"Table #{table_id} owes a post that cannot be read ({_cause(error)}).", _BROKEN)
    if table.now - table.row.active_at > LATE and not table.row.cut_off:
        return Finding(f"{table.title} owes {count(posts, 'post')}, and was last played over an hour ago.", _START)
    return None


async def _try_to_read_posts(table: Table) -> None:
    for row in await outbox.of_table(table.tx, table.id):
        checkpoint = checkpoint_shown(row)
        if checkpoint is not None:
            table.load(await log.checkpoint(table.tx, table.id, checkpoint))


def _cause(error: Exception) -> str:
    message = str(error)[:_LONGEST_CAUSE].rstrip(".")
    return f"{type(error).__name__}: {message}"
