"""An imported file, checked once and split into parts, so that a step of its replay reads one frame."""

import json
import zlib
from typing import TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from engine.finale import Finale
from render.picture import Player
from storage.imports import Parts, StoredFrame
from tables.exports.records import Frame, Record, finale, read_file
from tables.exports.slides import Slide, draw_slide, headlines_of

T = TypeVar("T")

_LONGEST_NAME = 32


class _Outline(Struct):
    record: Record
    """Its frames are left out."""
    headlines: list[str]
    finale: Finale | None = None


def split_file(file: bytes) -> Parts:
    """Check an exported file and split it, or refuse it and say why."""
    record = read_file(file)
    names = [name[:_LONGEST_NAME] for name in record.players]
    bare = replace(record, players=names, options={}, seed=None, frames=[])
    outline = _Outline(bare, headlines_of(record), finale(record))
    return Parts(_pack(outline), [_pack(frame) for frame in record.frames])


def slide_of_import(stored: StoredFrame) -> Slide:
    outline = _unpack(stored.outline, _Outline)
    record = replace(outline.record, frames=[_unpack(stored.frame, Frame)])
    players = [Player(name) for name in record.players]
    return draw_slide(record, players, stored.number, outline.headlines, outline.finale)


def _pack(part: Struct) -> bytes:
    # msgspec would refuse half of a surrogate pair, which a file's JSON may hold.
    return zlib.compress(json.dumps(msgspec.to_builtins(part)).encode())


def _unpack(packed: bytes, shape: type[T]) -> T:
    return msgspec.convert(json.loads(zlib.decompress(packed)), shape)
