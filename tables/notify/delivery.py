"""The outbox, as whoever carries posts sees it. Who is pinged, and where, is settled just before each post goes."""

from typing import NamedTuple

from engine import Event, who
from storage import log, outbox, people, servers
from storage.people import PersonRow
from storage.servers import Voice
from storage.timers import Timer
from tables.host import Host
from tables.notify.reminders import arm, call, called
from tables.parsing.zones import next_awake
from tables.play.planning import rankings
from tables.posts import Post, decode_post
from tables.table import Table


class Parcel(NamedTuple):
    id: int
    nonce: str
    post: Post
    table: Table
    checkpoint: bytes | None
    voice: Voice
    away: dict[int, float]
    """When each absent seat that the post waits for is back."""

    @property
    def pinged(self) -> list[int]:
        seats = [self.table.seats[seat].user_id for seat in self.post.pings]
        return list(dict.fromkeys([*filter(None, seats), *self.post.notify]))


def _wants_dm(post: Post, person: PersonRow, table: Table) -> bool:
    return person.dms and not (person.dm_closed or post.dm or post.no_dm) and table.row.guild_id is not None


async def _route_pings(table: Table, post: Post) -> None:
    for number, revision in list(post.pings.items()):
        seat = table.seats[number]
        person = await people.get(table.tx, seat.user_id or 0)
        outdated = seat.revision != revision or (post.call and post.calls != seat.calls)
        if outdated or not seat.player_id or seat.waiting_since is None or table.row.pause:
            pass
        elif next_awake(person, table.now) > table.now or (seat.calls and person.away_until > table.now):
            await arm(table, seat)
        elif _wants_dm(post, person, table):
            direct = call(table, seat)
            direct.nudger, direct.dm = post.nudger, seat.user_id
        else:
            continue
        del post.pings[number]


async def _still_news(table: Table, post: Post, user_id: int) -> bool:
    if post.reason is Timer.INVITATION:
        seat = table.seat_of(user_id)
        open_plans = [one for one in await rankings(table, seat) if one.plan.shown and not one.wishes]
        return bool(open_plans) and seat not in table.waiting and not table.row.pause
    return post.reason is not Timer.PAUSE or table.row.cut_off


def _gist(post: Post) -> str:
    if post.reason is Timer.INVITATION:
        return ""
    if post.offer == "rematch":
        return "The game is over."
    first = post.events[0]
    return first.text if first.seat is None else f"{who(first.seat)} {first.text}"


async def _route_news(table: Table, post: Post) -> None:
    for user_id in list(post.notify):
        person = await people.get(table.tx, user_id)
        if not await _still_news(table, post, user_id) or (post.invited and person.away_until > table.now):
            pass
        elif (awake := next_awake(person, table.now)) > table.now:
            await table.set_timer(post.reason, awake, user_id, _gist(post))
        elif _wants_dm(post, person, table):
            invited = [seat for seat in post.invited if seat == table.seat_of(user_id)]
            events = [Event(_gist(post))]
            table.posts.append(
                Post(call=True, events=events, notify=[user_id], reason=post.reason, invited=invited, dm=user_id)
            )
        else:
            continue
        post.notify.remove(user_id)


def _unwanted(post: Post, voice: Voice) -> bool:
    if post.pings or post.notify:
        return False
    return post.call or (voice is Voice.QUIET and post.turn and post.checkpoint is None and not post.invited)


async def tables_owing(host: Host) -> dict[int, bool]:
    """Each with whether it owes more than reminders. The bodies are not decoded, so a damaged one stops nothing."""
    async with host.session() as session:
        owed = await outbox.bodies(session.tx)
    urgent = {table_id for table_id, body in owed if b'"call":true' not in body}
    return {table_id: table_id in urgent for table_id, _ in owed}


async def next_parcel(host: Host, table_id: int) -> Parcel | None:
    """A ping that cannot ride on its post becomes a timer or a DM before the post goes, so no crash can lose it."""
    while True:
        async with host.session() as session:
            if not (row := await outbox.first(session.tx, table_id)):
                return None
            table, post = await session.table(table_id), decode_post(row.body)
            if table.row.cut_off and table.row.live and not post.aside:
                return None
            voice = (await servers.get(table.tx, table.row.guild_id)).voice
            await _route_pings(table, post)
            await _route_news(table, post)
            if _unwanted(post, voice):
                await outbox.remove(table.tx, row.id)
                continue
            if (body := post.encode()) != row.body:
                await outbox.rewrite(table.tx, row.id, body, post.aside)
            checkpoint = None if post.checkpoint is None else await log.checkpoint(table.tx, table_id, post.checkpoint)
            back = {
                seat: (await people.get(table.tx, table.seats[seat].user_id or 0)).away_until for seat in post.waiting
            }
            away = {seat: until for seat, until in back.items() if until > table.now}
            return Parcel(row.id, row.nonce, post, table, checkpoint, voice, away)


async def delivered(host: Host, parcel: Parcel) -> bool:
    """Only now does the wait for the next reminder begin. Gives whether the table owes more."""
    async with host.session() as session:
        await outbox.remove(session.tx, parcel.id)
        for number, revision in parcel.post.pings.items():
            table = await session.table(parcel.table.id)
            if table.seats[number].revision == revision:
                await called(table, table.seats[number])
        return await outbox.first(session.tx, parcel.table.id) is not None


async def dm_closed(host: Host, parcel: Parcel, for_good: bool) -> None:
    """The post falls back to the table's channel."""
    async with host.at(parcel.table.id) as table:
        post, person = parcel.post, await people.get(table.tx, parcel.post.dm or 0)
        if for_good and person.dms:
            person.dm_closed = True
            await people.put(table.tx, person)
        post.dm, post.no_dm, post.channel = None, True, table.row.parent_id if table.row.cut_off else None
        await outbox.rewrite(table.tx, parcel.id, post.encode(), post.aside)


def post_afresh(table: Table) -> None:
    """For a channel that has lost its messages: owe it the lobby, or the position."""
    table.row.lobby_message_id = None
    if table.row.state is None:
        table.posts.append(Post(lobby=True))
    else:
        table.posts.append(Post(checkpoint=table.row.checkpoint, waiting=table.waiting))
