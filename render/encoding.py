"""Makes PNGs. One click changes little of a picture, so it is drawn in bands, and the latest bands are kept."""

from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from itertools import chain

from PIL import Image

from render import palette
from render.canvas import SIZE
from render.strokes import Stroke, rendered

_BAND_HEIGHT = 96
_KEPT_BANDS = 256
"""These take 24 MB. Threads share them, so none is changed once it is drawn."""
_KEPT_PNGS = 32

_Band = tuple[Stroke, ...]


def _swatches() -> Image.Image:
    """Pillow remembers the nearest swatch to each colour, which is six times as quick as choosing a palette afresh."""
    swatches = Image.new("P", (1, 1))
    swatches.putpalette(list(chain.from_iterable(palette.swatches())))
    # Its memory is made on first use, which must not happen in two threads at once.
    Image.new("RGB", (1, 1)).quantize(palette=swatches, dither=Image.Dither.NONE)
    return swatches


_SWATCHES = _swatches()


def _quantized(image: Image.Image) -> Image.Image:
    return image.quantize(palette=_SWATCHES, dither=Image.Dither.NONE)


def _saved(image: Image.Image) -> bytes:
    png = BytesIO()
    image.save(png, "PNG", compress_level=2)
    return png.getvalue()


def encode(image: Image.Image) -> bytes:
    """Return the image as a PNG in the palette's swatches."""
    return _saved(_quantized(image))


def _in_bands(strokes: Sequence[Stroke], height: int) -> list[_Band]:
    """Return the strokes that reach into each band, from the top band down."""
    bands: list[list[Stroke]] = [[] for _ in range(0, height, _BAND_HEIGHT)]
    for stroke in strokes:
        _, _, top, _, stroke_height, _ = stroke
        bottom = top + stroke_height
        for band in bands[max(top, 0) // _BAND_HEIGHT : max(bottom - 1, 0) // _BAND_HEIGHT + 1]:
            band.append(stroke)
    return [tuple(band) for band in bands]


@lru_cache(maxsize=_KEPT_BANDS)
def _drawn_band(band: _Band, top: int) -> Image.Image:
    return _quantized(rendered(band, SIZE, top, _BAND_HEIGHT))


@lru_cache(maxsize=_KEPT_PNGS)
def png_of(strokes: tuple[Stroke, ...], height: int) -> bytes:
    """Return the same PNG as `encode` makes of the strokes' image."""
    image = _SWATCHES.crop((0, 0, SIZE, height))
    for number, band in enumerate(_in_bands(strokes, height)):
        top = number * _BAND_HEIGHT
        image.paste(_drawn_band(band, top), (0, top))
    return _saved(image)
