"""The first words of a message that pings, which are all that a phone's notification is sure to show."""

import logging
from typing import NamedTuple

from bot.ui import limits
from bot.ui.text import plain
from engine.events import named
from storage.timers import TimerKind
from storage.votes import EndGame, GiveSeat, Motion
from tables.notify.delivery import Outgoing
from tables.play.auto_moves import plans_worth_making
from tables.play.requests import ranking_words
from tables.posts import Ballot, CutOffNotice, NewsPing, Notice, ResumeOffer, SeatOffer, TurnPost
from tables.table import Table

log = logging.getLogger(__name__)


class Call(NamedTuple):
    """A call is whom one message pings, and the words that it opens with."""

    pinged: list[int]
    opening: str
    """This holds nothing that a person wrote, so it can also open a bare card."""


NO_CALL = Call([], "")


def calls(outgoing: Outgoing) -> list[Call]:
    """Return the post's call. If its players have more decisions than a notification shows, each gets its own."""
    if not outgoing.pinged:
        return [NO_CALL]
    try:
        by_subject = _users_by_subject(outgoing)
    except Exception:
        log.exception("Table %s: could not say what is to be decided", outgoing.table.id)
        by_subject = {"It is your turn" if outgoing.turn_pings else "": outgoing.pinged}
    together = _opening(outgoing.table, " / ".join(filter(None, by_subject)))
    if len(together) <= limits.NOTIFICATION:
        return [Call(outgoing.pinged, together)]
    apart = [Call(users, _opening(outgoing.table, subject)) for subject, users in by_subject.items()]
    # The last call goes with the post itself, and that should be one for a turn.
    return sorted(apart, key=lambda call: outgoing.table.seat_of(call.pinged[0]) in outgoing.turn_pings)


def _opening(table: Table, subject: str) -> str:
    """Return the table's title and the subject. With no subject, the post's news is to follow on the same line."""
    if subject:
        return f"{plain(table.title)}: {plain(subject)}\n"
    return f"{plain(table.title)}: "


def turn_opening(table: Table, seat: int) -> str:
    """Return the opening of a message that calls one seat to its turn."""
    try:
        return _opening(table, _turn_subject(table, seat))
    except Exception:
        log.exception("Table %s: could not say what is to be decided", table.id)
        return _opening(table, "It is your turn")


def _turn_subject(table: Table, seat: int) -> str:
    seat_names = [f"seat {other.number + 1}" for other in table.seats]
    return named(table.game.prompt(table.view(seat)), seat_names)


def _users_by_subject(outgoing: Outgoing) -> dict[str, list[int]]:
    """Return each thing that is to be decided, with the users who are pinged for it."""
    table = outgoing.table
    by_subject: dict[str, list[int]] = {}
    for user_id in outgoing.pinged:
        seat = table.seat_of(user_id)
        subject = _turn_subject(table, seat) if seat in outgoing.turn_pings else _news_subject(outgoing, seat)
        by_subject.setdefault(subject, []).append(user_id)
    return by_subject


def _news_subject(outgoing: Outgoing, own_seat: int | None) -> str:
    match outgoing.post:
        case TurnPost(game_over=True):
            return "The game is over"
        case TurnPost(invited=[_, *_]) | NewsPing(subject=TimerKind.INVITATION):
            return _plan_subject(outgoing.table, own_seat)
        case NewsPing(subject=TimerKind.GUEST):
            return "You are invited to play"
        case CutOffNotice() | NewsPing(subject=TimerKind.PAUSE):
            return "Resume or move this game"
        case Ballot(motion=motion):
            return _ballot_subject(motion)
        case Notice(offer=ResumeOffer()):
            return "Resume the game?"
        case Notice(offer=SeatOffer(seat=seat)):
            return f"Seat {seat + 1} needs a player"
    return ""


def _plan_subject(table: Table, seat: int | None) -> str:
    plans = [] if seat is None else plans_worth_making(table.game, table.state, seat, planned=())
    if not plans:
        return "Plan ahead"
    if table.plays_quick:
        return ranking_words(plans[0])
    return f"Plan ahead · {plans[0].title}"


def _ballot_subject(motion: Motion) -> str:
    if isinstance(motion, EndGame):
        return "End the game? Your vote is wanted"
    if isinstance(motion, GiveSeat):
        return f"Should seat {motion.seat + 1} change hands?"
    return f"Should a computer take seat {motion.seat + 1}?"
