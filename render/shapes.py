"""The shapes with soft edges that strokes blend in: corners, shadows and lines."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from PIL import Image, ImageDraw

from render import palette
from render.art.piece import LINE
from render.palette import Ink
from render.swatches import Pixels, Stencil

# A shape is smoothed by drawing it this many times too large, and reducing it.
_CORNER_SMOOTHING = 4
_LINE_SMOOTHING = 2

SHADOW_ACROSS, SHADOW_DOWN = 4, 5
"""A card's shadow falls this far from it."""


def _inked(mask: Image.Image, ink: Ink) -> Image.Image:
    inked = Image.new("RGBA", mask.size, ink)
    inked.putalpha(mask)
    return inked.convert("RGBa")


def stencilled(ink: Ink, make_mask: Callable[..., Pixels], *details: Hashable) -> Stencil:
    return Stencil(ink, make_mask(*details))


@lru_cache(maxsize=128)
def _disc(radius: int) -> Image.Image:
    diameter = 2 * radius * _CORNER_SMOOTHING
    large = Image.new("L", (diameter, diameter))
    ImageDraw.Draw(large).ellipse((0, 0, diameter - 1, diameter - 1), 255)
    return large.reduce(_CORNER_SMOOTHING)


def _rounded_mask(width: int, height: int, radius: int) -> Image.Image:
    mask = Image.new("L", (width, height), 255)
    if radius:
        for top, y in ((0, 0), (radius, height - radius)):
            for left, x in ((0, 0), (radius, width - radius)):
                mask.paste(_disc(radius).crop((left, top, left + radius, top + radius)), (x, y))
    return mask


def filling(width: int, height: int, ink: Ink, radius: int) -> Image.Image:
    return _inked(_rounded_mask(width, height, radius), ink)


def outlined(width: int, height: int, ink: Ink, radius: int) -> Image.Image:
    box = filling(width, height, palette.NAVY, radius)
    inside = filling(width - 2 * LINE, height - 2 * LINE, ink, max(radius - LINE, 0))
    box.paste(inside, (LINE, LINE), inside)
    return box


def shadow(width: int, height: int, radius: int) -> Image.Image:
    mask = Image.new("L", (width, height))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, width - 1, height - 1), radius, round(255 * palette.SHADOW))
    return _inked(mask, palette.NAVY)


def raised(width: int, height: int, ink: Ink, radius: int) -> Image.Image:
    """Return a card of that size with its shadow, which makes the shape a little larger."""
    card = Image.new("RGBa", (width + SHADOW_ACROSS, height + SHADOW_DOWN))
    card.paste(shadow(width, height, radius), (SHADOW_ACROSS, SHADOW_DOWN))
    box = outlined(width, height, ink, radius)
    card.paste(box, (0, 0), box)
    return card


@lru_cache(maxsize=32)
def line_mask(points: tuple[tuple[int, int], ...], thickness: int, width: int, height: int) -> Pixels:
    mask = Image.new("L", (_LINE_SMOOTHING * width, _LINE_SMOOTHING * height))
    path = [(_LINE_SMOOTHING * x, _LINE_SMOOTHING * y) for x, y in points]
    ImageDraw.Draw(mask).line(path, 255, _LINE_SMOOTHING * thickness, joint="curve")
    return mask.reduce(_LINE_SMOOTHING).im
