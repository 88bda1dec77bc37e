"""A whole review, as many small jobs for the workers. Nothing of it is stored."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from render.picture import Picture, Player
from render.standing import Marker, standing_chart
from storage import table_rows
from tables.exports.stored_games import StoredGame, read_stored_game
from tables.host import Host, Session
from tables.refusals import Refused
from tables.review.judging import Judgement, costliest, judge, moves_after
from tables.review.mistakes import Mistake, describe
from tables.review.retracing import OwnMove, retrace
from tables.table import Table

Progress = Callable[[int, int], Awaitable[None]]
"""This hears how many decisions have been judged, and how many there are."""
_PROGRESS_REPORTS = 5


class Review(NamedTuple):
    chart: Picture | None
    unit: str
    mistakes: list[Mistake]
    judged: int
    agreed: int
    """The hard player would have played this many of the judged moves too."""
    left_out: int


async def last_finished_table(session: Session, user_id: int) -> Table:
    """Return the newest of the person's games that are over."""
    for row in await table_rows.recent_for(session.tx, user_id):
        if not row.live and row.state:
            return await session.table_for(row)
    raise Refused("You have no finished game to review yet.")


async def read_finished_game(table: Table) -> StoredGame:
    if table.row.live:
        raise Refused(f"{table.title} is not over yet, and a review comes after the game. Until then there is /hint.")
    return await read_stored_game(table)


async def review_game(
    host: Host, user_id: int, stored: StoredGame, players: list[Player], progress: Progress
) -> Review:
    """Review the person's own moves. This is slow, so call it once the session has ended."""
    queue = ("review", user_id)
    if host.queues.length(queue):
        raise Refused("Your last review is still being worked out. Ask again once it is shown.")
    async with host.queues.at_front(queue):
        own_moves, left_out, scoreboards = await host.in_worker(user_id, partial(retrace, stored, user_id))
        if not own_moves and not left_out:
            raise Refused("You made no move in that game, so there is nothing to review. /game replay shows it.")
        judgements = await _judge_all(host, stored, own_moves, progress)
        mistakes = []
        markers = []
        for rank, judgement in enumerate(costliest(judgements), 1):
            work = partial(describe, stored.key, stored.components, players, judgement, rank)
            mistakes.append(await host.in_worker(user_id, work))
            markers.append(Marker(rank, judgement.played.phase))

    judged = [judgement for judgement in judgements if judgement.cost is not None]
    return Review(
        chart=standing_chart(scoreboards, players, markers) if scoreboards else None,
        unit=scoreboards[-1].unit if scoreboards else "points",
        mistakes=mistakes,
        judged=len(judged),
        agreed=sum(1 for judgement in judged if judgement.advice.move == judgement.played.notation),
        left_out=left_out,
    )


async def _judge_all(host: Host, stored: StoredGame, own_moves: list[OwnMove], progress: Progress) -> list[Judgement]:
    stride = len(own_moves) // _PROGRESS_REPORTS + 1
    judgements = []
    notes = ""
    for done, move in enumerate(own_moves):
        if done % stride == 0:
            await progress(done, len(own_moves))
        work = partial(judge, stored.key, stored.components, move, notes, moves_after(own_moves, done))
        judgement = await host.thinkers.run_when_idle(work)
        judgements.append(judgement)
        notes = judgement.advice.notes
    return judgements
