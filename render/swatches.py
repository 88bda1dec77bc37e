"""A picture has one byte for each pixel, which is the number of one of the palette's swatches."""

from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple, TypeAlias, cast

from PIL import Image, _imaging

from render import palette
from render.palette import Ink

Pixels: TypeAlias = "_imaging.ImagingCore"
"""This is an image's `im`. Strokes work on it, because the checks in `Image` take longer than their few pixels."""

_INKS = palette.swatches()
COLOURS = bytes(chain.from_iterable(_INKS))
"""These are the red, green and blue of each swatch."""


class Stencil(NamedTuple):
    ink: Ink
    mask: Pixels


def blank(width: int, height: int) -> Image.Image:
    image = Image.new("P", (width, height))
    image.putpalette(COLOURS)
    return image


_SWATCHES = blank(1, 1)
"""Pillow remembers the nearest swatch to each colour here, which is six times as quick as choosing a palette afresh."""


def in_swatches(image: Image.Image) -> Image.Image:
    return image.quantize(palette=_SWATCHES, dither=Image.Dither.NONE)


@cache
def swatch_of(ink: Ink) -> int:
    return cast(int, in_swatches(Image.new("RGB", (1, 1), ink)).getpixel((0, 0)))


# This is also the first use of that memory, which must not happen in two threads at once.
_IN_SHADOW = bytes(swatch_of(palette.shade(ink)) for ink in _INKS for _ in range(3))
"""This palette gives each swatch the grey whose level is the number of its shade. `point` would read a list afresh."""


def shaded(ground: Pixels) -> Pixels:
    ground.putpalette("RGB", "RGB", _IN_SHADOW)
    in_shadow: Pixels = ground.convert("L")
    return in_shadow


def blended(ground: Pixels, shape: Image.Image | Stencil) -> Pixels:
    """Return the ground with a shape of its size on it. An image must be in premultiplied colour, "RGBa"."""
    ground.putpalette("RGB", "RGB", COLOURS)
    colours = ground.convert("RGB")
    whole = (0, 0, *ground.size)
    if isinstance(shape, Stencil):
        colours.paste(shape.ink, whole, shape.mask)
    else:
        colours.paste(shape.im, whole, shape.im)
    # An image in "P" has its own palette, which is larger than most shapes. One in "L" holds the same bytes.
    blend: Pixels = _imaging.new("L", ground.size)
    blend.paste(colours.convert("P", Image.Dither.NONE, _SWATCHES.im), whole)
    return blend


@lru_cache(maxsize=256)
def _steps(ink: Ink, ground: int) -> list[int]:
    """Return the swatch for each of a mask's 256 levels."""
    levels = Image.frombytes("L", (256, 1), bytes(range(256)))
    return list(blended(Image.new("P", levels.size, ground).im, Stencil(ink, levels.im)))


def on_flat_ground(stencil: Stencil, ground: int) -> Pixels:
    """Do as `blended` does, in one pass, for a ground that is all one swatch."""
    blend: Pixels = stencil.mask.point(_steps(stencil.ink, ground), "L")
    return blend
