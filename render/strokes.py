"""Turns strokes into pixels. Flat colour is filled in directly, and only what has a soft edge is blended."""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache

from PIL import Image, _imaging

from render import palette, shapes
from render.art.piece import LINE
from render.corners import LOW_SHAPE, lay_corners
from render.palette import Ink
from render.shapes import SHADOW_ACROSS, SHADOW_DOWN
from render.swatches import Pixels, blank, shaded, swatch_of

Stroke = tuple[Callable[..., None], tuple[Hashable, ...]]
"""A stroke is a function, and what it takes after the pixels: an x, y, width and height, and then any details.

Equal strokes give equal pixels, so strokes can be the key of a cache.
"""
Part = Callable[[], Iterable[Stroke]]
"""A part gives the strokes of a patch."""

_NAVY = swatch_of(palette.NAVY)
_SMALL_PATCH = 64_000
"""A patch of up to so many pixels is a card, of which there are many. A larger one is a room."""
_KEPT_SMALL_PATCHES = 256
_KEPT_LARGE_PATCHES = 96


def draw(strokes: Iterable[Stroke], pixels: Pixels) -> None:
    for make, arguments in strokes:
        make(pixels, *arguments)


def rendered(strokes: Iterable[Stroke], width: int, height: int) -> Image.Image:
    """Return the picture that the strokes make, in swatches."""
    image = blank(width, height)
    draw(strokes, image.im)
    return image


def fill(pixels: Pixels, x: int, y: int, width: int, height: int, ink: Ink) -> None:
    pixels.paste(swatch_of(ink), (x, y, x + width, y + height))


def fill_repeatedly(
    pixels: Pixels, x: int, y: int, width: int, height: int, ink: Ink, across: int, down: int, times: int
) -> None:
    swatch = swatch_of(ink)
    for _ in range(times):
        pixels.paste(swatch, (x, y, x + width, y + height))
        x += across
        y += down


def fill_rounded(pixels: Pixels, x: int, y: int, width: int, height: int, ink: Ink, radius: int) -> None:
    swatch, right, bottom = swatch_of(ink), x + width, y + height
    lay_corners(pixels, x, y, width, height, radius, shapes.filling, ink, radius)
    pixels.paste(swatch, (x + radius, y, right - radius, bottom))
    if height > LOW_SHAPE:
        pixels.paste(swatch, (x, y + radius, right, bottom - radius))


def box(pixels: Pixels, x: int, y: int, width: int, height: int, ink: Ink, radius: int) -> None:
    corner = max(radius, LINE)
    lay_corners(pixels, x, y, width, height, corner, shapes.outlined, ink, radius)
    _fill_between_corners(pixels, x, y, width, height, ink, corner)


def card(pixels: Pixels, x: int, y: int, width: int, height: int, ink: Ink, radius: int) -> None:
    """Draw a box and its shadow, which share their corners. It must be large enough to have straight sides."""
    corner = radius + SHADOW_DOWN
    lay_corners(pixels, x, y, width, height, corner, shapes.raised, ink, radius)
    _fill_between_corners(pixels, x, y, width, height, ink, corner)
    shade(pixels, x + corner, y + height, width - 2 * corner, SHADOW_DOWN)
    if height > LOW_SHAPE:
        shade(pixels, x + width, y + corner, SHADOW_ACROSS, height - 2 * corner)


def _fill_between_corners(pixels: Pixels, x: int, y: int, width: int, height: int, ink: Ink, corner: int) -> None:
    swatch, right, bottom = swatch_of(ink), x + width, y + height
    start, stop = x + corner, right - corner
    pixels.paste(_NAVY, (start, y, stop, y + LINE))
    pixels.paste(swatch, (start, y + LINE, stop, bottom - LINE))
    pixels.paste(_NAVY, (start, bottom - LINE, stop, bottom))
    if height > LOW_SHAPE:
        start, stop = y + corner, bottom - corner
        pixels.paste(_NAVY, (x, start, x + LINE, stop))
        pixels.paste(swatch, (x + LINE, start, x + corner, stop))
        pixels.paste(swatch, (right - corner, start, right - LINE, stop))
        pixels.paste(_NAVY, (right - LINE, start, right, stop))


def shade(pixels: Pixels, x: int, y: int, width: int, height: int) -> None:
    place = (x, y, x + width, y + height)
    pixels.paste(shaded(pixels.crop(place)), place)


def patch(pixels: Pixels, x: int, y: int, width: int, height: int, part: Part) -> None:
    kept = _small_patch if width * height <= _SMALL_PATCH else _large_patch
    pixels.paste(kept(part, width, height), (x, y, x + width, y + height))


def _drawn_patch(part: Part, width: int, height: int) -> Pixels:
    pixels: Pixels = _imaging.new("P", (width, height))
    draw(part(), pixels)
    return pixels


_small_patch = lru_cache(maxsize=_KEPT_SMALL_PATCHES)(_drawn_patch)
_large_patch = lru_cache(maxsize=_KEPT_LARGE_PATCHES)(_drawn_patch)
