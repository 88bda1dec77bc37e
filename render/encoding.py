"""Makes PNGs."""

from functools import lru_cache
from threading import Lock

from PIL import Image, _imaging

from render import png
from render.canvas import HEIGHTS, SIZE
from render.strokes import Stroke, draw
from render.swatches import COLOURS, Pixels, in_swatches

KEPT_PICTURES = 64
"""These take about 5 MB."""

_ROW_BYTES = 1 + SIZE
_SHEET = memoryview(bytearray(1 + _ROW_BYTES * HEIGHTS[-1]))
"""Pictures are drawn here in turn, in rows as a PNG has them. A fresh megabyte for each is slow to map."""
_SHEET_IN_USE = Lock()


def encode(image: Image.Image) -> bytes:
    """Return the image as a PNG in the palette's swatches."""
    # A longer stride puts a 0 after each row.
    rows = b"\0" + in_swatches(image).tobytes("raw", "P", image.width + 1)[:-1]
    return png.write(rows, image.size, COLOURS)


def _top_of_sheet(height: int) -> Pixels:
    """`Image.frombuffer` does the same, but takes longer over a palette that is not used."""
    pixels: Pixels = _imaging.map_buffer(_SHEET, (SIZE, height), "raw", 1, ("P", _ROW_BYTES, 1))
    return pixels


@lru_cache(maxsize=KEPT_PICTURES)
def png_of(strokes: tuple[Stroke, ...], height: int) -> bytes:
    """Return the PNG of a canvas's strokes, the first of which covers all that the sheet held."""
    with _SHEET_IN_USE:
        draw(strokes, _top_of_sheet(height))
        return png.write(_SHEET[: _ROW_BYTES * height], (SIZE, height), COLOURS)
