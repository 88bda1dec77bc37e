"""The hooks by which an expansion shows in the pictures, and the finding of each expansion's drawing."""

from collections.abc import Iterable, Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from engine import Option
from games.clinic.hooks import in_play
from games.clinic.state import Clinic, View
from render import palette
from render.art.piece import Emblem, Piece
from render.canvas import Canvas
from render.clinic.layout import Layout
from render.palette import Ink


class Look(NamedTuple):
    name: str
    piece: Piece
    ink: Ink
    front: Piece | None = None
    """A vehicle is seen from the front on a street that runs from north to south."""


class Sign(NamedTuple):
    """A small thing that belongs to one space."""

    piece: Piece
    ink: Ink = palette.TEAL
    word: str = ""
    """This is written beside a sign on a wall, if it fits."""


class Waiting(NamedTuple):
    """An entry in the line of those who wait outside."""

    piece: Piece
    words: str
    ink: Ink = palette.TEAL


class Drawing:
    layer = 100
    """Drawings are painted, and their signs listed, from the lowest layer up."""
    looks: Mapping[str, Look] = {}
    """These are the looks of the expansion's modules, vehicles, carried items and other pieces in the supply."""
    emblems: Mapping[str, Emblem] = {}
    """These are the emblems of the expansion's goals, by the goal's key."""

    def signs(self, clinic: Clinic, space: str) -> list[Sign]:
        """Return what hangs over a module's wall."""
        return []

    def standing(self, clinic: Clinic, space: str) -> list[Sign]:
        """Return what stands among the people in a module or a garden."""
        return []

    def waiting(self, clinic: Clinic) -> list[Waiting]:
        return []

    def paint_streets(self, canvas: Canvas, view: View, clinic: Clinic, layout: Layout) -> None:
        """Paint over the streets, and under the spaces. A picture without the ground does not call this."""

    def paint_ground(self, canvas: Canvas, view: View, clinic: Clinic, layout: Layout) -> None:
        """Paint over the ground's spaces, and under its vehicles. A picture without the ground does not call this."""

    def paint_over(self, canvas: Canvas, view: View, clinic: Clinic, layout: Layout) -> None:
        """Paint over the whole building. The closer look at one floor has only that floor's spaces in its layout."""


@cache
def _drawing_for(option: str) -> Drawing:
    """Load the drawing in `expansions/` that is named for the option. An expansion need not have one."""
    module = f"{__package__}.expansions.{option.replace('-', '_')}"
    if find_spec(module) is None:
        return Drawing()
    drawing: Drawing = import_module(module).DRAWING
    return drawing


def drawings(view: View) -> list[Drawing]:
    """Return the drawings of the expansions in play."""
    in_use = [_drawing_for(expansion.option.name) for expansion in in_play(view)]
    return sorted(in_use, key=lambda drawing: drawing.layer)


def expansions_emblems(options: Iterable[Option]) -> dict[str, Emblem]:
    emblems: dict[str, Emblem] = {}
    for option in options:
        emblems.update(_drawing_for(option.name).emblems)
    return emblems
