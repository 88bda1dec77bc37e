"""Turns strokes into pixels. Shapes are smoothed once, as masks, and then stamped.

The commonest strokes paste on `image.im`, because the checks in `Image.paste` take longer than their few pixels.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from typing import cast

from PIL import Image, ImageDraw

from render import palette
from render.art.piece import LINE, Piece, sprite
from render.lettering import text_mask
from render.palette import Ink

Stroke = tuple[Callable[..., None], int, int, int, int, tuple[Hashable, ...]]
"""A stroke is a function of this module, the x, y, width and height outside which it draws nothing, and its details.

Equal strokes give equal pixels, so strokes can be the key of a cache.
"""
Part = Callable[[], Iterable[Stroke]]
"""A part gives the strokes of a patch or a tile."""
_Place = tuple[int, int, int, int]

# A shape is smoothed by drawing it this many times too large, and reducing it.
_CORNER_SMOOTHING = 4
_LINE_SMOOTHING = 2
_LONG_FOOT = 960


def rendered(strokes: Iterable[Stroke], width: int, top: int, height: int, mode: str = "RGB") -> Image.Image:
    """Return the rows from `top` down of the picture that the strokes make."""
    ground: Hashable = 0
    showing: list[Stroke] = []
    for stroke in strokes:
        if stroke[0] is fill and _hides_all(stroke, width, top, height):
            ground, showing = stroke[5][0], []
        else:
            showing.append(stroke)
    image = Image.new(mode, (width, height), cast(Ink, ground))
    for draw, x, y, stroke_width, stroke_height, details in showing:
        draw(image, (x, y - top, stroke_width, stroke_height), *details)
    return image


def _hides_all(filling: Stroke, width: int, top: int, height: int) -> bool:
    _, x, y, its_width, its_height, (_, radius) = filling
    return not radius and x <= 0 and y <= top and x + its_width >= width and y + its_height >= top + height


def fill(image: Image.Image, place: _Place, ink: Ink, radius: int) -> None:
    left, top, width, height = place
    right, bottom = left + width, top + height
    image.im.paste(ink, (left, top + radius, right, bottom - radius))
    if not radius:
        return
    top_left, top_right, bottom_left, bottom_right = _corners(radius)
    if top + radius > 0:
        image.im.paste(ink, (left + radius, top, right - radius, top + radius))
        _ink_through(image, ink, top_left, left, top)
        _ink_through(image, ink, top_right, right - radius, top)
    if bottom - radius < image.height:
        image.im.paste(ink, (left + radius, bottom - radius, right - radius, bottom))
        _ink_through(image, ink, bottom_left, left, bottom - radius)
        _ink_through(image, ink, bottom_right, right - radius, bottom - radius)


def box(image: Image.Image, place: _Place, ink: Ink, radius: int) -> None:
    left, top, width, height = place
    right, bottom = left + width, top + height
    left_end, right_end = _box_ends(height, ink, radius)
    start, stop = left + left_end.width, right - right_end.width
    _blend(image, left_end, left, top)
    _blend(image, right_end, stop, top)
    image.im.paste(ink, (start, top + LINE, stop, bottom - LINE))
    if top + LINE > 0:
        image.im.paste(palette.NAVY, (start, top, stop, top + LINE))
    if bottom - LINE < image.height:
        image.im.paste(palette.NAVY, (start, bottom - LINE, stop, bottom))


def write(image: Image.Image, place: _Place, text: str, size: int, bold: bool, ink: Ink) -> None:
    letters = _letters(text, size, bold, ink)
    _blend(image, letters, place[0], place[1])


def patch(image: Image.Image, place: _Place, part: Part) -> None:
    image.paste(rendered(part(), place[2], 0, place[3]), place[:2])


def tile(image: Image.Image, place: _Place, part: Part) -> None:
    drawn = _tile(part, place[2], place[3])
    _blend(image, drawn, place[0], place[1])


@lru_cache(maxsize=64)
def _tile(part: Part, width: int, height: int) -> Image.Image:
    return rendered(part(), width, 0, height, "RGBa")


def stencil(
    image: Image.Image, place: _Place, ink: Ink, make_mask: Callable[..., Image.Image], *details: Hashable
) -> None:
    _ink_through(image, ink, make_mask(*details), place[0], place[1])


def cover(image: Image.Image, place: _Place, make_image: Callable[..., Image.Image], *details: Hashable) -> None:
    image.paste(make_image(*details), place[:2])


def stamp(
    image: Image.Image, place: _Place, piece: Piece, width: int, height: int, tint: Ink, skin: Ink, flipped: bool
) -> None:
    _blend(image, sprite(piece, width, height, tint, skin, flipped), place[0], place[1])


def shadow_edges(image: Image.Image, place: _Place, radius: int, fall: int) -> None:
    """Draw only the right and bottom edges of a card's shadow, because the card will cover the rest."""
    left, top, width, height = place
    reach = min(radius + fall, width, height)
    # Cards of one height share the side of a thin shadow, and a foot is cut from that of a long one.
    thin = 3 * reach
    side = _shadow_side(min(width, thin), height, radius, reach)
    _blend(image, side, left + width - reach, top)
    if top + height - reach < image.height:
        foot = _shadow_foot(max(width, _LONG_FOOT), min(height, thin), radius, reach)
        _blend(image, foot.crop((0, 0, width - reach, reach)), left, top + height - reach)
        corner = foot.crop((foot.width - reach, 0, foot.width, reach))
        _blend(image, corner, left + width - reach, top + height - reach)


def _blend(image: Image.Image, source: Image.Image, x: int, y: int) -> None:
    width, height = source.size
    pixels = source.im
    image.im.paste(pixels, (x, y, x + width, y + height), pixels)


def _ink_through(image: Image.Image, ink: Ink, mask: Image.Image, x: int, y: int) -> None:
    width, height = mask.size
    image.im.paste(ink, (x, y, x + width, y + height), mask.im)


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
