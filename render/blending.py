"""Lays a shape with soft edges on a picture. Most fall on ground that they have met before, so blends are kept."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from threading import Lock

from isal.isal_zlib import crc32
from msgspec import Struct
from PIL import Image
from PIL._imaging import raw_encoder

from render.swatches import Pixels, Stencil, blended, on_flat_ground

Shape = Callable[[], Image.Image | Stencil]
"""A shape is made only when it meets a new ground. Its blends are kept under the function itself."""

_MOST_BYTES = 48_000_000
_BYTES_BESIDE_THE_PIXELS = 900


class _Blend(Struct, gc=False):
    pixels: "Pixels"
    was_used_again: bool = False


class _Blends:
    """Blends are counted in bytes, since they differ so in size. The oldest goes, unless it has been used again."""

    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, _Blend] = OrderedDict()
        self._bytes = 0
        self._lock = Lock()
        # Finding a blend leaves their order alone, so it needs no lock.
        self.get = self._kept.get

    def keep(self, key: Hashable, blend: _Blend) -> None:
        with self._lock:
            if self._kept.setdefault(key, blend) is blend:
                self._bytes += len(blend.pixels) + _BYTES_BESIDE_THE_PIXELS
            while self._bytes > _MOST_BYTES:
                oldest_key, oldest = self._kept.popitem(last=False)
                if oldest.was_used_again:
                    oldest.was_used_again = False
                    self._kept[oldest_key] = oldest
                else:
                    self._bytes -= len(oldest.pixels) + _BYTES_BESIDE_THE_PIXELS


_BLENDS = _Blends()


@lru_cache(maxsize=8192)
def shape_of(make: Callable[..., Image.Image | Stencil], *details: Hashable) -> Shape:
    """Return the same function for equal details, which is far quicker to hash and to compare than they are."""
    return partial(make, *details)


def lay(pixels: Pixels, x: int, y: int, width: int, height: int, shape: Shape) -> None:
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
    # A checksum stands for the ground, because keeping its pixels would double the memory.
    key = (shape, crc32(swatches))
    blend = _BLENDS.get(key)
    if blend is None:
        made = shape()
        if isinstance(made, Stencil) and swatches == swatches[:1] * len(swatches):
            blend = _Blend(on_flat_ground(made, swatches[0]))
        else:
            blend = _Blend(blended(pixels.crop(box), made))
        _BLENDS.keep(key, blend)
    else:
        blend.was_used_again = True
    pixels.paste(blend.pixels, box)
