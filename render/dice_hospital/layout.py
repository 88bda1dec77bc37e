"""A picture is a stack of sections, and is as high as they are together."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from games.dice_hospital.state import View
from render import palette
from render.boards import paint_banner
from render.canvas import HEIGHTS, SIZE, Area, Canvas

MARGIN = 12
GAP = 8


class Section(NamedTuple):
    height: int
    paint: Callable[[Canvas, Area], None]


def height_of(sections: Sequence[Section]) -> int:
    return max(sum(section.height for section in sections), HEIGHTS.start)


def paint_sections(sections: Sequence[Section], canvas: Canvas) -> None:
    """Sections that do not fill the lowest picture are spread out over it."""
    canvas.fill_below(0, palette.GRASS)
    spare = canvas.area.height - sum(section.height for section in sections)
    y = 0
    for section in sections:
        section.paint(canvas, Area(0, y, SIZE, section.height))
        y += section.height + spare // len(sections)


def inset(area: Area) -> Area:
    """Return the part of a section that leaves lawn above it and to its sides."""
    return area.part(MARGIN, GAP, area.width - 2 * MARGIN, area.height - GAP)


def rows_for(things: int, columns: int) -> int:
    return -(-things // columns)


def _paint_banner(view: View, title: str, reached: int, canvas: Canvas, area: Area) -> None:
    paint_banner(canvas, title, reached, view.box.numbers.rounds.value)


def banner(view: View, title: str, reached: int) -> Section:
    return Section(104, partial(_paint_banner, view, title, reached))


def _paint_hedge(canvas: Canvas, area: Area) -> None:
    canvas.fill(area.part(0, area.height - 4, area.width, 4), palette.shade(palette.GRASS))


FOOT = Section(MARGIN, _paint_hedge)
