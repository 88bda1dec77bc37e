"""States and views as JSON. Their one part that is not plain data, the box of components, is left out."""

from typing import TypeVar

import msgspec

T = TypeVar("T")
_ENCODER = msgspec.json.Encoder(enc_hook=lambda _box: None)


def dump(value: object) -> bytes:
    return _ENCODER.encode(value)


def load(data: bytes, shape: type[T], box: object) -> T:
    return msgspec.json.decode(data, type=shape, dec_hook=lambda _type, _nothing: box)
