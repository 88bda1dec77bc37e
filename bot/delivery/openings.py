"""The first words of a message that pings, which are all that a phone's notification is sure to show."""

import logging
from collections.abc import Iterable

from bot.ui import limits
from bot.ui.text import plain
from engine.events import named
from storage.timers import TimerKind
from storage.votes import EndGame, GiveSeat, Motion
from tables.notify.delivery import Outgoing
from tables.play.auto_moves import plans_worth_making
from tables.posts import Ballot, CutOffNotice, NewsPing, Notice, ResumeOffer, SeatOffer, TurnPost
from tables.table import Table

log = logging.getLogger(__name__)


def opening(outgoing: Outgoing) -> str:
    """Return the table's title and what is to be decided. If nothing is, the post's news is to follow on that line.

    It holds nothing that a person wrote, so it can also open a bare card.
    """
    title = f"{plain(outgoing.table.title)}: "
    try:
        subject = _subject(outgoing, room=limits.NOTIFICATION - len(title))
    except Exception:
        log.exception("Table %s: could not say what is to be decided", outgoing.table.id)
        subject = "It is your turn" if outgoing.turn_pings else ""
    if subject:
        return f"{title}{plain(subject)}\n"
    return title


def _subject(outgoing: Outgoing, room: int) -> str:
    table = outgoing.table
    if outgoing.turn_pings:
        return _turn_subject(outgoing, room)
    match outgoing.post:
        case TurnPost(game_over=True):
            return "The game is over"
        case TurnPost(invited=[_, *_]) | NewsPing(subject=TimerKind.INVITATION):
            return _plan_subject(table, outgoing.pinged)
        case CutOffNotice() | NewsPing(subject=TimerKind.PAUSE):
            return "Resume or move this game"
        case Ballot(motion=motion):
            return _ballot_subject(motion)
        case Notice(offer=ResumeOffer()):
            return "Resume the game?"
        case Notice(offer=SeatOffer(seat=seat)):
            return f"Seat {seat + 1} needs a player"
    return ""


def _turn_subject(outgoing: Outgoing, room: int) -> str:
    """Return the decision of each seat that is pinged, or the phase if there is no room for them all."""
    table = outgoing.table
    seat_names = [f"seat {seat.number + 1}" for seat in table.seats]
    prompts = _distinct(named(table.game.choices(table.view(seat)).prompt, seat_names) for seat in outgoing.turn_pings)
    subject = " / ".join(prompts)
    if len(prompts) > 1 and len(subject) > room:
        return f"Your turn in {table.game.headline(table.view(None))}"
    post = outgoing.post
    if isinstance(post, TurnPost) and post.invited and post.notify:
        return f"{subject}, or plan ahead"
    return subject


def _plan_subject(table: Table, user_ids: list[int]) -> str:
    seats = [seat.number for seat in table.seats if seat.user_id in user_ids]
    plans = [plan for seat in seats for plan in plans_worth_making(table.game, table.state, seat, planned=())]
    return " · ".join(["Plan ahead", *_distinct(plan.title for plan in plans)])


def _ballot_subject(motion: Motion) -> str:
    if isinstance(motion, EndGame):
        return "End the game? Your vote is wanted"
    if isinstance(motion, GiveSeat):
        return f"Should seat {motion.seat + 1} change hands?"
    return f"Should a computer take seat {motion.seat + 1}?"


def _distinct(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(texts))
