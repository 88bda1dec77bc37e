"""Making, changing and dropping plans."""

import re
from typing import NamedTuple

from engine import IllegalMove, Plan
from engine.notation import completions, words_of
from engine.wording import listed, quoted
from storage import plans
from tables.table import Refused, Table

_BETWEEN_WISHES = re.compile(r"[;>,]|\b(?:else|then|or|otherwise)\b", re.IGNORECASE)
MOST_WISHES_IN_A_LINE = 30


class Ranking(NamedTuple):
    plan: Plan
    wishes: list[str]

    @property
    def labels(self) -> list[str]:
        """A wish that is no longer among the choices shows as it was written."""
        labels = {choice.move: choice.label for choice in self.plan.choices}
        return [labels.get(wish, f"{wish} (gone)") for wish in self.wishes]


async def rankings(table: Table, seat: int | None) -> list[Ranking]:
    """The decisions that the seat could plan now, with its wishes so far."""
    if seat is None or table.seats[seat].computer or not table.row.live or table.row.state is None:
        return []
    ahead = [plan for plan in table.game.plans(table.view(seat)) if not plan.due]
    wishes = await plans.of_table(table.tx, table.id) if ahead else {}
    return [Ranking(plan, wishes.get((seat, plan.key), [])) for plan in ahead]


async def unmet_plans(table: Table, seat: int | None) -> list[Plan]:
    """Those that are due and still stored: no wish was legal, so the player is being asked."""
    if seat not in table.waiting or not (wishes := await plans.of_table(table.tx, table.id)):
        return []
    return [plan for plan in table.game.plans(table.view(seat)) if plan.due and (seat, plan.key) in wishes]


async def _ranking(table: Table, seat: int, key: str) -> Ranking:
    if not (found := next((one for one in await rankings(table, seat) if one.plan.key == key), None)):
        raise Refused("That decision is no longer ahead, so its plan was not changed.")
    return found


async def add_wish(table: Table, user_id: int, key: str, notation: str) -> None:
    """Adding one twice changes nothing, so a double click is harmless."""
    plan, wishes = await _ranking(table, seat := table.own_seat(user_id), key)
    if notation not in [choice.move for choice in plan.choices]:
        raise Refused("That choice has just gone.")
    await plans.put(table.tx, table.id, seat, key, list(dict.fromkeys([*wishes, notation])))


async def drop_plan(table: Table, user_id: int, key: str) -> None:
    await _ranking(table, seat := table.own_seat(user_id), key)
    await plans.put(table.tx, table.id, seat, key, [])


def _meant(plan: Plan, wish: str) -> list[str]:
    """By notation or by label. Of several, one that says no more than was typed."""
    typed = words_of(wish)
    # The search below ignores order and repeats, which are all that tells some choices apart.
    if exact := [choice.move for choice in plan.choices if words_of(choice.move) == typed]:
        return exact
    words = set(typed) - {"the", "a", "an", "&", "and"}
    for labels in (False, True):
        sizes = {
            choice.move: len(words_of(choice.move))
            for choice in plan.choices
            if words and all(completions(word, words_of(f"{choice.move} {choice.label * labels}")) for word in words)
        }
        if sizes:
            return [move for move, size in sizes.items() if size == min(sizes.values())]
    return []


async def plan_in_words(table: Table, user_id: int, text: str) -> str:
    """As in "tile 3, else 2, else 4". It replaces the plan that the first wish fits, whose key is given back."""
    seat = table.own_seat(user_id)
    table.check_playing()
    typed = [wish.strip() for wish in _BETWEEN_WISHES.split(text) if words_of(wish)]
    if not (ahead := [one.plan for one in await rankings(table, seat)]):
        raise Refused("You have nothing to plan just now.")
    if not typed:
        raise IllegalMove("Give your wishes, best first, with commas between them.")
    if len(typed) > MOST_WISHES_IN_A_LINE:
        raise Refused(f"Type at most {MOST_WISHES_IN_A_LINE} wishes. That was {len(typed)}.")
    fitting = [plan for plan in ahead if all(len(_meant(plan, wish)) == 1 for wish in typed)]
    plan = next((plan for plan in (*fitting, *ahead) if _meant(plan, typed[0])), None)
    wishes = []
    for wish in typed:
        if plan is None or len(found := _meant(plan, wish)) != 1:
            moves = [choice.move for one in ([plan] if plan else ahead) for choice in one.choices]
            raise IllegalMove(
                f"{quoted(wish)} is not exactly one of these: {listed(moves, 'or')}. No plan was changed."
            )
        wishes += found
    assert plan is not None
    await plans.put(table.tx, table.id, seat, plan.key, list(dict.fromkeys(wishes)))
    return plan.key
