"""Pausing a game on request or after a long silence, and going on with it, in the same channel or another."""

from engine import Event
from storage import timers
from storage.table_rows import Pause, Status
from storage.timers import TimerKind
from tables.durations import LOBBY_LASTS, SLEEP_AFTER, spoken
from tables.host import Session
from tables.play.finishing import close
from tables.play.follow_ups import call_about_open_seats
from tables.play.invitations import invite_afresh
from tables.posts import MovedNotice, Notice, ResumeOffer, TurnPost
from tables.refusals import Refused
from tables.seats.places import Place, check_place, set_place
from tables.table import NO_HOST, Table
from tables.waiting import person_at, ping_afresh

SERVER_LOST = "I am no longer in its server."


async def halt(table: Table, kind: Pause, cause: str) -> None:
    """Pause the game and stop its reminders, without telling anyone."""
    if not table.row.pause:
        table.row.paused_at = table.now
    table.row.pause = kind
    table.row.pause_cause = cause
    for timer in (TimerKind.TURN, TimerKind.IDLE, TimerKind.INVITATION):
        await timers.clear(table.tx, table.id, timer)


async def go_on(table: Table, news: Event) -> None:
    """End any pause, tell the news, and ping whoever is waited on or has picks to rank."""
    await invite_afresh(table, await _end_pause(table, news))


async def _end_pause(table: Table, news: Event) -> TurnPost:
    """End any pause, and return the post that tells the news and pings whoever is waited on."""
    paused_for = table.now - table.waited_until
    for seat in table.seats:
        seat.discount_pause(paused_for, table.now)
    table.row.pause = Pause.NONE
    table.row.pause_cause = ""
    table.row.active_at = table.now
    for timer in (TimerKind.PAUSE, TimerKind.TURN):
        await timers.clear(table.tx, table.id, timer)
    await table.set_timer(TimerKind.IDLE, table.now + SLEEP_AFTER)
    post = ping_afresh(table, table.seats, news)
    await call_about_open_seats(table, table.seats)
    return post


def _asking_seat(table: Table, user_id: int, moderator: bool) -> int | None:
    """Return the user's seat, or None for a moderator who has none. Anyone else is refused."""
    table.check_playing()
    if moderator:
        return table.seat_of(user_id)
    return table.own_seat(user_id)


def _done_by(seat: int | None, deed: str) -> Event:
    if seat is None:
        return Event(f"A moderator {deed}")
    return Event(deed, seat)


async def pause(table: Table, user_id: int, moderator: bool) -> None:
    seat = _asking_seat(table, user_id, moderator)
    table.check_running()
    await halt(table, Pause.ASKED, "It was paused on request.")
    table.posts.append(Notice(_done_by(seat, "paused the game. Any player can resume it."), offer=ResumeOffer()))


async def resume(table: Table, user_id: int, moderator: bool) -> None:
    seat = _asking_seat(table, user_id, moderator)
    if not table.row.pause:
        raise Refused("This table is not paused.")
    await go_on(table, _done_by(seat, "resumed the game"))


async def check_idle(table: Table) -> None:
    """Close a stale lobby, put a silent game to sleep, or look again later."""
    idle_since = table.row.active_at
    for number in table.waiting:
        person = await person_at(table, table.seats[number])
        idle_since = max(idle_since, person.away_until)
    in_lobby = table.row.status is Status.LOBBY
    patience = LOBBY_LASTS if in_lobby else SLEEP_AFTER
    if idle_since + patience > table.now:
        await table.set_timer(TimerKind.IDLE, idle_since + patience)
    elif in_lobby:
        await close(table)
    else:
        await halt(table, Pause.ASLEEP, f"It went to sleep after {spoken(SLEEP_AFTER)} without a move.")
        news = Event(f"This table is asleep, after {spoken(SLEEP_AFTER)} without a move. Nothing is lost.")
        table.posts.append(Notice(news, notify=table.users, offer=ResumeOffer()))


async def move(session: Session, table: Table, user_id: int, moderator: bool, place: Place) -> None:
    """Take a game to another channel, which also ends any pause."""
    mover = _asking_seat(table, user_id, moderator)
    await _check_move(session, table, user_id, moderator, place)
    deed = moving_deed(table)
    leave_for(table, place)
    await arrive(table, _done_by(mover, deed))


def moving_deed(table: Table) -> str:
    return "moved the game here, and resumed it" if table.row.pause else "moved the game here"


def leave_for(table: Table, place: Place) -> None:
    """Give the table its new place, and tell the old one where it has gone."""
    if not table.row.cut_off and not table.row.needs_thread:
        table.posts.append(MovedNotice(table.row.channel_id))
    set_place(table, place)


async def arrive(table: Table, news: Event) -> None:
    """End any pause, and show the position in the table's new place."""
    post = await _end_pause(table, news)
    post.checkpoint = table.row.checkpoint
    # A mention is what brings a player into a new thread.
    post.notify = [seat.user_id for seat in table.seats if seat.user_id and seat.number not in post.pings]


async def _check_move(session: Session, table: Table, user_id: int, moderator: bool, place: Place) -> None:
    row = table.row
    if not (row.cut_off or moderator or user_id == row.host_id):
        mover = "An organiser" if row.host_id == NO_HOST else "The host"
        raise Refused(f"{mover} moves a table. Any player may, if its thread can no longer be used.")
    await check_destination(session, table, place)


async def check_destination(session: Session, table: Table, place: Place) -> None:
    row = table.row
    if place.channel_id == row.channel_id:
        raise Refused("The table is here already. Name a channel, or use /game move in the one that you want.")
    if place.guild_id != row.guild_id and len(table.users) > 1:
        if row.rated and row.pause_cause != SERVER_LOST:
            raise Refused("This game is rated, so it stays in its server. Move it to another channel there.")
        if not row.cut_off:
            raise Refused(
                "A table leaves its server only if its thread is lost, since the others may not be able to follow."
            )
    seats_for_people = [seat for seat in table.seats if not seat.belongs_to_computer]
    await check_place(session, place, people=len(seats_for_people))
