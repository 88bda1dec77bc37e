"""Reminding people of an open seat, a vote, or a lobby that can start, for as long as they can act on it."""

from typing import NamedTuple

from storage import people, timers, votes
from storage.table_rows import Status
from storage.timers import TimerKind
from storage.votes import EndGame, Motion
from tables.durations import VOTE_LASTS
from tables.play.follow_ups import next_gap, open_seat_notice, schedule_follow_up
from tables.posts import Ballot, LobbyUpdate, Notice
from tables.seats import lobby
from tables.seats.ending import end_ballot
from tables.seats.replacing import has_organisers_word, is_free, seat_ballot
from tables.seats.voting import count_votes
from tables.table import Table


class _Matter(NamedTuple):
    post: Notice | Ballot
    since: float


async def follow_up(table: Table, user_id: int) -> None:
    """Remind the person of what waits on them, if anything still does. A lobby's timer has no person."""
    if table.row.status is Status.LOBBY:
        await _follow_up_lobby(table)
    elif matter := await _matter_for(table, user_id):
        matter.post.notify = [user_id]
        table.posts.append(matter.post)
        await schedule_follow_up(table, user_id, waited=table.now - matter.since)


async def reschedule_follow_up(table: Table, user_id: int) -> None:
    """Set the person's timer again, after their settings have changed."""
    await timers.clear(table.tx, table.id, TimerKind.FOLLOW_UP, user_id)
    if await _matter_for(table, user_id):
        await schedule_follow_up(table, user_id)


async def _matter_for(table: Table, user_id: int) -> _Matter | None:
    """Return the newest vote that the person has yet to cast, or else an open seat that holds the game up."""
    if table.row.status is not Status.PLAYING or table.row.cut_off:
        return None
    for motion, opened_at in await votes.standing(table.tx, table.id, table.now - VOTE_LASTS):
        ballot = await _ballot_on(table, motion)
        if ballot and user_id in ballot.notify:
            return _Matter(ballot, opened_at)
    if table.row.pause or user_id not in table.users:
        return None
    for seat in table.seats:
        if seat.is_open and seat.waiting_since is not None:
            return _Matter(open_seat_notice(seat, [user_id]), seat.waiting_since)
    return None


async def _ballot_on(table: Table, motion: Motion) -> Ballot | None:
    tally = await count_votes(table, motion)
    if isinstance(motion, EndGame):
        return end_ballot(table, tally)
    if await is_free(table, table.seats[motion.seat]) or await has_organisers_word(table, motion):
        return seat_ballot(table, motion, tally)
    return None


async def _follow_up_lobby(table: Table) -> None:
    """Remind the host, or everyone once the lobby is full, unless the lobby was used within its pace."""
    unused_for = table.now - table.row.active_at
    if unused_for < table.row.pace:
        await table.set_timer(TimerKind.FOLLOW_UP, table.row.active_at + table.row.pace)
        return
    await table.set_timer(TimerKind.FOLLOW_UP, table.now + next_gap(table.row.pace, unused_for))
    # Discord does not tell this bot of a deleted message. The update finds out, and posts the lobby again.
    table.posts.append(LobbyUpdate())
    for user_id in lobby.who_may_start(table):
        person = await people.get(table.tx, user_id)
        if person.pace != 0 and person.away_until <= table.now:
            lobby.ping_in_lobby(table, user_id, "The lobby is ready. Press Start in it.")
