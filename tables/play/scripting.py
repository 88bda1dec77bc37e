"""Making a wish step by step. Steps are tried outside the transaction, and then stored if nothing has changed."""

from typing import NamedTuple

from engine import IllegalMove
from engine.events import named
from storage import plans
from tables.play import scripts
from tables.play.planning import Ranking, ranking_of, store_wishes
from tables.refusals import Refused
from tables.table import Table

MOST_WISHES = 30
_STALE = "That choice was for an earlier step, so it was not added. This is your plan now."


class Edit(NamedTuple):
    """An edit is a change to a wish in the making, which has been tried but not yet stored."""

    before: Ranking
    steps: list[str]
    wish: str = ""
    """The steps have ended the turn, and make this wish."""


def _draft(table: Table, seat: int, ranking: Ranking, progress: int) -> scripts.Draft:
    draft = ranking.draft(table, seat)
    if draft is None or progress != ranking.progress:
        raise Refused(_STALE)
    return draft


def with_step(snapshot: Table, seat: int, ranking: Ranking, progress: int, step: str) -> Edit:
    """Try one more move. `progress` is the ranking's as it was when the control was drawn."""
    draft = _draft(snapshot, seat, ranking, progress)
    try:
        draft.add(step, ranking.habits)
    except IllegalMove as refusal:
        raise IllegalMove(named(str(refusal), snapshot.names)) from None
    wish = draft.as_wish() if draft.trial.is_over else ""
    return Edit(ranking, draft.steps, wish)


def without_last_step(snapshot: Table, seat: int, ranking: Ranking, progress: int) -> Edit:
    return Edit(ranking, _draft(snapshot, seat, ranking, progress).steps[:-1])


async def store(table: Table, user_id: int, edit: Edit) -> None:
    seat = table.own_seat(user_id)
    key = edit.before.plan.key
    ranking = await ranking_of(table, seat, key)
    if ranking.stored != edit.before.stored:
        raise Refused(_STALE)
    if edit.steps and not edit.wish:
        await plans.put(table.tx, table.id, seat, scripts.draft_key(key), edit.steps)
    else:
        await plans.remove(table.tx, table.id, seat, scripts.draft_key(key))
    if edit.wish and edit.wish not in ranking.wishes:
        if len(ranking.wishes) >= MOST_WISHES:
            raise Refused(f"A plan holds at most {MOST_WISHES} wishes.")
        await store_wishes(table, seat, key, [*ranking.wishes, edit.wish])
