"""Making, changing and dropping plans."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from engine import Choice, IllegalMove, Plan, Step
from engine.notation import completions, words_of
from engine.wording import listed, quoted
from storage import people, plans
from storage.plans import Wishes
from tables.play import scripts
from tables.play.auto_moves import habits_in_force
from tables.refusals import Refused
from tables.table import Table

MOST_WISHES_IN_A_LINE = 30
AS_IF_MET = "As if your first wish is met"
_PROGRESS_OF_A_WISH = 1000
_BETWEEN_WISHES = re.compile(r"[;>,]|\b(?:else|then|or|otherwise)\b", re.IGNORECASE)
_FILLER_WORDS = {"the", "a", "an", "&", "and"}


class Ranking(NamedTuple):
    """A ranking is a decision that can be planned, with a seat's wishes for it, best first."""

    plan: Plan
    wishes: list[str]
    stored: Wishes
    """These are all the seat's wishes and unfinished steps, on which a stepwise plan may build."""
    habits: dict[str, str]
    in_turn: bool = False
    """The player has said "ask me when it is my turn"."""

    @property
    def is_complete(self) -> bool:
        """Return whether a further wish could not matter."""
        on_offer = [choice for choice in self.plan.choices if choice.move in self.wishes]
        return len(on_offer) >= self.plan.wishes_wanted

    @property
    def labels(self) -> list[str]:
        """Return each wish's label. One that has gone from the choices shows as the words of its move."""
        labels = {choice.move: choice.label for choice in self.plan.choices}
        for wish in self.wishes:
            if script := scripts.script_in(wish):
                labels[wish] = script.label
        return [labels.get(wish, f"{wish.replace('-', ' ')} (gone)") for wish in self.wishes]

    @property
    def summary(self) -> str:
        """Return the wishes in one line. Whole turns are too long for that, so they are only counted."""
        if self.plan.choices:
            return ", else ".join(self.labels)
        return "planned" if len(self.wishes) == 1 else f"{len(self.wishes)} wishes"

    @property
    def progress(self) -> int:
        """Return a number that changes with each step and wish, by which a stale control is known."""
        key = scripts.draft_key(self.plan.key)
        steps = sum(len(moves) for (_, stored_key), moves in self.stored.items() if stored_key == key)
        return len(self.wishes) * _PROGRESS_OF_A_WISH + steps

    def step(self, table: Table, seat: int) -> Step | None:
        """Weigh the plan's choices, if the game does. This can be slow, so call it outside the transaction."""
        view, takes_a_wish = scripts.view_for_card(table.game, table.view(seat), self.plan, self.stored)
        step = table.game.plan_step(view, self.plan)
        if step and takes_a_wish:
            return replace(step, hint=f"{AS_IF_MET}. {step.hint}".strip())
        return step

    def draft(self, table: Table, seat: int) -> scripts.Draft | None:
        """Replay the stepwise wish in the making. This can be slow, so call it outside the transaction."""
        if not self.plan.stepwise:
            return None
        return scripts.resume(table.game, table.view(seat), self.plan, self.stored, self.habits)


async def rankings(table: Table, seat: int | None) -> list[Ranking]:
    """Return the decisions that the seat could plan now, with its wishes so far."""
    if seat is None or table.seats[seat].computer or not table.row.live or table.row.state is None:
        return []
    view = table.view(seat)
    ahead = [plan for plan in table.game.plans(view) if not plan.due]
    if not ahead:
        return []
    everyones = await plans.of_table(table.tx, table.id)
    stored = {(planner, key): wishes for (planner, key), wishes in everyones.items() if planner == seat}
    chosen = await people.habits(table.tx, table.seats[seat].player_id or 0, table.game.key)
    habits = habits_in_force(table.game, chosen, table.plays_quick)
    ready = [plan for plan in ahead if scripts.can_be_made(table.game, view, plan, stored)]
    return [
        Ranking(plan, stored.get((seat, plan.key), []), stored, habits, in_turn=stored.get((seat, plan.key)) == [])
        for plan in ready
    ]


async def unmet_plans(table: Table, seat: int | None) -> list[Plan]:
    """Return the plans that are due but were not played, because none of their wishes was legal."""
    if seat not in table.waiting:
        return []
    wishes = await plans.of_table(table.tx, table.id)
    if not wishes:
        return []
    return [plan for plan in table.game.plans(table.view(seat)) if plan.due and wishes.get((seat, plan.key))]


async def ranking_of(table: Table, seat: int, key: str) -> Ranking:
    for ranking in await rankings(table, seat):
        if ranking.plan.key == key:
            return ranking
    if seat in table.people_waited_on and any(plan.key == key for plan in table.game.plans(table.view(seat))):
        raise Refused("Your turn has come, so choose here.")
    raise Refused("That decision is no longer ahead, so its plan was not changed.")


async def store_wishes(table: Table, seat: int, key: str, wishes: list[str]) -> None:
    await plans.put(table.tx, table.id, seat, key, wishes)
    if table.seats[seat].pinged_for == key:
        table.seats[seat].forget_ranking_ping()


async def add_wish(table: Table, user_id: int, key: str, notation: str) -> None:
    """Add a wish to the end of a plan. Adding it twice changes nothing, so a double click is harmless."""
    seat = table.own_seat(user_id)
    plan, wishes, *_ = await ranking_of(table, seat, key)
    if notation not in [choice.move for choice in plan.choices]:
        raise Refused("That choice has just gone.")
    if notation not in wishes:
        await store_wishes(table, seat, key, [*wishes, notation])


async def ask_in_turn(table: Table, user_id: int, key: str) -> None:
    """Leave one pick for its turn, when the player is pinged as usual."""
    seat = table.own_seat(user_id)
    ranking = await ranking_of(table, seat, key)
    await store_wishes(table, seat, ranking.plan.key, [])


async def drop_plan(table: Table, user_id: int, key: str) -> None:
    seat = table.own_seat(user_id)
    ranking = await ranking_of(table, seat, key)
    # What was planned to follow it goes too.
    followers = [plan.key for plan in table.game.plans(table.view(seat)) if plan.follows == key]
    for dropped in (ranking.plan.key, *followers):
        await plans.remove(table.tx, table.id, seat, dropped)
        await plans.remove(table.tx, table.id, seat, scripts.draft_key(dropped))


async def plan_in_words(table: Table, user_id: int, text: str) -> str:
    """Read wishes such as "tile 3, else 2, else 4", store them as the plan that they fit, and return its key."""
    seat = table.own_seat(user_id)
    table.check_playing()
    ahead = [ranking.plan for ranking in await rankings(table, seat)]
    if not ahead:
        raise Refused("You have nothing to plan just now.")
    ahead = [plan for plan in ahead if plan.choices]
    if not ahead:
        raise Refused("That turn is planned with buttons. Use /plan with no wishes.")
    typed = _split_wishes(text)
    plan = _plan_meant(ahead, typed)
    wishes = []
    for wish in typed:
        moves = _moves_meant(plan, wish)
        if len(moves) != 1:
            raise _unclear(wish, [plan])
        if moves[0] not in wishes:
            wishes.append(moves[0])
    await store_wishes(table, seat, plan.key, wishes)
    return plan.key


def _split_wishes(text: str) -> list[str]:
    typed = [wish.strip() for wish in _BETWEEN_WISHES.split(text) if words_of(wish)]
    if not typed:
        raise IllegalMove("Give your wishes, best first, with commas between them.")
    if len(typed) > MOST_WISHES_IN_A_LINE:
        raise Refused(f"Type at most {MOST_WISHES_IN_A_LINE} wishes. That was {len(typed)}.")
    return typed


def _plan_meant(ahead: list[Plan], typed: list[str]) -> Plan:
    """Return the first plan that all the wishes fit, or else the first that the best wish might mean."""
    for plan in ahead:
        if all(len(_moves_meant(plan, wish)) == 1 for wish in typed):
            return plan
    for plan in ahead:
        if _moves_meant(plan, typed[0]):
            return plan
    raise _unclear(typed[0], ahead)


def _unclear(wish: str, candidates: list[Plan]) -> IllegalMove:
    moves: list[str] = []
    for plan in candidates:
        moves += [choice.move for choice in plan.choices]
    return IllegalMove(f"{quoted(wish)} is not exactly one of these: {listed(moves, 'or')}. No plan was changed.")


def _moves_meant(plan: Plan, wish: str) -> list[str]:
    """Return the moves that a typed wish could mean: by their notation, or failing that by their labels too."""
    typed = words_of(wish)
    # The search below ignores order and repeats, which are all that tells some choices apart.
    exact = [choice.move for choice in plan.choices if words_of(choice.move) == typed]
    if exact:
        return exact
    words = set(typed) - _FILLER_WORDS
    if not words:
        return []
    choices = [choice for choice in plan.choices if _has_words(choice.move, words)]
    if not choices:
        choices = [choice for choice in plan.choices if _has_words(f"{choice.move} {choice.label}", words)]
    return _shortest_moves(choices)


def _has_words(text: str, words: set[str]) -> bool:
    known = words_of(text)
    return all(completions(word, known) for word in words)


def _shortest_moves(choices: list[Choice]) -> list[str]:
    """Of several moves that fit, the one meant is the one that says no more than was typed."""
    lengths = {choice.move: len(words_of(choice.move)) for choice in choices}
    shortest = min(lengths.values(), default=0)
    return [move for move, length in lengths.items() if length == shortest]
