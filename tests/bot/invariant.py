"""At every moment, each live table has someone who has been told that they can act, or is paused and has said so.
Nor is anyone left in a queue or a season that will never stir again.

What people were told is read from the messages that reached Discord. The database says only whom a table needs.
"""

from storage import people, standalone, survey, timers
from storage.club import queue
from storage.club.seasons import MatchState
from storage.standalone import StandaloneTimerKind
from storage.table_rows import Status
from tables.club.seasons.season import latest_season
from tables.parsing.zones import next_awake


async def check_someone_is_told(club):
    async with club.bot.host.session() as session:
        for table_id in await survey.table_ids(session.tx):
            table = await session.table(table_id)
            if table.row.status is Status.LOBBY:
                assert any("Start" in post.buttons for post in posts_about(club, table)), table.title
            elif table.row.live and table.row.pause:
                assert has_said_that_it_stopped(club, table), table.title
            elif table.row.live:
                assert await is_anyone_told(club, table), table.title
        await check_queue(club, session)
        await check_season(club, session)


async def is_set(club, session, owner_id, kind):
    return (await standalone.timer_due(session.tx, owner_id, kind) or 0) > club.env.now().timestamp()


async def check_queue(club, session):
    """Whoever must confirm has been told or will be, and whoever waits will be looked at again."""
    for entry in await queue.entries_in(session.tx, club.guild.id):
        if entry.news:
            assert await is_set(club, session, entry.user_id, StandaloneTimerKind.QUEUE_CALL), entry
        elif entry.is_open and not entry.confirmed:
            assert entry.match_id is None or entry.confirm_by, entry
            assert await is_set(club, session, club.guild.id, StandaloneTimerKind.QUEUE), entry


async def check_season(club, session):
    """A live season always has a next step by the clock, which is to ask its organiser if it needs a decision."""
    season = await latest_season(session, club.guild.id)
    if season is None or not season.row.live:
        return
    assert await is_set(club, session, club.guild.id, StandaloneTimerKind.SEASON), season.row
    if season.needs_organiser:
        assert season.row.ask_at, season.row
    for match in season.in_state(MatchState.PLAYING):
        assert (await session.table(match.row.table_id)).row.live, match.row


def channels_of(table):
    return {table.row.channel_id, table.row.lobby_channel_id, table.row.parent_id}


def posts_about(club, table):
    backend = club.env.backend
    return [
        post
        for place in channels_of(table)
        if place in backend.channels
        for post in club.posts(backend.channels[place])
    ]


def has_said_that_it_stopped(club, table):
    """A second passes for rounding, since a message's time is in its id."""
    since = [post for post in posts_about(club, table) if post.sent_at >= table.row.paused_at - 1]
    return any(word in post.text for post in since for word in ("paused", "asleep"))


async def is_anyone_told(club, table):
    for seat in table.seats:
        if not seat.is_waited_on:
            continue
        # A computer needs no telling, and a player who has moved in this wait has seen their panel.
        if (seat.computer and table.computer_due is not None) or seat.row.heard_at is not None:
            return True
        # A ping to rank a pick stands for that pick's turn ping.
        if seat.pinged_for and seat.pings_sent and was_pinged(club, table, seat.player_id, seat.row.invited_at):
            return True
        can_act = table.users if seat.is_open else [seat.player_id]
        for user_id in filter(None, can_act):
            if was_pinged(club, table, user_id, seat.waiting_since) or await is_ping_held(club, table, user_id):
                return True
    return False


def was_pinged(club, table, user_id, since):
    places = {table.row.channel_id, club.env.backend.dm_channels.get(user_id)}
    arrivals = club.rules.arrived
    return any(
        user_id in users and place in places and when.timestamp() >= since - 1 for when, place, users in arrivals
    )


async def is_ping_held(club, table, user_id):
    """Return whether it is the person's quiet hours, and a ping is set for their end, or a digest is to come."""
    now = club.env.now().timestamp()
    person = await people.get(table.tx, user_id)
    if digest_due := await standalone.timer_due(table.tx, user_id, StandaloneTimerKind.DIGEST):
        # A late digest stands for the next, so the wait can be over a day.
        return now < digest_due <= max(now, person.away_until) + 31 * 3600
    awake_at = next_awake(person, now)
    held = await timers.of_user(table.tx, table.id, user_id)
    return awake_at > now and any(timer.due == awake_at for timer in held)
