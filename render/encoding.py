"""Makes PNGs."""

from functools import lru_cache
from threading import Lock

from PIL import Image

from render import png
from render.canvas import HEIGHTS, SIZE
from render.strokes import Stroke, draw
from render.swatches import COLOURS, in_swatches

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


@lru_cache(maxsize=KEPT_PICTURES)
def png_of(strokes: tuple[Stroke, ...], height: int) -> bytes:
    """Return the PNG of a canvas's strokes, the first of which covers all that the sheet held."""
    with _SHEET_IN_USE:
        image = Image.frombuffer("P", (SIZE, height), _SHEET[1:], "raw", "P", _ROW_BYTES, 1)  # type: ignore[arg-type]
        draw(strokes, image.im)
        return png.write(_SHEET[: _ROW_BYTES * height], image.size, COLOURS)
