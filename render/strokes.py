"""Turns strokes into pixels. Flat colour is filled in directly, and only what has a soft edge is blended."""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache

from PIL import Image, _imaging

from render import palette, shapes
from render.art.piece import LINE
from render.blending import Shape, lay, shape_of
from render.palette import Ink
from render.swatches import Pixels, blank, shaded, swatch_of

Stroke = tuple[Callable[..., None], tuple[Hashable, ...]]
"""A stroke is a function, and what it takes after the pixels: an x, y, width and height, and then any details.

Equal strokes give equal pixels, so strokes can be the key of a cache.
"""
Part = Callable[[], Iterable[Stroke]]
"""A part gives the strokes of a patch."""
_Maker = Callable[..., Image.Image]
"""A maker draws a shape from its width, its height and any details."""

_NAVY = swatch_of(palette.NAVY)
_LOW_SHAPE = 100
"""A rounded shape up to this height has two ends to blend. A higher one has four corners, which any height shares."""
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
    _lay_corners(pixels, x, y, width, height, radius, shapes.filling, ink, radius)
    pixels.paste(swatch, (x + radius, y, right - radius, bottom))
    if height > _LOW_SHAPE:
        pixels.paste(swatch, (x, y + radius, right, bottom - radius))


def box(pixels: Pixels, x: int, y: int, width: int, height: int, ink: Ink, radius: int) -> None:
    swatch, right, bottom = swatch_of(ink), x + width, y + height
    corner = max(radius, LINE)
    _lay_corners(pixels, x, y, width, height, corner, shapes.outlined, ink, radius)
    start, stop = x + corner, right - corner
    pixels.paste(_NAVY, (start, y, stop, y + LINE))
    pixels.paste(swatch, (start, y + LINE, stop, bottom - LINE))
    pixels.paste(_NAVY, (start, bottom - LINE, stop, bottom))
    if height > _LOW_SHAPE:
        start, stop = y + corner, bottom - corner
        pixels.paste(_NAVY, (x, start, x + LINE, stop))
        pixels.paste(swatch, (x + LINE, start, x + corner, stop))
        pixels.paste(swatch, (right - corner, start, right - LINE, stop))
        pixels.paste(_NAVY, (right - LINE, start, right, stop))


def _lay_corners(
    pixels: Pixels, x: int, y: int, width: int, height: int, size: int, make: _Maker, ink: Ink, radius: int
) -> None:
    """Lay corners of this size, which are cut from the smallest shape that has them."""
    right = x + width - size
    if height <= _LOW_SHAPE:
        left_end, right_end = _cut_up(size, height, 1, make, ink, radius)
        lay(pixels, x, y, size, height, left_end)
        lay(pixels, right, y, size, height, right_end)
        return
    bottom = y + height - size
    top_left, top_right, bottom_left, bottom_right = _cut_up(size, size, 2, make, ink, radius)
    lay(pixels, x, y, size, size, top_left)
    lay(pixels, right, y, size, size, top_right)
    lay(pixels, x, bottom, size, size, bottom_left)
    lay(pixels, right, bottom, size, size, bottom_right)


@lru_cache(maxsize=512)
def _cut_up(width: int, height: int, rows: int, make: _Maker, *details: Hashable) -> list[Shape]:
    """Return, in reading order, the parts of a shape that is two parts wide and so many rows high."""
    whole = make(2 * width, rows * height, *details)
    places = [(left, row * height, left + width, (row + 1) * height) for row in range(rows) for left in (0, width)]
    return [_ready_made(whole.crop(place)) for place in places]


def _ready_made(image: Image.Image) -> Shape:
    return lambda: image


def shade(pixels: Pixels, x: int, y: int, width: int, height: int) -> None:
    place = (x, y, x + width, y + height)
    pixels.paste(shaded(pixels.crop(place)), place)


def card_shadow(pixels: Pixels, x: int, y: int, width: int, height: int, radius: int, fall: int) -> None:
    """Draw only the right and bottom edges of a card's shadow, because the card will cover the rest."""
    size = radius + fall
    both = 2 * size
    if min(width, height) <= both:
        lay(pixels, x, y, width, height, shape_of(shapes.shadow, width, height, radius))
        return
    right, bottom = x + width, y + height
    shade(pixels, right - fall, y + size, fall, height - both)
    shade(pixels, x + size, bottom - fall, width - both, fall)
    _, top_right, bottom_left, bottom_right = _cut_up(size, size, 2, shapes.shadow, radius)
    lay(pixels, right - size, y, size, size, top_right)
    lay(pixels, x, bottom - size, size, size, bottom_left)
    lay(pixels, right - size, bottom - size, size, size, bottom_right)


def patch(pixels: Pixels, x: int, y: int, width: int, height: int, part: Part) -> None:
    kept = _small_patch if width * height <= _SMALL_PATCH else _large_patch
    pixels.paste(kept(part, width, height), (x, y, x + width, y + height))


def _drawn_patch(part: Part, width: int, height: int) -> Pixels:
    pixels: Pixels = _imaging.new("P", (width, height))
    draw(part(), pixels)
    return pixels


_small_patch = lru_cache(maxsize=_KEPT_SMALL_PATCHES)(_drawn_patch)
_large_patch = lru_cache(maxsize=_KEPT_LARGE_PATCHES)(_drawn_patch)
