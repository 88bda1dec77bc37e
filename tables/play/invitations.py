"""Inviting the players who are not waited on to plan ahead."""

from storage import people, plans
from tables.play.auto_moves import plans_worth_making
from tables.posts import TurnPost
from tables.table import Table


async def invite_planners(table: Table, post: TurnPost, present: int | None) -> None:
    """Name everyone who could plan, whether or not they have, because who has a plan is a secret too.

    Those who asked for it are pinged, once for each plan that they have yet to make.
    """
    planned = await plans.of_table(table.tx, table.id)
    for seat in table.seats:
        if not seat.player_id or seat.is_waited_on:
            continue
        keys = [plan.key for plan in plans_worth_making(table.game, table.state, seat.number, planned=())]
        if not keys:
            continue
        post.invited.append(seat.number)
        new_keys = [key for key in keys if key not in seat.invitations and (seat.number, key) not in planned]
        seat.note_invitations(keys, table.now)
        if new_keys and seat.number != present:
            person = await people.get(table.tx, seat.player_id)
            if person.invitations:
                post.notify.append(seat.player_id)
