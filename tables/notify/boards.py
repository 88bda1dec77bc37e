"""What a post shows of the position after a phase."""

import logging
from typing import NamedTuple

from engine import Result
from render.picture import NEWS, ONLY, Picture
from storage.servers import Voice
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


def board_of(table: Table, post: TurnPost, checkpoints: list[bytes], voice: Voice) -> Board:
    """Read the last of the checkpoints. This is slow, so call it off the event loop and outside any transaction.

    If the rules cannot load it, the story and the pings still go out.
    """
    try:
        state = table.load(checkpoints[-1])
        view = table.game.view(state, None)
        news = _news_among(table.pictures(view, [(ONLY, NEWS)]), voice)
        board = Board(table.game.headline(view), news, [], table.game.result(state), voice is Voice.FULL)
    except Exception:
        log.exception("Table %s: could not load a checkpoint for its pictures", table.id)
        return NO_BOARD
    try:
        if card := result_card(table, checkpoints):
            return board._replace(pictures=[card])
        # A post that only shows the position again does not end the round again.
        if post.routine:
            return board._replace(summary=round_summary(table, checkpoints))
    except Exception:
        log.exception("Table %s: could not look back over its checkpoints", table.id)
    return board


def _news_among(pictures: list[Picture], voice: Voice) -> list[Picture]:
    news = [picture for picture in pictures if picture.news]
    if voice in (Voice.COMPACT, Voice.QUIET):
        return [picture for picture in news if picture.shared]
    return news
