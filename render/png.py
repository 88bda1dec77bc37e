"""Writes a PNG of a palette image. Pillow's own writer uses zlib, which is five times as slow as ISA-L."""

import struct

from isal import isal_zlib

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH = 8
_INDEXED_COLOUR = 3


def write(rows: bytes | memoryview, size: tuple[int, int], colours: bytes) -> bytes:
    """Each row is a 0, for no filter, and then its pixels. `colours` has the red, green and blue of each index."""
    header = struct.pack(">IIBBBBB", *size, _BIT_DEPTH, _INDEXED_COLOUR, 0, 0, 0)
    stream = isal_zlib.compress(rows, level=1)
    parts = [_SIGNATURE]
    for kind, data in ((b"IHDR", header), (b"PLTE", colours), (b"IDAT", stream), (b"IEND", b"")):
        checksum = isal_zlib.crc32(data, isal_zlib.crc32(kind))
        parts += (len(data).to_bytes(4), kind, data, checksum.to_bytes(4))
    return b"".join(parts)
