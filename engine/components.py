"""A game's numbers and cards as plain data, each with its standing."""

import tomllib
from collections.abc import Mapping
from hashlib import sha256
from typing import Any, Generic, Literal, Self, TypeVar

import msgspec
from msgspec import Struct

from engine.options import BadSetup

T = TypeVar("T")

Standing = Literal["P", "R", "H"]
"""A value is printed in a rulebook that we have, reported by others, or a house value of ours."""


class Valued(Struct, Generic[T], frozen=True, forbid_unknown_fields=True):
    value: T
    standing: Standing


class Components(Struct, frozen=True):
    """A set is held as JSON, so that equal sets are equal values and a table can store the one that it began with."""

    json: bytes

    @classmethod
    def of(cls, data: Mapping[str, object]) -> Self:
        return cls(msgspec.json.encode(data))

    @classmethod
    def from_toml(cls, text: str) -> Self:
        return cls.of(tomllib.loads(text))

    @property
    def digest(self) -> str:
        return sha256(self.json).hexdigest()

    def data(self) -> dict[str, Any]:
        return self.read(dict[str, Any])

    def read(self, shape: type[T]) -> T:
        try:
            return msgspec.json.decode(self.json, type=shape)
        except msgspec.DecodeError as fault:
            raise BadSetup(f"The components cannot be used: {fault}.") from None
