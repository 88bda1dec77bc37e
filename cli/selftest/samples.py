"""One of each kind of post, worded and drawn by the code that makes the real ones."""

from collections.abc import AsyncIterator
from typing import NamedTuple

from bot.delivery.openings import Call, calls
from bot.delivery.posts import post_cards
from bot.delivery.roundup_words import roundup_message
from bot.ui.card import Card
from bot.ui.challenges.cards import daily_post_card
from bot.ui.club.queue import news_message
from bot.ui.club.season_desk import question_card, question_opening
from bot.ui.club.seasons import season_card
from bot.ui.club.table_list import kept_list_card
from bot.ui.lobby import lobby_card
from cli.selftest.panels import fullest_card, largest_panel
from cli.selftest.scratch import Sample, Setting, full_lobby, make_harmless, scratch_host
from engine import Event
from games import CATALOG
from storage.servers import Voice
from storage.timers import TimerKind
from storage.votes import EndGame
from tables import posts
from tables.club.finding.listing import EVERYONE, Viewer, list_tables
from tables.club.queue import entries, terms
from tables.club.queue.position import see_position
from tables.club.seasons import cards, entering
from tables.club.settings import Member
from tables.host import Corrections, Host, Session
from tables.notify.boards import Board
from tables.notify.delivery import Outgoing
from tables.notify.roundups import OutgoingRoundup, Waiting
from tables.notify.standalone import OwedPost
from tables.play.requests import Request
from tables.seats import lobby
from tables.solo.challenges.calendar import Challenge
from tables.standalone_posts import Digest, PersonalReminder
from tables.table import Table


class Samples(NamedTuple):
    posts: list[Sample]
    panels: list[Sample]
    board: Card
    next_board: Card
    """Its picture has another name than that of `board`."""


async def make_samples(setting: Setting, corrections: Corrections) -> Samples:
    async with scratch_host(corrections) as host:
        async with host.session() as session:
            tables = [await full_lobby(session, setting, game) for game in CATALOG.values()]
            lobby_post = Sample("Post: a lobby", lobby_card(tables[0]))
            for table in tables:
                await lobby.start(table, setting.bot_id)
        board, next_board = await _boards(tables[0])
        samples = Samples(
            posts=[
                lobby_post,
                *[sample async for sample in _table_posts(tables[0], setting)],
                *_roundups(tables, setting),
                *await _club_posts(host, setting),
            ],
            panels=[*[await largest_panel(host, table.id) for table in tables], fullest_card()],
            board=board,
            next_board=next_board,
        )
    for card in [board, next_board, *(sample.card for sample in [*samples.posts, *samples.panels])]:
        make_harmless(card)
    return samples


async def _boards(table: Table) -> tuple[Card, Card]:
    first, *_, last = table.pictures(table.view(None))
    board, next_board = Card("This is a board."), Card("This board has replaced another.")
    await board.pictures([first])
    await next_board.pictures([last])
    return board, next_board


async def _table_posts(table: Table, setting: Setting) -> AsyncIterator[Sample]:
    user_id, revision = setting.bot_id, table.seats[0].revision
    kinds: dict[str, posts.Post] = {
        "a turn": posts.TurnPost(
            events=[Event("A sample game begins", heading=True)], waiting=[0], pings={0: revision}
        ),
        "a notice": posts.Notice(Event("has paused the game", 0), offer=posts.ResumeOffer()),
        "a ballot": posts.Ballot(Event("would like to end the game", 1), EndGame(), notify=[user_id]),
        "a moved game": posts.MovedNotice(setting.channel_id),
        "a lost thread": posts.CutOffNotice("This game's thread was deleted.", setting.channel_id, notify=[user_id]),
        "a nudge": posts.Reminder(seat=0, revision=revision, pings_sent=1, nudger=1),
        "an invitation": posts.NewsPing(user_id=user_id, subject=TimerKind.GUEST, text=""),
    }
    view = table.view(None)
    board = Board(table.game.headline(view), table.pictures(view), summary=[], result=None)
    for name, post in kinds.items():
        outgoing = Outgoing(0, "", post, table, Voice.STORY, away={}, board=board)
        yield Sample(f"Post: {name}", (await post_cards(outgoing))[-1], calls(outgoing)[-1])


def _roundups(tables: list[Table], setting: Setting) -> list[Sample]:
    waiting = [Waiting(table, table.seats[0], Request(table, table.seats[0], table.now), True) for table in tables]
    kinds: dict[str, PersonalReminder | Digest] = {
        "a reminder": PersonalReminder(guild_id=setting.guild_id),
        "a digest": Digest(guild_id=setting.guild_id),
    }
    samples = []
    for name, post in kinds.items():
        roundup = OutgoingRoundup(OwedPost(0, setting.bot_id, "", post), by_dm=False, waiting=waiting, news=[])
        samples.append(Sample(f"Post: {name}", *roundup_message(roundup)))
    return samples


async def _club_posts(host: Host, setting: Setting) -> list[Sample]:
    async with host.session() as session:
        listing = await list_tables(session, Viewer(setting.guild_id, EVERYONE, lambda *channel: True))
        queue_call = await _queue_call(session, setting)
        organiser = Member(setting.bot_id, setting.guild_id, manages_server=True)
        season_terms = entering.Terms(next(iter(CATALOG)), options={})
        season = await entering.open_season(session, organiser, setting.channel_id, season_terms)
        shown = await cards.shown(season)
    pinged = [setting.bot_id]
    return [
        Sample("Post: the list of tables", kept_list_card(listing)),
        queue_call,
        Sample("Post: a season", await season_card(shown)),
        Sample("Post: a season's question", question_card(season, pinged), Call(pinged, question_opening(season))),
        Sample("Post: the daily challenge", daily_post_card(Challenge.of_day(host.clock()))),
    ]


async def _queue_call(session: Session, setting: Setting) -> Sample:
    where = entries.Whereabouts(setting.guild_id, setting.channel_id, lambda channel_id: True)
    for person in setting.people:
        await entries.join(session, person, where, terms.Terms())
    position = await see_position(session, setting.guild_id, setting.bot_id)
    assert position
    card, opening = news_message(position)
    return Sample("Post: the queue's call", card, Call([setting.bot_id], opening))
