"""Writes a PNG of a palette image. Pillow's own writer uses zlib, which is five times as slow as ISA-L."""

import struct

from isal import isal_zlib

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH = 8
_INDEXED_COLOUR = 3


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(kind + data))


def write(rows: bytes | memoryview, size: tuple[int, int], colours: bytes) -> bytes:
    """Each row is a 0, for no filter, and then its pixels. `colours` has the red, green and blue of each index."""
    header = struct.pack(">IIBBBBB", *size, _BIT_DEPTH, _INDEXED_COLOUR, 0, 0, 0)
    stream = isal_zlib.compress(rows, level=1)
    chunks = [_chunk(b"IHDR", header), _chunk(b"PLTE", colours), _chunk(b"IDAT", stream), _chunk(b"IEND", b"")]
    return _SIGNATURE + b"".join(chunks)
