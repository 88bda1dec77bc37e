"""Lays a shape with soft edges on a picture. Most fall on ground that they have met before, so blends are kept."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock

from isal.isal_zlib import adler32, crc32
from PIL import Image
from PIL._imaging import raw_encoder

from render.swatches import Pixels, Stencil, blended

Shape = Callable[..., Image.Image | Stencil]
"""A shape is made from its details alone."""

_MOST_BYTES = 28_000_000
_BYTES_BESIDE_THE_PIXELS = 900


class _Blends:
    """These are the blends used last. They are counted in bytes, since one may be far larger than another."""

    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, Pixels] = OrderedDict()
        self._bytes = 0
        self._lock = Lock()

    def get(self, key: Hashable) -> "Pixels | None":
        with self._lock:
            blend = self._kept.get(key)
            if blend is not None:
                self._kept.move_to_end(key)
            return blend

    def keep(self, key: Hashable, blend: Pixels) -> None:
        with self._lock:
            if self._kept.setdefault(key, blend) is blend:
                self._bytes += len(blend) + _BYTES_BESIDE_THE_PIXELS
            while self._bytes > _MOST_BYTES:
                _, oldest = self._kept.popitem(last=False)
                self._bytes -= len(oldest) + _BYTES_BESIDE_THE_PIXELS


_BLENDS = _Blends()


def lay(pixels: Pixels, x: int, y: int, width: int, height: int, shape: Shape, *details: Hashable) -> None:
    """Blend the shape, which has this width and height, with the pixels under it."""
    box = (x, y, x + width, y + height)
    reader = raw_encoder("P", "P")
    whole_width, whole_height = pixels.size
    if 0 <= x <= whole_width - width and 0 <= y <= whole_height - height:
        reader.setimage(pixels, box)
    else:
        # A crop fills in what lies beyond the edge.
        reader.setimage(pixels.crop(box), (0, 0, width, height))
    _, _, swatches = reader.encode(width * height)
    # Two checksums stand for the ground, because keeping its pixels would double the memory.
    key = (shape, details, crc32(swatches), adler32(swatches))
    blend = _BLENDS.get(key)
    if blend is None:
        blend = blended(pixels.crop(box), shape(*details))
        _BLENDS.keep(key, blend)
    pixels.paste(blend, box)
