"""Questions for a game, as a worker answers them."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from engine import AnyGame, Components, Step, Topic
from engine.game import AnyView
from games import CATALOG

T = TypeVar("T")

Question = Callable[[AnyGame, AnyView], T]
"""A question is put to a game and one of its views. A worker must be able to unpickle it."""


def answer(key: str, components: Components | None, view: bytes, question: Question[T]) -> T:
    game = CATALOG[key]
    return question(game, game.load_view(view, components))


def step(game: AnyGame, view: AnyView, path: str) -> Step:
    return game.choices(view, path)


def explanation(game: AnyGame, view: AnyView, path: str) -> Sequence[Topic]:
    return game.explain(view, path)
