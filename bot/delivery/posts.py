"""Wording each kind of post as the cards that go to Discord."""

import logging
from collections.abc import Iterable

from bot.delivery.brief import brief
from bot.delivery.buttons import past_take_turn, post_buttons
from bot.ui import limits
from bot.ui.card import GOLD, Card
from bot.ui.club.invitations import invitation_lines
from bot.ui.club.ratings import change_lines, ladder_button
from bot.ui.club.teams import place_line, teams_button
from bot.ui.results.scores import score_lines
from bot.ui.text import bold, moment, plain, story, table_link
from engine import Event
from engine.wording import listed, sentence
from storage.servers import Voice
from storage.timers import TimerKind
from storage.votes import GiveSeat
from tables.durations import spoken
from tables.notify.delivery import Outgoing
from tables.notify.stories import Story
from tables.posts import Ballot, CutOffNotice, LobbyUpdate, MovedNotice, NewsPing, Notice, Ping, Reminder, TurnPost
from tables.table import Table

log = logging.getLogger(__name__)

DMS_CLOSED = "-# Your DMs are closed to me, so this comes here."
STORY_IN_A_MESSAGE = 2800
"""A message holds this many letters of story. The rest of it is kept for the final score and the pings."""


async def post_cards(outgoing: Outgoing) -> list[Card]:
    """Return one card, unless the story or the pictures need more. The last has the pings and the buttons."""
    post, table = outgoing.post, outgoing.table
    assert not isinstance(post, LobbyUpdate), "a lobby has a card of its own"
    match post:
        case TurnPost():
            cards = await _turn_cards(outgoing, post)
        case Notice():
            cards = _notice_cards(table, post)
        case Ballot():
            cards = _ballot_cards(table, post)
        case MovedNotice():
            cards = _paged([table_link(table), "This game has moved."])
        case CutOffNotice():
            cards = _paged(story([Event(post.text)], table.names))
            cards[-1].text(_mentions(post.notify))
        case Reminder():
            cards = _ping_cards(table, post, _reminder_lines(table, post))
        case NewsPing():
            cards = _news_ping_cards(table, post)
    buttons = post_buttons(outgoing.edit.last if outgoing.edit else post, table)
    if outgoing.edit and outgoing.edit.finishes_message:
        buttons = [past_take_turn(table.id)]
    elif outgoing.ratings:
        buttons.append(ladder_button(table.row.game))
    elif outgoing.team_place:
        buttons.append(teams_button(table.row.game, outgoing.team_place))
    cards[-1].buttons(*buttons)
    if cards[-1].empty:
        cards[-1].text(*bare_lines(outgoing.pinged))
    return cards


def bare_lines(pinged: list[int]) -> list[str]:
    """Return lines with nothing that a person wrote, for when Discord refuses a post's own."""
    return ["The game has moved on. `/log` has the story.", _mentions(pinged)]


def _paged(lines: list[str]) -> list[Card]:
    pages = limits.pages([line for line in lines if line], STORY_IN_A_MESSAGE)
    return [Card(page) for page in pages]


def _mentions(user_ids: Iterable[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)


async def _turn_cards(outgoing: Outgoing, post: TurnPost) -> list[Card]:
    board = outgoing.board
    cards = _paged(_story_lines(outgoing))
    for number, batch in enumerate(limits.batches(board.pictures)):
        if number > 0:
            cards.append(Card())
        await cards[-1].pictures(batch)
    if board.result:
        cards[-1].accent = GOLD
        cards[-1].text(*score_lines(board.result, outgoing.table.names))
        cards[-1].text(*change_lines(outgoing.ratings), place_line(outgoing.table, outgoing.team_place))
    cards[-1].text(*_call_lines(outgoing, post), _caption(outgoing.story))
    return cards


def _story_lines(outgoing: Outgoing) -> list[str]:
    told, names = outgoing.story, outgoing.table.names
    tell = story if outgoing.voice is Voice.FULL else brief
    lines = [line for passage in told.earlier for line in tell(passage, names)]
    if told.turns and told.headline:
        lines.append(f"-# {plain(told.headline)}")
    return [*lines, *tell(told.turns, names)]


def _caption(told: Story) -> str:
    """Say when the pictures were drawn, if the story above them has gone on since."""
    if not told.pictured:
        return ""
    if told.pictured != told.headline:
        return f"-# Pictured at the start of {plain(told.pictured)}:"
    return "-# Pictured before these turns:" if told.turns else ""


def _call_lines(outgoing: Outgoing, post: TurnPost) -> list[str]:
    told = outgoing.story
    lines = []
    if told.waiting:
        waiting = f"Waiting for {_address(outgoing, told.waiting)}"
        lines.append(f"{plain(told.headline)} · {waiting}" if told.headline and not told.turns else waiting)
    if told.invited:
        lines.append(f"{_address(outgoing, told.invited)} {_invitation(outgoing.table)}")
    if not outgoing.edit:
        addressed = {outgoing.table.seats[seat].user_id for seat in (*told.waiting, *told.invited)}
        lines.append(_mentions(user_id for user_id in post.notify if user_id not in addressed))
    return lines


def _invitation(table: Table) -> str:
    return "can rank picks." if table.plays_quick else "can plan ahead."


def _address(outgoing: Outgoing, seats: list[int]) -> str:
    """List the seats' players, with a mention for each one whom the message pings, or pinged when it was new."""
    names = []
    for number in seats:
        seat = outgoing.table.seats[number]
        is_mentioned = seat.user_id in outgoing.pinged or number in outgoing.story.mentioned
        name = f"<@{seat.user_id}>" if is_mentioned else bold(seat.name)
        if number in outgoing.away:
            name += f" (away until {moment(outgoing.away[number], 'D')})"
        names.append(name)
    return listed(names)


def _notice_cards(table: Table, post: Notice) -> list[Card]:
    lines = story([post.event], table.names)
    if post.organiser:
        lines[0] = f"{bold(post.organiser.name)}, an organiser, {lines[0]}"
    if post.until:
        lines[-1] += f" until {moment(post.until)}"
    cards = _paged(lines)
    cards[-1].text(_mentions(post.notify))
    return cards


def _ballot_cards(table: Table, post: Ballot) -> list[Card]:
    cards = _paged(story([post.event], table.names))
    if isinstance(post.motion, GiveSeat):
        newcomer_id = post.motion.newcomer_id
        others = [user_id for user_id in post.notify if user_id != newcomer_id]
        cards[-1].text(f"The newcomer is <@{newcomer_id}>.", _mentions(others))
    else:
        cards[-1].text(_mentions(post.notify))
    return cards


def _ping_cards(table: Table, post: Ping, lines: list[str]) -> list[Card]:
    if post.dm_user_id:
        lines = [*lines, table_link(table)]
    if post.dm_refused:
        lines = [*lines, DMS_CLOSED]
    return _paged(lines)


def _news_ping_cards(table: Table, post: NewsPing) -> list[Card]:
    if post.subject is TimerKind.GUEST:
        return _paged([*invitation_lines(table, post.user_id), DMS_CLOSED if post.dm_refused else ""])
    address = f"<@{post.user_id}>"
    if post.subject is TimerKind.INVITATION:
        address += f" {_invitation(table)}"
    return _ping_cards(table, post, [*story([Event(post.text)], table.names), address])


def _reminder_lines(table: Table, post: Reminder) -> list[str]:
    seat = table.seats[post.seat]
    waited_for = table.now - (seat.waiting_since or table.now)
    waited = f"The game has waited {spoken(waited_for, 1)} for you."
    if post.nudger is not None:
        opening = f"A nudge from {sentence(bold(table.names[post.nudger]))} {waited}"
    elif seat.pings_sent:
        opening = waited
    else:
        opening = "It is your turn."
    return [f"<@{seat.user_id}> {opening}", headline(table)]


def headline(table: Table) -> str:
    """Say where the game stands. If the rules cannot tell, the reminder goes without this line."""
    try:
        return f"-# {plain(table.game.headline(table.view(None)))}"
    except Exception:
        log.warning("Table %s: could not say where the game stands", table.id, exc_info=True)
        return ""
