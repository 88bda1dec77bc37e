"""Finishing a game with its result, or closing a table without one."""

from storage import archives, plans, standalone, timers, votes
from storage.standalone import StandaloneTimerKind
from storage.table_rows import Status
from tables.durations import ARCHIVES_APART
from tables.host import Session
from tables.play.recording import latest_turn_post
from tables.posts import LobbyUpdate
from tables.solo.goals.entries import verify
from tables.solo.goals.results import keep_result
from tables.solo.plays.finished_games import log_finished_game
from tables.table import Table

_ARCHIVED_AT_A_TIME = 4


async def finish(table: Table, present: int | None) -> None:
    """Store the result, and ping every player but the seat `present`, who has seen the end."""
    result = table.game.result(table.state)
    assert result is not None
    table.row.status = Status.FINISHED
    for seat in table.seats:
        seat.set_result(result.scores[seat.number], won=seat.number in result.winners)
    await log_finished_game(table)
    await verify(table, result)
    await keep_result(table, result)

    post = latest_turn_post(table)
    assert post is not None, "the last move of a game is always told"
    post.game_over = True
    post.notify = [seat.user_id for seat in table.seats if seat.user_id and seat.number != present]
    await _clear_away(table)


async def close(table: Table) -> None:
    """Close a lobby, or end a game early. This does not load the rules, so it works even if they are broken."""
    table.row.status = Status.ENDED
    table.row.active_at = table.now
    for seat in table.seats:
        seat.stop_waiting()
    await _clear_away(table)


async def _clear_away(table: Table) -> None:
    """A table that is over keeps only its record, and its lobby says that it is over."""
    table.posts.append(LobbyUpdate())
    await timers.clear(table.tx, table.id)
    await plans.clear(table.tx, table.id)
    await votes.clear(table.tx, table.id)
    await archives.archive(table.tx, table.id)


async def archive_earlier_games(session: Session) -> None:
    """Archive a few of the games that were over before there were archives, and come back for the rest."""
    table_ids = await archives.still_to_archive(session.tx, _ARCHIVED_AT_A_TIME)
    for table_id in table_ids:
        await archives.archive(session.tx, table_id)
    if table_ids:
        await session.set_timer(standalone.THE_BOT, StandaloneTimerKind.ARCHIVE, session.now + ARCHIVES_APART)
