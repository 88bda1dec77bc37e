"""After a move: play what was decided in advance, then call on whoever is next."""

from engine import Event
from engine.events import named, seen_by
from storage import people, plans, timers, votes
from storage.table_rows import SeatRow, Status
from storage.timers import Timer
from tables.notify.reminders import called, stop_waiting
from tables.play import auto_moves
from tables.play.recording import record
from tables.posts import Post
from tables.solo.goals import verify
from tables.table import Table

_NOTES_KEPT = 4


def own_lines(events: list[Event], table: Table, seat: int | None) -> list[str]:
    """What a seat's move did, without all that followed from it."""
    ends = next((place for place, event in enumerate(events) if event.heading), len(events))
    return [named(event.text, table.names) for event in seen_by(events[:ends], seat) if event.seat == seat]


def _note(seat: SeatRow, line: str) -> None:
    seat.played_for = "\n".join([*seat.played_for.splitlines(), line][-_NOTES_KEPT:])


async def follow_plans(table: Table) -> None:
    game, state = table.game, table.state
    wishes, asked = await plans.of_table(table.tx, table.id), set[int]()
    while waiting := [number for number in game.waiting_on(state) if number not in asked]:
        seat = table.seats[waiting[0]]
        habits = await people.habits(table.tx, seat.user_id, game.key) if seat.user_id and not seat.computer else {}
        found = auto_moves.automatic(game, state, seat.seat, wishes, habits)
        # A plan with no wish left is kept, since an undo may bring one back.
        if found.plan and found.notation:
            del wishes[seat.seat, found.plan.key]
            await plans.put(table.tx, table.id, seat.seat, found.plan.key, [])
        if found.notation:
            lines = own_lines(await record(table, seat.seat, found.notation, found.source), table, seat.seat)
            _note(seat, f"By your {found.source}: {'; '.join(lines[:2]) or found.notation}")
            asked.clear()
        else:
            asked.add(seat.seat)
    for number, key in auto_moves.expired(game, state, wishes):
        await plans.put(table.tx, table.id, number, key, [])


async def _invite(table: Table, post: Post, present: int | None) -> None:
    """The post names all who could plan, whether or not they have: who has a plan is a secret too."""
    planned = await plans.of_table(table.tx, table.id)
    for seat in table.seats:
        if not seat.user_id or seat.computer or seat.waiting_since is not None:
            continue
        if not (keys := [plan.key for plan in auto_moves.worth_planning(table.game, table.state, seat.seat, ())]):
            continue
        post.invited.append(seat.seat)
        fresh = [key for key in keys if key not in seat.invited.split() and (seat.seat, key) not in planned]
        seat.invited = " ".join(keys)
        if fresh and seat.seat != present and (await people.get(table.tx, seat.user_id)).invitations:
            post.notify.append(seat.user_id)
            post.reason = Timer.INVITATION


async def clear_away(table: Table) -> None:
    """A table that is over keeps only its record."""
    await timers.clear(table.tx, table.id)
    await plans.clear(table.tx, table.id)
    await votes.clear(table.tx, table.id)


async def _finish(table: Table, present: int | None) -> None:
    result = table.game.result(table.state)
    assert result is not None
    table.row.status = Status.FINISHED
    for seat in table.seats:
        seat.score, seat.won = result.scores[seat.seat], seat.seat in result.winners
    await verify(table, result)
    last = table.posts[-1]
    last.offer, last.notify = "rematch", [seat.user_id for seat in table.seats if seat.user_id and seat.seat != present]
    table.posts.append(Post(lobby=True))
    await clear_away(table)


async def pass_turn(table: Table, present: int | None) -> None:
    """Store the state and ping those newly waited on. `present` is looking at the panel, and needs no ping."""
    table.row.state, table.row.active_at = table.game.dump(table.state), table.now
    waiting, pings = table.game.waiting_on(table.state), dict[int, int]()
    for seat in table.seats:
        if (seat.seat in waiting) != (seat.waiting_since is not None):
            seat.revision += 1
            await stop_waiting(table, seat)
            if seat.seat in waiting:
                seat.waiting_since = table.now
                pings |= {} if seat.seat == present or seat.computer else {seat.seat: seat.revision}
        if seat.seat == present and seat.seat in waiting:
            seat.heard_at, seat.calls = table.now, 0
            await called(table, seat)
    if not waiting:
        return await _finish(table, present)
    if pings and not table.posts:
        table.posts.append(Post())
    if table.posts:
        table.posts[-1].waiting, table.posts[-1].pings = waiting, pings
        if any(post.checkpoint is not None for post in table.posts):
            await _invite(table, table.posts[-1], present)
    return None
