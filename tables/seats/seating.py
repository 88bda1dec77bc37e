"""Leaving a table, and passing on the role of host."""

import msgspec

from engine import Event
from storage import digest_news, outbox, past_players, plans, timers, votes
from storage.table_rows import Status
from tables.play.authors import of_earlier_player
from tables.play.finishing import close
from tables.play.follow_ups import schedule_follow_ups
from tables.posts import Ballot, LobbyUpdate, Notice, Post, SeatOffer, TurnPost, decode_post, encode_post
from tables.seat import Seat
from tables.seats import lobby
from tables.table import Table
from tables.waiting import is_long_silent


async def leave(table: Table, user_id: int, deed: str = "has left") -> None:
    seat = table.seats[table.own_seat(user_id)]
    table.check_live()
    if table.row.status is Status.LOBBY:
        lobby.leave(table, user_id)
        table.posts.append(LobbyUpdate())
    elif table.users == [user_id]:
        table.say("The last player has left, so the game has no result.")
        await close(table)
    else:
        news = f"The player in seat {seat.number + 1} {deed}. The game waits for someone to take the seat."
        if table.row.rated:
            news += " It stays rated if a person takes it, but not with a computer."
        notice = Notice(Event(news), offer=SeatOffer(seat.number))
        table.posts.append(notice)
        old_host_id = table.row.host_id
        await vacate(table, seat)
        notice.notify = table.users
        if table.row.host_id != old_host_id:
            # The new host is pinged by that news.
            notice.notify.remove(table.row.host_id)
        await schedule_follow_ups(table, table.users)
        table.posts.append(LobbyUpdate())


async def vacate(table: Table, seat: Seat) -> None:
    """Open a seat in a game that is under way. Its player's timers, news, plans and votes go with them."""
    user_id = seat.user_id
    if user_id:
        await timers.clear(table.tx, table.id, user_id=user_id)
        await digest_news.clear(table.tx, table.id, user_id)
        await votes.clear_person(table.tx, table.id, user_id)
    await votes.clear_seat(table.tx, table.id, seat.number)
    await plans.clear(table.tx, table.id, seat.number)
    if not seat.is_open:
        await past_players.add(table.tx, seat.row)
        await _credit_owed_posts(table, seat)
    seat.vacate()
    if user_id == table.row.host_id and table.users:
        table.row.host_id = await _next_host(table)
        news = Event("is now the host", table.seat_of(table.row.host_id))
        table.posts.append(Notice(news, notify=[table.row.host_id]))


async def _credit_owed_posts(table: Table, seat: Seat) -> None:
    """Posts are worded as they go out, so those still owed would give the player's deeds to the next one."""
    for row in await outbox.of_table(table.tx, table.id):
        try:
            post = decode_post(row)
        except msgspec.DecodeError:
            # A damaged post must not keep a player in their seat. The check-up reports it.
            continue
        _credit(post, seat)
        await outbox.rewrite(table.tx, row.id, encode_post(post), row.aside)
    # The same goes for the phase's message, so it is left as it stands.
    await outbox.remove_phase_message(table.tx, table.id)
    for post in table.posts:
        _credit(post, seat)


def _credit(post: Post, seat: Seat) -> None:
    if isinstance(post, TurnPost):
        post.events = [of_earlier_player(seat.number, event) for event in post.events]
        post.turns = [of_earlier_player(seat.number, event) for event in post.turns]
    elif isinstance(post, Notice | Ballot):
        post.event = of_earlier_player(seat.number, post.event)


async def _next_host(table: Table) -> int:
    """Prefer someone who has neither lent their seat nor fallen silent."""
    for seat in table.seats:
        if seat.player_id and not await is_long_silent(table, seat):
            return seat.player_id
    return table.users[0]
