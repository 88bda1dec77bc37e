"""What a post shows of the position after a phase."""

import asyncio
import logging
from typing import NamedTuple

from engine import Result
from render.orders import Order
from render.picture import NEWS, Picture
from storage.servers import Voice
from tables.drawing import STUDIO
from tables.play.result_card import result_card
from tables.play.round_summary import round_summary
from tables.posts import TurnPost
from tables.table import Table

log = logging.getLogger(__name__)


class Board(NamedTuple):
    headline: str
    pictures: list[Picture]
    summary: list[str]
    """These lines sum up the round, if the post ends one."""
    result: Result | None
    keeps_ledger: bool = False
    """The round's reckoning is told line by line, as well as summed up."""


NO_BOARD = Board("", [], [], None)


async def board_of(table: Table, post: TurnPost, checkpoints: list[bytes], voice: Voice) -> Board:
    """Show the last of the checkpoints. This is slow, so call it outside any transaction.

    If the rules cannot load it, the story and the pings still go out.
    """
    try:
        board, order = await asyncio.to_thread(_read, table, post, checkpoints, voice)
        if board.pictures:
            return board
        return board._replace(pictures=await STUDIO.pictures_for_post(order))
    except Exception:
        log.exception("Table %s: could not load a checkpoint for its pictures", table.id)
        return NO_BOARD


def _read(table: Table, post: TurnPost, checkpoints: list[bytes], voice: Voice) -> tuple[Board, Order]:
    """Return the board with no picture but a result's, and the order for its news."""
    state = table.load(checkpoints[-1])
    view = table.game.view(state, None)
    order = table.order(view, [NEWS])._replace(shared_only=voice in (Voice.COMPACT, Voice.QUIET))
    board = Board(table.game.headline(view), [], [], table.game.result(state), voice is Voice.FULL)
    return _looked_back_on(board, table, post, checkpoints), order


def _looked_back_on(board: Board, table: Table, post: TurnPost, checkpoints: list[bytes]) -> Board:
    try:
        if board.result and (card := result_card(table, checkpoints)):
            return board._replace(pictures=[card])
        # A post that only shows the position again does not end the round again.
        if post.routine:
            return board._replace(summary=round_summary(table, checkpoints))
    except Exception:
        log.exception("Table %s: could not look back over its checkpoints", table.id)
    return board
