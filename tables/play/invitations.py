"""Inviting the players who are not waited on to plan ahead, and seeing that nobody is pinged twice for one pick."""

import logging

from storage import people, plans
from tables.play.auto_moves import plans_worth_making
from tables.play.requests import asked_ahead, expect_wishes, ranks_ahead, request_of
from tables.posts import TurnPost
from tables.seat import Seat
from tables.table import Table

log = logging.getLogger(__name__)


async def invite_planners(table: Table, post: TurnPost, present: int | None) -> None:
    """Ping those who have a new plan to make: everyone in a quick draft, and otherwise those who asked for it.

    The post names everyone who could plan, whether or not they have, because who has a plan is a secret too.
    """
    expect_wishes(table, range(len(table.seats)))
    answered = await plans.of_table(table.tx, table.id)
    could_plan = []
    pinged = []
    for seat in table.seats:
        if seat.belongs_to_computer or seat.is_waited_on:
            continue
        keys = [plan.key for plan in plans_worth_making(table.game, table.state, seat.number, planned=())]
        new_keys = [key for key in keys if key not in seat.invitations and (seat.number, key) not in answered]
        if keys:
            seat.note_invitations(keys, table.now)
        if not keys or not seat.player_id:
            continue
        could_plan.append(seat.number)
        has_unanswered_ping = seat.pinged_for in keys
        if new_keys and seat.number != present and not has_unanswered_ping and await _wants_ping(table, seat):
            pinged.append(seat.player_id)
    # In the middle of a phase, its message names them already.
    if pinged or has_phase_begun(table):
        post.invited = could_plan
        post.notify += pinged


async def invite_afresh(table: Table, post: TurnPost) -> None:
    """Ping again everyone who still has picks to rank in a quick draft, as after a pause or a restore."""
    if not table.plays_quick:
        return
    for seat in table.seats:
        seat.forget_invitations()
    try:
        await invite_planners(table, post, present=None)
    except Exception:
        # One table whose rules are broken must not keep the others from going on.
        log.exception("Table %s: could not say what is to be ranked", table.id)


def has_phase_begun(table: Table) -> bool:
    return any(isinstance(post, TurnPost) and post.checkpoint is not None for post in table.posts)


async def _wants_ping(table: Table, seat: Seat) -> bool:
    if await ranks_ahead(table, seat):
        return (await asked_ahead(table, seat)).is_worth_a_ping
    person = await people.get(table.tx, seat.player_id or 0)
    return person.invitations


async def has_plan_to_make(table: Table, user_id: int) -> bool:
    """Return whether an invitation that is about to go would still find something to plan."""
    number = table.seat_of(user_id)
    if number is None or table.seats[number].is_waited_on or table.seats[number].computer or not table.row.live:
        return False
    if await ranks_ahead(table, table.seats[number]):
        return await request_of(table, user_id) is not None
    person = await people.get(table.tx, user_id)
    answered = await plans.of_table(table.tx, table.id)
    return person.invitations and bool(plans_worth_making(table.game, table.state, number, answered))


async def note_ranking_ping(table: Table, snapshot: Table, user_id: int) -> None:
    """Store which pick a ping has asked for. The ping was worded from the snapshot."""
    number = table.seat_of(user_id)
    if number is None or not await ranks_ahead(table, table.seats[number]):
        return
    answered = await plans.of_table(table.tx, table.id)
    unanswered = [key for key in snapshot.seats[number].invitations if (number, key) not in answered]
    if unanswered:
        table.seats[number].note_ranking_ping(unanswered[0])


async def was_pinged_to_rank(table: Table, seat: Seat) -> bool:
    """Return whether the seat's turn is for the very pick that its player was pinged to rank, and has not."""
    if not seat.pinged_for or not await ranks_ahead(table, seat):
        return False
    if (seat.number, seat.pinged_for) in await plans.of_table(table.tx, table.id):
        return False
    return any(plan.due and plan.key == seat.pinged_for for plan in table.game.plans(table.view(seat.number)))
