"""A shared picture is a stack of bands, each as wide as the picture."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from games.clinic.state import View
from render.boards import paint_banner
from render.canvas import SIZE, Area, Canvas

BANNER_HEIGHT = 104


class Band(NamedTuple):
    height: int
    paint: Callable[[Canvas, Area], None]


def banner(view: View, title: str) -> Band:
    def paint(canvas: Canvas, area: Area) -> None:
        paint_banner(canvas, title, view.round, view.box.numbers.rounds.value)

    return Band(BANNER_HEIGHT, paint)


def height_of(bands: Sequence[Band]) -> int:
    return sum(band.height for band in bands)


def paint_bands(bands: Sequence[Band], canvas: Canvas) -> None:
    top = 0
    for band in bands:
        band.paint(canvas, Area(0, top, SIZE, band.height))
        top += band.height
