"""The hooks by which an expansion shows in the pictures, and the finding of each expansion's drawing."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from games.clinic.hooks import in_play
from games.clinic.state import Clinic, View
from render.canvas import Canvas
from render.palette import Ink


class Look(NamedTuple):
    name: str
    icon: str
    ink: Ink


class Sign(NamedTuple):
    """A small badge in the corner of a module."""

    icon: str
    ink: Ink


class Waiting(NamedTuple):
    """An entry in the line of those who wait outside."""

    icon: str
    words: str


class Drawing:
    layer = 100
    """Drawings are painted, and their signs listed, from the lowest layer up."""
    looks: Mapping[str, Look] = {}
    """These are the looks of the expansion's modules, vehicles, carried items and other pieces in the supply."""

    def signs(self, clinic: Clinic, space: str) -> list[Sign]:
        return []

    def waiting(self, clinic: Clinic) -> list[Waiting]:
        return []

    def paint_ground(self, canvas: Canvas, view: View, clinic: Clinic) -> None:
        """Paint over the ground floor's streets and spaces, and under its vehicles and entrances."""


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
