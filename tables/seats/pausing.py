"""Pausing a table, by choice, by silence or by losing its channel, and the ways to go on."""

from engine import Event
from storage import outbox, people, timers
from storage.table_rows import Pause, Status
from storage.timers import Timer
from tables.durations import LOBBY_LASTS, SLEEP_AFTER, spoken
from tables.host import Session
from tables.notify.reminders import arm, call_afresh
from tables.posts import Post
from tables.seats.ending import close
from tables.seats.places import Place, check_place, settle_in
from tables.table import Refused, Table


def _check_say(table: Table, user_id: int, moderator: bool) -> int | None:
    table.check_playing()
    return table.seat_of(user_id) if moderator else table.own_seat(user_id)


async def _stop(table: Table, pause: Pause, cause: str) -> None:
    if not table.row.pause:
        table.row.paused_at = table.now
    table.row.pause, table.row.pause_cause = pause, cause
    for kind in (Timer.TURN, Timer.IDLE, Timer.INVITATION):
        await timers.clear(table.tx, table.id, kind)


async def pause(table: Table, user_id: int, moderator: bool) -> None:
    seat = _check_say(table, user_id, moderator)
    table.check_running()
    await _stop(table, Pause.ASKED, "It was paused on request.")
    table.say(f"{'A moderator ' * (seat is None)}paused the game. Any player can resume it.", seat).offer = "resume"


async def go_on(table: Table, news: str, seat: int | None = None) -> Post:
    row = table.row
    # The pause was not the players' silence, so it is taken off the time that they have been waited on.
    lost = table.now - table.awake_until
    for waited_on in (table.seats[number] for number in table.waiting):
        waited_on.waiting_since = min(table.now, (waited_on.waiting_since or 0) + lost)
        waited_on.heard_at = waited_on.heard_at and min(table.now, waited_on.heard_at + lost)
    row.pause, row.pause_cause, row.active_at = Pause.NONE, "", table.now
    for kind in (Timer.PAUSE, Timer.TURN):
        await timers.clear(table.tx, table.id, kind)
    await table.set_timer(Timer.IDLE, table.now + SLEEP_AFTER)
    return call_afresh(table, news, seat)


async def resume(table: Table, user_id: int, moderator: bool) -> None:
    seat = _check_say(table, user_id, moderator)
    if not table.row.pause:
        raise Refused("This table is not paused.")
    await go_on(table, f"{'A moderator ' * (seat is None)}resumed the game", seat)


async def check_idle(table: Table) -> None:
    """Close a stale lobby, put a silent table to sleep, or look again later."""
    row = table.row
    waited_on = [await people.get(table.tx, table.seats[seat].user_id or 0) for seat in table.waiting]
    since = max([row.active_at, *(person.away_until for person in waited_on)])
    if (due := since + (LOBBY_LASTS if row.status is Status.LOBBY else SLEEP_AFTER)) > table.now:
        await table.set_timer(Timer.IDLE, due)
    elif row.status is Status.LOBBY:
        await close(table, "")
    else:
        await _stop(table, Pause.ASLEEP, f"It went to sleep after {spoken(SLEEP_AFTER)} without a move.")
        table.say(
            f"This table is asleep, after {spoken(SLEEP_AFTER)} without a move. Nothing is lost."
        ).offer = "resume"


async def cut_off(table: Table, cause: str, pause: Pause = Pause.UNREACHABLE) -> None:
    """Its channel cannot be written to. A game keeps its posts for later; anything else has no later."""
    row = table.row
    if row.status is Status.PLAYING:
        if row.pause_cause == cause:
            return
        await _stop(table, pause, cause)
        news = f"{table.title} is paused. {table.pause_advice}"
        elsewhere = row.parent_id or row.channel_id
        table.posts.append(Post(events=[Event(news)], notify=table.users, reason=Timer.PAUSE, channel=elsewhere))
        return
    if row.live:
        await close(table, "")
    for post in await outbox.of_table(table.tx, table.id):
        if not post.aside:
            await outbox.remove(table.tx, post.id)


async def move(session: Session, table: Table, user_id: int, moderator: bool, place: Place) -> None:
    seat, row = _check_say(table, user_id, moderator), table.row
    if not (row.cut_off or moderator or user_id == row.host_id):
        raise Refused("The host moves a table. Any player may, if its thread can no longer be used.")
    if place.channel_id == row.channel_id:
        raise Refused("The table is here already. Name a channel, or use /game move in the one that you want.")
    if place.guild_id != row.guild_id and len(table.users) > 1 and not row.cut_off:
        raise Refused(
            "A table leaves its server only if its thread is lost, since the others may not be able to follow."
        )
    await check_place(session, place, sum(bool(one.user_id or not one.computer) for one in table.seats))
    if not row.cut_off and not row.needs_thread:
        table.posts.append(Post(events=[Event("This game has moved.")], channel=row.channel_id, link=True))
    settle_in(table, place)
    post = await go_on(
        table, f"{'A moderator ' * (seat is None)}moved the game here{', and resumed it' * bool(row.pause)}", seat
    )
    post.checkpoint = row.checkpoint
    # A mention is what brings a player into a new thread.
    post.notify = [one.user_id for one in table.seats if one.user_id and one.seat not in post.pings]


async def set_pace(table: Table, user_id: int, pace: float) -> None:
    table.check_live()
    if user_id != table.row.host_id:
        raise Refused("The host sets the table's pace. You can set your own with /reminders.")
    table.row.pace = pace
    for seat in table.seats:
        if seat.calls:
            await arm(table, seat)
    lobby = table.row.status is Status.LOBBY
    table.posts.append(
        Post(lobby=True) if lobby else Post(events=[Event(f"The first reminder now comes after {spoken(pace)}.")])
    )
