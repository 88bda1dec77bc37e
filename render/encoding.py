"""Makes PNGs. One click changes little of a picture, so it is drawn in bands, and the latest bands are kept."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, takewhile

from PIL import Image

from render import palette, png
from render.canvas import SIZE
from render.strokes import Part, Stroke, patch, rendered

_BAND_HEIGHT = 96
_KEPT_BANDS = 1024
"""These are compressed, and take about 10 MB."""
_KEPT_PATCHES = 64
_KEPT_GROUNDS = 64
"""A ground is what lies under a band's patches. Both have a byte for each pixel, and together take about 15 MB."""
KEPT_PICTURES = 128
"""These take about 10 MB."""
_COLOURS = bytes(chain.from_iterable(palette.swatches()))

_Band = tuple[Stroke, ...]


def _swatches() -> Image.Image:
    """Pillow remembers the nearest swatch to each colour, which is six times as quick as choosing a palette afresh."""
    swatches = Image.new("P", (1, 1))
    swatches.putpalette(_COLOURS)
    # Its memory is made on first use, which must not happen in two threads at once.
    Image.new("RGB", (1, 1)).quantize(palette=swatches, dither=Image.Dither.NONE)
    return swatches


_SWATCHES = _swatches()


def _in_swatches(image: Image.Image) -> Image.Image:
    return image.quantize(palette=_SWATCHES, dither=Image.Dither.NONE)


def encode(image: Image.Image) -> bytes:
    """Return the image as a PNG in the palette's swatches."""
    tops = range(0, image.height, _BAND_HEIGHT)
    bands = [image.crop((0, top, image.width, min(top + _BAND_HEIGHT, image.height))) for top in tops]
    return png.join([png.compress(_in_swatches(band)) for band in bands], image.size, _COLOURS)


def _in_bands(strokes: Sequence[Stroke], height: int) -> list[_Band]:
    """Return the strokes that reach into each band, from the top band down."""
    bands: list[list[Stroke]] = [[] for _ in range(0, height, _BAND_HEIGHT)]
    for stroke in strokes:
        _, _, top, _, stroke_height, _ = stroke
        bottom = top + stroke_height
        for band in bands[max(top, 0) // _BAND_HEIGHT : max(bottom - 1, 0) // _BAND_HEIGHT + 1]:
            band.append(stroke)
    return [tuple(band) for band in bands]


@lru_cache(maxsize=_KEPT_PATCHES)
def _patch(part: Part, width: int, height: int) -> Image.Image:
    return _in_swatches(rendered(part(), width, 0, height))


@lru_cache(maxsize=_KEPT_GROUNDS)
def _ground(band: _Band, top: int, height: int) -> Image.Image:
    return _in_swatches(rendered(band, SIZE, top, height))


@lru_cache(maxsize=_KEPT_BANDS)
def _drawn_band(band: _Band, top: int, height: int) -> png.Rows:
    """Patches that nothing is drawn over are already in swatches, and are only copied into place."""
    patches = list(takewhile(lambda stroke: stroke[0] is patch, reversed(band)))
    if not patches:
        return png.compress(_in_swatches(rendered(band, SIZE, top, height)))
    image = _ground(band[: -len(patches)], top, height).copy()
    for _, x, y, patch_width, patch_height, (part,) in reversed(patches):
        image.paste(_patch(part, patch_width, patch_height), (x, y - top))
    return png.compress(image)


@lru_cache(maxsize=KEPT_PICTURES)
def png_of(strokes: tuple[Stroke, ...], height: int) -> bytes:
    """Return a PNG with the same pixels as `encode` makes of the strokes' image."""
    rows = []
    for number, band in enumerate(_in_bands(strokes, height)):
        top = number * _BAND_HEIGHT
        rows.append(_drawn_band(band, top, min(_BAND_HEIGHT, height - top)))
    return png.join(rows, (SIZE, height), _COLOURS)
