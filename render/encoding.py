"""Makes PNGs. One click changes little of a picture, so it is drawn in bands, and the latest bands are kept."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import cast

from PIL import Image

from render import palette, png
from render.canvas import SIZE
from render.strokes import Part, Stroke, patch, rendered

_BAND_HEIGHT = 96
_KEPT_BANDS = 640
"""These are compressed, and take about 5 MB."""
_SMALL_PATCH = 64_000
"""A patch of up to so many pixels is a card, of which there are many. A larger one is a room."""
_KEPT_SMALL_PATCHES = 448
_KEPT_LARGE_PATCHES = 32
_KEPT_GROUNDS = 64
"""A ground is what lies under a band's patches. Both have a byte for each pixel, and together take about 30 MB."""
KEPT_PICTURES = 64
"""These take about 5 MB."""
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


def _drawn_patch(part: Part, width: int, height: int) -> Image.Image:
    return _in_swatches(rendered(part(), width, 0, height))


_small_patch = lru_cache(maxsize=_KEPT_SMALL_PATCHES)(_drawn_patch)
_large_patch = lru_cache(maxsize=_KEPT_LARGE_PATCHES)(_drawn_patch)


def _patch(part: Part, width: int, height: int) -> Image.Image:
    kept = _small_patch if width * height <= _SMALL_PATCH else _large_patch
    return kept(part, width, height)


def _overlap(one: Stroke, other: Stroke) -> bool:
    _, x, y, width, height, _ = one
    _, its_x, its_y, its_width, its_height, _ = other
    return x < its_x + its_width and its_x < x + width and y < its_y + its_height and its_y < y + height


def _ground_and_patches(band: _Band) -> tuple[_Band, _Band]:
    """Take out the patches that nothing but such patches is drawn over."""
    ground: list[Stroke] = []
    patches: list[Stroke] = []
    for stroke in reversed(band):
        if stroke[0] is patch and not any(_overlap(stroke, later) for later in ground):
            patches.append(stroke)
        else:
            ground.append(stroke)
    return tuple(reversed(ground)), tuple(reversed(patches))


@lru_cache(maxsize=_KEPT_GROUNDS)
def _ground(band: _Band, top: int, height: int) -> Image.Image:
    return _in_swatches(rendered(band, SIZE, top, height))


@lru_cache(maxsize=_KEPT_BANDS)
def _drawn_band(band: _Band, top: int, height: int) -> png.Rows:
    """Patches that nothing is drawn over are already in swatches, and are only copied into place."""
    ground, patches = _ground_and_patches(band)
    if not patches:
        return png.compress(_in_swatches(rendered(band, SIZE, top, height)))
    image = _ground(ground, top, height).copy()
    for _, x, y, patch_width, patch_height, (part,) in patches:
        # This skips the checks in `Image.paste`, as the commonest strokes do.
        pixels = _patch(cast(Part, part), patch_width, patch_height).im
        image.im.paste(pixels, (x, y - top, x + patch_width, y - top + patch_height))
    return png.compress(image)


@lru_cache(maxsize=KEPT_PICTURES)
def png_of(strokes: tuple[Stroke, ...], height: int) -> bytes:
    """Return a PNG with the same pixels as `encode` makes of the strokes' image."""
    rows = []
    for number, band in enumerate(_in_bands(strokes, height)):
        top = number * _BAND_HEIGHT
        rows.append(_drawn_band(band, top, min(_BAND_HEIGHT, height - top)))
    return png.join(rows, (SIZE, height), _COLOURS)
