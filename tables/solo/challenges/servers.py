"""A server's board of first tries, and its daily post."""

from typing import NamedTuple

from storage import standalone
from storage.solo import challenge_servers
from storage.standalone import StandalonePostKind, StandaloneTimerKind
from tables.host import Session
from tables.refusals import Refused
from tables.solo.challenges.calendar import Challenge
from tables.solo.challenges.standings import Standing, standing_of
from tables.standalone_posts import ChallengePost

MOST_LISTED = 10


class Place(NamedTuple):
    rank: int
    """Equal scores share a rank."""
    user_id: int
    standing: Standing


class Board(NamedTuple):
    challenge: Challenge
    places: list[Place]
    """These are the best, and then the reader's own if it is not among them."""
    players: int


class ServerSettings(NamedTuple):
    on_board: bool
    """The person who asks has chosen to be on this server's board."""
    channel_id: int | None


async def settings_of(session: Session, guild_id: int, user_id: int) -> ServerSettings:
    on_board = await challenge_servers.is_on_board(session.tx, guild_id, user_id)
    return ServerSettings(on_board, await challenge_servers.channel(session.tx, guild_id))


async def read_board(session: Session, guild_id: int, reader_id: int, challenge: Challenge) -> Board:
    rows = await challenge_servers.scores(session.tx, guild_id, challenge.id)
    scores = [row.score for row in rows]
    places = [
        Place(1 + scores.index(row.score), row.user_id, await standing_of(session, row.user_id, challenge))
        for index, row in enumerate(rows)
        if index < MOST_LISTED or row.user_id == reader_id
    ]
    return Board(challenge, places, len(rows))


async def set_on_board(session: Session, guild_id: int, user_id: int, on_board: bool) -> None:
    if on_board:
        await challenge_servers.join_board(session.tx, guild_id, user_id)
    else:
        await challenge_servers.leave_board(session.tx, guild_id, user_id)


def check_manages(manages_server: bool) -> None:
    if not manages_server:
        raise Refused("That takes the Manage Server permission.")


async def start_posting(session: Session, guild_id: int, channel_id: int) -> None:
    """Post today's challenge in the channel now, and each day's from then on."""
    if await challenge_servers.channel(session.tx, guild_id) != channel_id:
        await challenge_servers.put_channel(session.tx, guild_id, channel_id)
        await owe_todays_post(session, guild_id)


async def stop_posting(session: Session, guild_id: int) -> None:
    await challenge_servers.remove_channel(session.tx, guild_id)
    await standalone.clear_timer(session.tx, guild_id, StandaloneTimerKind.CHALLENGE_POST)
    await standalone.remove_posts(session.tx, guild_id, StandalonePostKind.CHALLENGE)


async def owe_todays_post(session: Session, guild_id: int) -> None:
    """Owe today's post in place of any that has not gone, and set the timer for tomorrow's."""
    today = Challenge.of_day(session.now)
    await standalone.remove_posts(session.tx, guild_id, StandalonePostKind.CHALLENGE)
    await session.owe(guild_id, ChallengePost(challenge_id=today.id))
    await schedule_tomorrows_post(session, guild_id)


async def schedule_tomorrows_post(session: Session, guild_id: int) -> None:
    await session.set_timer(guild_id, StandaloneTimerKind.CHALLENGE_POST, Challenge.of_day(session.now).next.opens_at)


async def channel_for(session: Session, guild_id: int, post: ChallengePost) -> int | None:
    """Return where the post goes, or None if its day has passed."""
    if not Challenge.with_id(post.challenge_id).may_begin(session.now):
        return None
    return await challenge_servers.channel(session.tx, guild_id)


async def post_done(session: Session, post_id: int) -> None:
    await standalone.remove_post(session.tx, post_id)
