"""The buttons that each kind of post carries."""

from discord import ButtonStyle

from bot.delivery.motion_words import motion_word
from bot.ui.club.invitations import REFUSE_ALL, answer_buttons
from bot.ui.controls import Button, Signal
from engine.players import HARD
from storage.timers import TimerKind
from storage.votes import EndGame, GiveSeat, GiveSeatToComputer
from tables.posts import Ballot, NewsPing, Notice, Post, Reminder, ResumeOffer, RetryOffer, SeatOffer, TurnPost
from tables.table import Table


def post_buttons(post: Post, table: Table) -> list[Button]:
    table_id, quick = table.id, table.plays_quick
    match post:
        case TurnPost(game_over=True):
            return _game_over_buttons(table)
        case TurnPost():
            return _turn_buttons(post, table_id, quick)
        case Reminder():
            return reminder_buttons(table_id)
        case NewsPing(subject=TimerKind.INVITATION):
            return [_plan_ahead(table_id, quick)]
        case NewsPing(subject=TimerKind.GUEST):
            return [*answer_buttons(table_id), REFUSE_ALL]
        case Ballot():
            return _ballot_buttons(post, table_id)
        case Notice(offer=ResumeOffer()):
            return [Button("Resume", Signal("resume", table_id), ButtonStyle.success)]
        case Notice(offer=RetryOffer()):
            return [_try_again(table_id)]
        case Notice(offer=SeatOffer(seat=seat)):
            return _open_seat_buttons(seat, table_id)
    return []


def past_take_turn(table_id: int) -> Button:
    """A finished phase's button still works, but should not catch the eye."""
    return _take_turn(table_id)._replace(style=ButtonStyle.secondary)


def reminder_buttons(table_id: int) -> list[Button]:
    return [_take_turn(table_id), Button("Snooze", Signal("snooze", table_id))]


def _take_turn(table_id: int) -> Button:
    return Button("Take turn", Signal("turn", table_id), ButtonStyle.primary)


def _plan_ahead(table_id: int, quick: bool) -> Button:
    if quick:
        return Button("Rank picks", Signal("rank", table_id), ButtonStyle.primary)
    return Button("Plan ahead", Signal("plan-open", table_id))


def _turn_buttons(post: TurnPost, table_id: int, quick: bool) -> list[Button]:
    buttons = []
    if post.waiting:
        buttons.append(_take_turn(table_id))
    if post.invited:
        buttons.append(_plan_ahead(table_id, quick))
    return buttons


def _try_again(table_id: int) -> Button:
    return Button("Try again", Signal("try-again", table_id), ButtonStyle.success)


def _game_over_buttons(table: Table) -> list[Button]:
    review = Button("Review my game", Signal("review", table.id))
    bg_stats = Button("BG Stats", Signal("bg-stats", table.id))
    if len(table.seats) == 1:
        return [_try_again(table.id), review, Button("My cabinet", Signal("cabinet-open")), bg_stats]
    return [Button("Rematch", Signal("rematch", table.id), ButtonStyle.success), review, bg_stats]


def _open_seat_buttons(seat: int, table_id: int) -> list[Button]:
    to_computer = motion_word(GiveSeatToComputer(seat, HARD))
    return [
        Button("Take the seat", Signal("seat", table_id, word=str(seat)), ButtonStyle.success),
        Button("Vote for a computer", Signal("vote", table_id, word=to_computer)),
    ]


def _ballot_buttons(ballot: Ballot, table_id: int) -> list[Button]:
    """Return the players' button, after the newcomer's if they have yet to accept."""
    word = motion_word(ballot.motion)
    vote = Button("Vote for it", Signal("vote", table_id, word=word))
    if isinstance(ballot.motion, EndGame):
        return [vote._replace(style=ButtonStyle.danger)]
    if isinstance(ballot.motion, GiveSeat) and not ballot.accepted:
        return [Button("Accept the seat", Signal("accept", table_id, word=word), ButtonStyle.success), vote]
    return [vote._replace(style=ButtonStyle.success)]
