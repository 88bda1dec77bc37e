"""Routing a post's pings, just before the post goes.

Each ping goes with its post, or is dropped as out of date, or waits for a timer, or becomes a DM. Someone
who takes a digest gets none.
"""

from typing import NamedTuple

from engine import Event, who
from storage import people, timers
from storage.people import PersonRow
from storage.timers import TimerKind
from tables.notify.digest import keep_for_digest
from tables.notify.reaching import ping_time
from tables.parsing.zones import next_awake
from tables.play.invitations import has_plan_to_make, was_pinged_to_rank
from tables.posts import Announcement, Ballot, CutOffNotice, NewsPing, Notice, Ping, Reminder, TurnPost
from tables.seat import Seat
from tables.seats.lobby import awaits_answer, has_left_lobby
from tables.table import Table
from tables.waiting import person_at, remind, schedule_reminder

_MOST_NEWS_HELD = 3


class _News(NamedTuple):
    """This is what a ping says if it has to go without its post."""

    subject: TimerKind
    text: str


async def route_announcement(table: Table, post: Announcement) -> None:
    """Leave in the post only the pings that go with it."""
    if isinstance(post, TurnPost):
        for number, revision in list(post.pings.items()):
            seat = table.seats[number]
            if await _count_earlier_ping(table, seat, revision) or not await _route_turn_ping(table, seat, revision):
                del post.pings[number]
    for user_id in list(post.notify):
        if not await _route_news(table, user_id, _news_in(post)):
            post.notify.remove(user_id)


async def route_ping(table: Table, post: Reminder | NewsPing) -> bool:
    """Return whether the post is to go as it is."""
    may_become_dm = _may_become_dm(post)
    if isinstance(post, NewsPing):
        return await _route_news(table, post.user_id, _News(post.subject, post.text), may_become_dm)
    seat = table.seats[post.seat]
    if post.pings_sent != seat.pings_sent:
        return False
    return await _route_turn_ping(table, seat, post.revision, may_become_dm, post.nudger)


async def _count_earlier_ping(table: Table, seat: Seat, revision: int) -> bool:
    """Let an unanswered ping to rank a pick stand for that pick's turn ping, and return whether one does."""
    if seat.revision != revision or not seat.is_waited_on or not await was_pinged_to_rank(table, seat):
        return False
    if (await person_at(table, seat)).pace == 0:
        # No reminder would follow, so this player would never learn that the game waits.
        return False
    seat.note_ping(table.now)
    await schedule_reminder(table, seat)
    return True


def _may_become_dm(post: Ping) -> bool:
    return not post.dm_user_id and not post.dm_refused


def _wants_dm(table: Table, person: PersonRow) -> bool:
    in_a_server = table.row.guild_id is not None
    return in_a_server and person.takes_dms


async def _route_turn_ping(
    table: Table, seat: Seat, revision: int, may_become_dm: bool = True, nudger: int | None = None
) -> bool:
    """Return whether the ping goes with its post."""
    if seat.revision != revision or not seat.player_id or not seat.is_waited_on or table.row.pause:
        return False
    person = await person_at(table, seat)
    if person.digest_at is not None:
        return False
    in_quiet_hours = next_awake(person, table.now) > table.now
    # Someone who is away still gets a turn's first ping.
    away_and_pinged = person.away_until > table.now and seat.pings_sent > 0
    if in_quiet_hours or away_and_pinged:
        await schedule_reminder(table, seat)
        return False
    if may_become_dm and _wants_dm(table, person):
        remind(table, seat, nudger=nudger, dm_user_id=seat.user_id)
        return False
    return True


async def _route_news(table: Table, user_id: int, news: _News, may_become_dm: bool = True) -> bool:
    """Return whether the ping goes with its post."""
    if has_left_lobby(table, user_id):
        return False
    person = await people.get(table.tx, user_id)
    if news.subject is TimerKind.INVITATION and not await _is_worth_inviting(table, person):
        return False
    if news.subject is TimerKind.PAUSE and not table.row.cut_off:
        return False
    if news.subject is TimerKind.GUEST and not awaits_answer(table, user_id):
        return False
    if person.digest_at is not None:
        # The digest finds out for itself which tables have picks to rank.
        if news.subject is not TimerKind.INVITATION:
            await keep_for_digest(table, user_id, news.subject, news.text)
        return False
    awake_at = next_awake(person, table.now)
    if news.subject is TimerKind.GUEST:
        # Someone who is away still hears from their own tables, but is not asked to another.
        awake_at = ping_time(person, table.now, news_at=table.now)
    if awake_at > table.now:
        await _hold(table, user_id, news, awake_at)
        return False
    if may_become_dm and _wants_dm(table, person):
        table.posts.append(NewsPing(user_id=user_id, subject=news.subject, text=news.text, dm_user_id=user_id))
        return False
    return True


async def _hold(table: Table, user_id: int, news: _News, until: float) -> None:
    """Keep the news for the end of quiet hours, after the latest of any that is held already."""
    lines = [news.text]
    for timer in await timers.of_user(table.tx, table.id, user_id):
        if timer.kind is TimerKind.NEWS and news.subject is TimerKind.NEWS:
            earlier = [line for line in timer.note.splitlines() if line != news.text]
            lines = [*earlier, news.text][-_MOST_NEWS_HELD:]
    await table.set_timer(news.subject, until, user_id, "\n".join(lines))


async def _is_worth_inviting(table: Table, person: PersonRow) -> bool:
    """Return whether the person is at hand, and still has a plan to make before their turn."""
    if table.row.pause or person.away_until > table.now:
        return False
    return await has_plan_to_make(table, person.user_id)


def _news_in(post: Announcement) -> _News:
    match post:
        case CutOffNotice():
            return _News(TimerKind.PAUSE, post.text)
        case Notice():
            return _News(TimerKind.NEWS, _sentence(post.unsigned))
        case Ballot():
            return _News(TimerKind.NEWS, _sentence(post.event))
        case TurnPost() if post.game_over:
            return _News(TimerKind.NEWS, "The game is over.")
        case TurnPost() if post.invited:
            return _News(TimerKind.INVITATION, "")
        case TurnPost():
            return _News(TimerKind.NEWS, _sentence(post.events[0]))


def _sentence(event: Event) -> str:
    if event.seat is None:
        return event.text
    return f"{who(event.seat)} {event.text}"
