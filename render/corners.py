"""The corners of a rounded shape, which are all of it that has to be blended with the ground."""

from collections.abc import Callable
from functools import lru_cache

from PIL import Image

from render.blending import Shape, lay
from render.palette import Ink
from render.swatches import Pixels

LOW_SHAPE = 100
"""A rounded shape up to this height has two ends to blend. A higher one has four corners, which any height shares."""

_Maker = Callable[[int, int, Ink, int], Image.Image]
"""A maker draws a rounded shape from its width, height, ink and radius."""
_Cutting = tuple[int, int, Shape]
"""This is a part of such a shape, with its width and height."""


def lay_corners(
    pixels: Pixels, x: int, y: int, width: int, height: int, size: int, make: _Maker, ink: Ink, radius: int
) -> None:
    """Lay corners of this size, which are cut from the smallest shape that has them."""
    right = x + width - size
    if height <= LOW_SHAPE:
        left_end, right_end = _ends(size, height, make, ink, radius)
        lay(pixels, x, y, *left_end)
        lay(pixels, right, y, *right_end)
        return
    bottom = y + height - size
    top_left, top_right, bottom_left, bottom_right = _corners(size, make, ink, radius)
    lay(pixels, x, y, *top_left)
    lay(pixels, right, y, *top_right)
    lay(pixels, x, bottom, *bottom_left)
    lay(pixels, right, bottom, *bottom_right)


@lru_cache(maxsize=512)
def _ends(size: int, height: int, make: _Maker, ink: Ink, radius: int) -> list[_Cutting]:
    whole = make(2 * size, height, ink, radius)
    return _cut(whole, size, 0, whole.height)


@lru_cache(maxsize=256)
def _corners(size: int, make: _Maker, ink: Ink, radius: int) -> list[_Cutting]:
    whole = make(2 * size, 2 * size, ink, radius)
    return _cut(whole, size, 0, size) + _cut(whole, size, size, whole.height)


def _cut(whole: Image.Image, at: int, top: int, bottom: int) -> list[_Cutting]:
    """Cut a band of the shape in two."""
    left, right = whole.crop((0, top, at, bottom)), whole.crop((at, top, whole.width, bottom))
    return [(left.width, left.height, lambda: left), (right.width, right.height, lambda: right)]
