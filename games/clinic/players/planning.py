"""A beam search over what is left of this round's actions. Widths and a count of forecasts limit the work."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from games.clinic.moves import Move
from games.clinic.players.forecast import Forecast
from games.clinic.players.intake import admits, hires
from games.clinic.players.projects import builds
from games.clinic.players.sketch import Sketch
from games.clinic.rules import actions
from games.clinic.state import ACTIONS, ACTIONS_IN_A_ROUND, BOOK_PLACES, State, Task

_WAYS = {Task.BUILD: builds, Task.HIRE: hires, Task.ADMIT: admits}
_WIDTHS = {Task.BUILD: 3, Task.HIRE: 2, Task.ADMIT: 1}
_FORECASTS = 2_000
"""Past this many, only the best way to play each action is followed up, and never by a Build."""


class Plan(NamedTuple):
    worth: float
    steps: tuple[tuple[Task, tuple[Move, ...]], ...]
    savings: int


def _next_action(sketch: Sketch) -> Sketch:
    """The book gains white and yellow patients by turns: a plan must not count on a lucky draw."""
    after = sketch.then()._replace(moves=())
    state = after.state
    state.book = tuple((*row, (n + state.action) % 2)[:BOOK_PLACES] for n, row in enumerate(state.book))
    state.action += 1
    return after


def _begin(sketch: Sketch, action: Task) -> Sketch:
    after = sketch.then()
    after.clinic.task, after.clinic.done, after.clinic.actions = action, (), (*after.clinic.actions, action)
    return after


def _orders(sketch: Sketch, last: Task | None) -> list[Task]:
    """Building before hiring before admitting loses nothing, unless the book is full or a rival may empty it."""
    allowed = [Task(one.action) for one in actions.choices(sketch.clinic.actions)]
    ordered = [one for one in allowed if last in (None, Task.ADMIT) or ACTIONS.index(one) >= ACTIONS.index(last)]
    return ordered or allowed


def _plans(sketch: Sketch, forecast: Forecast, leading: bool) -> Iterator[Plan]:
    """From inside an action. Only the best way to play each earlier one is followed up at full width."""
    action, last = sketch.clinic.task, sketch.state.action >= ACTIONS_IN_A_ROUND
    early = not last and Task.ADMIT not in sketch.clinic.actions
    width = 1 if last or not leading else _WIDTHS[action]
    for rank, way in enumerate(_WAYS[action](sketch, partial(forecast, early=early), width)):
        if rank and forecast.made > _FORECASTS:
            return
        step = (action, way.moves)
        if last:
            yield Plan(forecast(way.clinic), (step,), way.clinic.money)
            continue
        after = _next_action(way)
        for following in _orders(after, action):
            # Builds are the dearest to search.
            if following is not Task.BUILD or (not rank and forecast.made <= _FORECASTS):
                for plan in _plans(_begin(after, following), forecast, leading and not rank):
                    yield plan._replace(steps=(step, *plan.steps))


def plan_round(state: State, seat: int, thrifty: bool = False) -> Plan:
    """From a choice of action, or from anywhere inside one."""
    sketch, forecast = Sketch(state, seat), Forecast(state, thrifty)
    choosing = sketch.clinic.task is Task.CHOOSE
    starts = [_begin(sketch, action) for action in _orders(sketch, None)] if choosing else [sketch]
    return max((plan for start in starts for plan in _plans(start, forecast, True)), key=lambda plan: plan.worth)
