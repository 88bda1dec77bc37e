"""Turns strokes into pixels. Shapes are smoothed once, as masks, and then stamped."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from PIL import Image, ImageDraw

from render import palette
from render.art.piece import LINE, sprite
from render.lettering import text_mask
from render.palette import Ink

Stroke = tuple[Callable[..., None], int, int, int, int, tuple[Hashable, ...]]
"""A stroke is a function of this module, the x, y, width and height outside which it draws nothing, and its details.

Equal strokes give equal pixels, so strokes can be the key of a cache.
"""
_Place = tuple[int, int, int, int]

# A shape is smoothed by drawing it this many times too large, and reducing it.
_CORNER_SMOOTHING = 4
_LINE_SMOOTHING = 2


@dataclass(frozen=True, eq=False)
class Part:
    """The strokes of a patch or a tile. It is equal only to itself, which makes it a quick key."""

    strokes: tuple[Stroke, ...]


def rendered(strokes: Iterable[Stroke], width: int, top: int, height: int, mode: str = "RGB") -> Image.Image:
    """Return the rows from `top` down of the picture that the strokes make."""
    image = Image.new(mode, (width, height))
    for draw, x, y, stroke_width, stroke_height, details in strokes:
        draw(image, (x, y - top, stroke_width, stroke_height), *details)
    return image


def fill(image: Image.Image, place: _Place, ink: Ink, radius: int) -> None:
    left, top, width, height = place
    right, bottom = left + width, top + height
    image.paste(ink, (left, top + radius, right, bottom - radius))
    if not radius:
        return
    top_left, top_right, bottom_left, bottom_right = _corners(radius)
    if top + radius > 0:
        image.paste(ink, (left + radius, top, right - radius, top + radius))
        image.paste(ink, (left, top), top_left)
        image.paste(ink, (right - radius, top), top_right)
    if bottom - radius < image.height:
        image.paste(ink, (left + radius, bottom - radius, right - radius, bottom))
        image.paste(ink, (left, bottom - radius), bottom_left)
        image.paste(ink, (right - radius, bottom - radius), bottom_right)


def box(image: Image.Image, place: _Place, ink: Ink, radius: int) -> None:
    left, top, width, height = place
    right, bottom = left + width, top + height
    left_end, right_end = _box_ends(height, ink, radius)
    start, stop = left + left_end.width, right - right_end.width
    image.paste(left_end, (left, top), left_end)
    image.paste(right_end, (stop, top), right_end)
    image.paste(ink, (start, top + LINE, stop, bottom - LINE))
    if top + LINE > 0:
        image.paste(palette.NAVY, (start, top, stop, top + LINE))
    if bottom - LINE < image.height:
        image.paste(palette.NAVY, (start, bottom - LINE, stop, bottom))


def write(image: Image.Image, place: _Place, text: str, size: int, bold: bool, ink: Ink) -> None:
    letters = _letters(text, size, bold, ink)
    image.paste(letters, place[:2], letters)


def patch(image: Image.Image, place: _Place, part: Part) -> None:
    image.paste(rendered(part.strokes, place[2], 0, place[3]), place[:2])


def tile(image: Image.Image, place: _Place, part: Part) -> None:
    drawn = _tile(part, place[2], place[3])
    image.paste(drawn, place[:2], drawn)


@lru_cache(maxsize=128)
def _tile(part: Part, width: int, height: int) -> Image.Image:
    return rendered(part.strokes, width, 0, height, "RGBa")


def stencil(image: Image.Image, place: _Place, ink: Ink, make_mask: Callable[..., Image.Image], *details: Any) -> None:
    image.paste(ink, place[:2], make_mask(*details))


def cover(image: Image.Image, place: _Place, make_image: Callable[..., Image.Image], *details: Any) -> None:
    image.paste(make_image(*details), place[:2])


def stamp(image: Image.Image, place: _Place, *details: Any) -> None:
    piece = sprite(*details)
    image.paste(piece, place[:2], piece)


def shadow_edges(image: Image.Image, place: _Place, radius: int, fall: int) -> None:
    """Draw only the right and bottom edges of a card's shadow, because the card will cover the rest."""
    left, top, width, height = place
    reach = min(radius + fall, width, height)
    # Each edge is cut from a thin shadow, so that cards of one height share a side, and those of one width a foot.
    thin = 3 * reach
    side = _shadow_side(min(width, thin), height, radius, reach)
    image.paste(side, (left + width - reach, top), side)
    if top + height - reach < image.height:
        foot = _shadow_foot(width, min(height, thin), radius, reach)
        image.paste(foot, (left, top + height - reach), foot)


def _inked(mask: Image.Image, ink: Ink) -> Image.Image:
    """Return the mask in premultiplied colour, which Pillow pastes three times as fast as an ink through a mask."""
    inked = Image.new("RGBA", mask.size, ink)
    inked.putalpha(mask)
    return inked.convert("RGBa")


@lru_cache(maxsize=2048)
def text_bounds(text: str, size: int, bold: bool) -> _Place:
    """Return the x, y, width and height of the letters, measured from the middle of the line's left end."""
    mask = text_mask(text, size, bold)
    left, top, right, bottom = mask.getbbox() or (0, 0, 0, 0)
    return left, top - mask.height // 2, right - left, bottom - top


@lru_cache(maxsize=512)
def _letters(text: str, size: int, bold: bool, ink: Ink) -> Image.Image:
    mask = text_mask(text, size, bold)
    return _inked(mask.crop(mask.getbbox()), ink)


@lru_cache(maxsize=128)
def _corners(radius: int) -> tuple[Image.Image, ...]:
    """Return masks of a disc's four quarters, in reading order."""
    diameter = 2 * radius * _CORNER_SMOOTHING
    large = Image.new("L", (diameter, diameter))
    ImageDraw.Draw(large).ellipse((0, 0, diameter - 1, diameter - 1), 255)
    disc = large.reduce(_CORNER_SMOOTHING)
    return tuple(disc.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius))


@lru_cache(maxsize=64)
def shadow_mask(width: int, height: int, radius: int) -> Image.Image:
    mask = Image.new("L", (width, height))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, width - 1, height - 1), radius, round(255 * palette.SHADOW))
    return mask


@lru_cache(maxsize=256)
def _shadow_side(width: int, height: int, radius: int, reach: int) -> Image.Image:
    return _inked(shadow_mask(width, height, radius).crop((width - reach, 0, width, height - reach)), palette.NAVY)


@lru_cache(maxsize=256)
def _shadow_foot(width: int, height: int, radius: int, reach: int) -> Image.Image:
    return _inked(shadow_mask(width, height, radius).crop((0, height - reach, width, height)), palette.NAVY)


@lru_cache(maxsize=256)
def _box_ends(height: int, ink: Ink, radius: int) -> tuple[Image.Image, Image.Image]:
    """Return the left and right ends of a box, which hold its corners."""
    end = max(radius, LINE)
    both = Image.new("RGBA", (2 * end, height), (*palette.NAVY, 0))
    fill(both, (0, 0, 2 * end, height), palette.NAVY, radius)
    fill(both, (LINE, LINE, 2 * (end - LINE), height - 2 * LINE), ink, end - LINE)
    both = both.convert("RGBa")
    return both.crop((0, 0, end, height)), both.crop((end, 0, 2 * end, height))


@lru_cache(maxsize=128)
def line_mask(points: tuple[tuple[int, int], ...], thickness: int, width: int, height: int) -> Image.Image:
    mask = Image.new("L", (_LINE_SMOOTHING * width, _LINE_SMOOTHING * height))
    path = [(_LINE_SMOOTHING * x, _LINE_SMOOTHING * y) for x, y in points]
    ImageDraw.Draw(mask).line(path, 255, _LINE_SMOOTHING * thickness, joint="curve")
    return mask.reduce(_LINE_SMOOTHING)
