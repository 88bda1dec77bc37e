"""Calling a player to their turn: when the next reminder is due, snoozing and nudging."""

from engine import Event
from storage import people, timers
from storage.people import PersonRow
from storage.table_rows import SeatRow
from storage.timers import Timer
from tables.durations import LONGEST_GAP, NUDGE_EVERY, SILENT_AFTER, spoken
from tables.parsing.zones import next_awake
from tables.posts import Post
from tables.table import Refused, Table


def next_call(table: Table, seat: SeatRow, person: PersonRow) -> float | None:
    """Counted from the last call that arrived, so an outage is followed by one reminder and not by a backlog."""
    if not seat.calls:
        return next_awake(person, table.now)
    pace = table.row.pace if person.pace is None else person.pace
    if not pace and not seat.snoozed_until:
        return None
    gap = min(pace * 2 ** min(seat.calls - 1, 10), max(pace, LONGEST_GAP))
    return next_awake(person, max(seat.snoozed_until or seat.called_at + gap, person.away_until, table.now))


async def arm(table: Table, seat: SeatRow) -> float | None:
    if not seat.user_id or seat.computer or seat.waiting_since is None or table.row.pause:
        return None
    if (due := next_call(table, seat, await people.get(table.tx, seat.user_id))) is None:
        await timers.clear(table.tx, table.id, Timer.TURN, seat.user_id)
    else:
        await table.set_timer(Timer.TURN, due, seat.user_id)
    return due


async def called(table: Table, seat: SeatRow) -> None:
    seat.calls, seat.called_at, seat.snoozed_until = seat.calls + 1, table.now, None
    await arm(table, seat)


async def heard_from(table: Table, seat: SeatRow) -> None:
    if seat.user_id and seat.waiting_since is not None and seat.heard_at is None:
        await people.add_answer(table.tx, seat.user_id, table.now - seat.waiting_since)
    seat.played_for = ""


async def stop_waiting(table: Table, seat: SeatRow) -> None:
    if seat.waiting_since is not None and seat.user_id:
        await timers.clear(table.tx, table.id, Timer.TURN, seat.user_id)
    seat.waiting_since = seat.heard_at = seat.snoozed_until = None
    seat.calls = 0


def call(table: Table, seat: SeatRow) -> Post:
    table.posts.append(post := Post(call=True, pings={seat.seat: seat.revision}, calls=seat.calls))
    return post


def call_afresh(table: Table, news: str, seat: int | None = None, only: int | None = None) -> Post:
    """Ping everyone waited on, in place of any ping that is still on its way."""
    waited_on = [table.seats[number] for number in table.waiting if only in (None, number)]
    for row in waited_on:
        row.revision += 1
        row.calls, row.snoozed_until = 0, None
    post = Post(events=[Event(news, seat)], waiting=table.waiting, pings={row.seat: row.revision for row in waited_on})
    table.posts.append(post)
    return post


async def silent_for(table: Table, seat: SeatRow) -> float:
    """How long the table has waited on a player, leaving out an announced absence."""
    if seat.waiting_since is None or not seat.user_id or seat.computer:
        return 0
    away_until = (await people.get(table.tx, seat.user_id)).away_until
    return max(0, table.awake_until - max(seat.waiting_since, seat.heard_at or 0, away_until))


async def long_silent(table: Table, seat: SeatRow) -> bool:
    return await silent_for(table, seat) >= SILENT_AFTER


def snoozing_seat(table: Table, user_id: int) -> SeatRow:
    seat = table.seats[table.own_seat(user_id)]
    table.check_running()
    if seat.waiting_since is None:
        raise Refused("This game is not waiting on you, so there is nothing to snooze.")
    return seat


async def snooze(table: Table, user_id: int, seconds: float) -> float:
    """Gives the time of the next reminder."""
    seat = snoozing_seat(table, user_id)
    seat.calls, seat.snoozed_until = max(seat.calls, 1), table.now + seconds
    return await arm(table, seat) or seat.snoozed_until


async def _why_not_nudge(table: Table, seat: SeatRow) -> str:
    person = await people.get(table.tx, seat.user_id or 0)
    if person.away_until > table.now:
        return f"{seat.name} is away for another {spoken(person.away_until - table.now, 1)}."
    if (awake := next_awake(person, table.now)) > table.now:
        return f"It is quiet hours for {seat.name}, for another {spoken(awake - table.now, 2)}."
    if seat.nudged_at and (left := seat.nudged_at + NUDGE_EVERY - table.now) > 0:
        return f"{seat.name} has been nudged already, and can be again in {spoken(left, 2)}."
    return "" if seat.calls else f"{seat.name} is about to be pinged anyway."


async def nudge(table: Table, user_id: int, only: int | None) -> tuple[list[str], list[str]]:
    """Gives the names of those nudged, and the reasons why others were not."""
    nudger = table.own_seat(user_id)
    table.check_running()
    others = [table.seats[number] for number in table.people_waited_on if number != nudger]
    if not (targets := [seat for seat in others if seat.user_id and only in (None, seat.user_id)]):
        if any(not seat.user_id for seat in others):
            raise Refused("This game is waiting on an open seat. /game replace can fill it.")
        raise Refused("This game is not waiting on " + ("that player." if only else "any other player."))
    nudged, reasons = [], []
    for seat in targets:
        if reason := await _why_not_nudge(table, seat):
            reasons.append(reason)
        else:
            seat.nudged_at, call(table, seat).nudger = table.now, nudger
            await timers.clear(table.tx, table.id, Timer.TURN, seat.user_id)
            nudged.append(seat.name)
    return nudged, reasons
