"""Asking a game about a view. A long search goes to a worker, since in a thread it would hold Python's lock."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from engine import Step, Topic
from engine.game import AnyView
from tables.searching.questions import Question, answer, explanation, step
from tables.table import Table

T = TypeVar("T")


def _job(table: Table, view: AnyView, question: Question[T]) -> Callable[[], T]:
    return partial(answer, table.row.game, table.components, table.game.dump_view(view), question)


async def _ask(table: Table, view: AnyView, question: Question[T]) -> T:
    if table.game.searches_long(view, view.seat):
        return await table.searcher.run(_job(table, view, question))
    # Most answers take a millisecond or two, and a thread would only add to that.
    return question(table.game, view)


async def ask_at_length(table: Table, view: AnyView, question: Question[T], may_wait: bool = False) -> T:
    """Ask what takes many steps or moves to answer. One that may wait lets the worker's other jobs go first."""
    if not table.game.searches_long(view, view.seat):
        return await asyncio.to_thread(question, table.game, view)
    if may_wait:
        return await table.searcher.run_when_idle(_job(table, view, question))
    return await table.searcher.run(_job(table, view, question))


async def step_at(table: Table, view: AnyView, path: str = "") -> Step:
    return await _ask(table, view, partial(step, path=path))


async def explanation_at(table: Table, view: AnyView, path: str) -> Sequence[Topic]:
    return await _ask(table, view, partial(explanation, path=path))
