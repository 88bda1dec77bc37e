"""Lays a shape with soft edges on a picture. Most fall on ground that they have met before, so blends are kept."""

from collections.abc import Callable, Hashable

from isal.isal_zlib import adler32, crc32
from PIL import Image
from PIL._imaging import raw_encoder

from render.swatches import Pixels, blended

Shape = Callable[..., Image.Image]
"""A shape makes an image in premultiplied colour, "RGBa", from its details alone."""

_BYTES_IN_A_GENERATION = 20_000_000
_BYTES_BESIDE_THE_PIXELS = 2_000


class _Blends:
    """Blends are kept in two generations. When the newer is full, what only the older holds is dropped."""

    def __init__(self) -> None:
        self.newer: dict[Hashable, Pixels] = {}
        self.older: dict[Hashable, Pixels] = {}
        self._bytes = 0

    def keep(self, key: Hashable, blend: Pixels) -> None:
        if self._bytes > _BYTES_IN_A_GENERATION:
            self.older, self.newer, self._bytes = self.newer, {}, 0
        self.newer[key] = blend
        self._bytes += len(blend) + _BYTES_BESIDE_THE_PIXELS


_BLENDS = _Blends()


def lay(pixels: Pixels, x: int, y: int, width: int, height: int, shape: Shape, *details: Hashable) -> None:
    """Blend the shape, which has this width and height, with the pixels under it."""
    box = (x, y, x + width, y + height)
    ground = pixels.crop(box)
    reader = raw_encoder("P", "P")
    reader.setimage(ground, (0, 0, width, height))
    _, _, swatches = reader.encode(width * height)
    # Two checksums stand for the ground, which would double the memory.
    key = (shape, details, crc32(swatches), adler32(swatches))
    blend = _BLENDS.newer.get(key)
    if blend is None:
        blend = _BLENDS.older.pop(key, None) or blended(ground, shape(*details))
        _BLENDS.keep(key, blend)
    pixels.paste(blend, box)
