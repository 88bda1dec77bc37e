"""Writes a PNG from runs of rows that were compressed apart. Pillow can only compress a whole picture afresh."""

import struct
from collections.abc import Sequence
from typing import NamedTuple

from isal import isal_zlib
from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH = 8
_INDEXED_COLOUR = 3
_ZLIB_HEADER = b"\x78\x01"
_EMPTY_LAST_BLOCK = b"\x03\x00"
_ADLER_MODULUS = 65521


class Rows(NamedTuple):
    deflated: bytes
    length: int
    checksum: int
    """The length and the Adler-32 checksum are those of the bytes before compression."""


def compress(image: Image.Image) -> Rows:
    """Compress the rows of a palette image, so that any other rows can follow them."""
    # Each row starts with its filter's number, where 0 means none. A longer stride puts a 0 after each row.
    data = b"\0" + image.tobytes("raw", "P", image.width + 1)[:-1]
    # ISA-L writes the same format as zlib, five times as fast.
    compressor = isal_zlib.compressobj(level=1, wbits=-isal_zlib.MAX_WBITS)
    deflated = compressor.compress(data) + compressor.flush(isal_zlib.Z_SYNC_FLUSH)
    return Rows(deflated, len(data), isal_zlib.adler32(data))


def _checksum(runs: Sequence[Rows]) -> int:
    """Return the Adler-32 of all the runs' bytes, from each run's own two sums."""
    low, high = 1, 0
    for rows in runs:
        its_high, its_low = divmod(rows.checksum, 1 << 16)
        high = (high + its_high + rows.length * (low - 1)) % _ADLER_MODULUS
        low = (low + its_low - 1) % _ADLER_MODULUS
    return high << 16 | low


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(kind + data))


def join(runs: Sequence[Rows], size: tuple[int, int], colours: bytes) -> bytes:
    """Return the PNG of those rows, from the top down. `colours` has the red, green and blue of each index."""
    header = struct.pack(">IIBBBBB", *size, _BIT_DEPTH, _INDEXED_COLOUR, 0, 0, 0)
    blocks = b"".join(rows.deflated for rows in runs)
    stream = _ZLIB_HEADER + blocks + _EMPTY_LAST_BLOCK + struct.pack(">I", _checksum(runs))
    chunks = [_chunk(b"IHDR", header), _chunk(b"PLTE", colours), _chunk(b"IDAT", stream), _chunk(b"IEND", b"")]
    return _SIGNATURE + b"".join(chunks)
