"""A beam search over what is left of this round's actions. Widths and a count of forecasts limit the work."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from games.clinic.moves import Move
from games.clinic.players.build_search import builds
from games.clinic.players.forecast import Forecast
from games.clinic.players.intake_search import admits, hires
from games.clinic.players.sketch import Sketch, fork
from games.clinic.rules import actions
from games.clinic.state import ACTIONS, ACTIONS_IN_A_ROUND, BOOK_PLACES, State, Task

_BEST_WAYS = {Task.BUILD: builds, Task.HIRE: hires, Task.ADMIT: admits}
_WIDTHS = {Task.BUILD: 3, Task.HIRE: 2, Task.ADMIT: 1}
_FORECAST_BUDGET = 2_000
"""Past this many forecasts, only the best way to play each action is followed up, and never by a Build."""


class PlannedAction(NamedTuple):
    action: Task
    moves: tuple[Move, ...]


class RoundPlan(NamedTuple):
    worth: float
    """The plan points to this final score."""
    actions: tuple[PlannedAction, ...]
    savings: int
    """The plan leaves this much money."""


def plan_round(state: State, seat: int, thrifty: bool = False, steers: bool = True) -> RoundPlan:
    """Return the best plan for the rest of the round, from a choice of action or from anywhere inside one."""
    sketch = Sketch(state, seat)
    forecast = Forecast(state, thrifty, steers)
    if sketch.clinic.task is Task.CHOOSE:
        starts = [begin_action(sketch, action) for action in _actions_left(sketch)]
    else:
        starts = [sketch]
    plans: list[RoundPlan] = []
    for start in starts:
        plans += _plans(start, forecast, on_best_line=True)
    return max(plans, key=lambda plan: plan.worth)


def _plans(sketch: Sketch, forecast: Forecast, on_best_line: bool) -> Iterator[RoundPlan]:
    """Yield plans from inside an action. The search is wide only where each earlier action was played its best way."""
    action = sketch.clinic.task
    is_last_action = sketch.state.action >= ACTIONS_IN_A_ROUND
    yet_to_admit = not is_last_action and Task.ADMIT not in sketch.clinic.actions
    width = _WIDTHS[action] if on_best_line and not is_last_action else 1
    ways = _BEST_WAYS[action](sketch, partial(forecast, early=yet_to_admit), width)
    for rank, way in enumerate(ways):
        is_best_way = rank == 0
        if not is_best_way and _is_over_budget(forecast):
            return
        planned = PlannedAction(action, way.moves)
        if is_last_action:
            yield RoundPlan(forecast(way.clinic), (planned,), way.clinic.money)
            continue
        after = end_action(way)
        for following in _actions_to_follow(after, action):
            # Builds are the dearest to search.
            if following is Task.BUILD and (not is_best_way or _is_over_budget(forecast)):
                continue
            for plan in _plans(begin_action(after, following), forecast, on_best_line and is_best_way):
                yield plan._replace(actions=(planned, *plan.actions))


def _is_over_budget(forecast: Forecast) -> bool:
    return forecast.made > _FORECAST_BUDGET


def begin_action(sketch: Sketch, action: Task) -> Sketch:
    after = sketch.then()
    after.clinic.task = action
    after.clinic.done = ()
    after.clinic.actions += (action,)
    return after


def end_action(sketch: Sketch) -> Sketch:
    """Go on to the next action. The book gains white and yellow patients by turns, so that no plan counts on luck."""
    state = fork(sketch.state, sketch.seat)
    book = []
    for index, row in enumerate(state.book):
        if len(row) < BOOK_PLACES:
            white_or_yellow = (index + state.action) % 2
            row += (white_or_yellow,)
        book.append(row)
    state.book = tuple(book)
    state.action += 1
    return Sketch(state, sketch.seat)


def _actions_left(sketch: Sketch) -> list[Task]:
    return [Task(choice.action) for choice in actions.choices(sketch.clinic.actions)]


def _actions_to_follow(sketch: Sketch, previous: Task) -> list[Task]:
    """Building before hiring before admitting loses nothing, unless the book is full or a rival may empty it."""
    left = _actions_left(sketch)
    if previous is Task.ADMIT:
        return left
    in_order = [action for action in left if ACTIONS.index(action) >= ACTIONS.index(previous)]
    return in_order or left
