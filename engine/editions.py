"""The published boxes of a game, by which play logs know it."""

import tomllib

import msgspec
from msgspec import Struct


class Edition(Struct, frozen=True, forbid_unknown_fields=True):
    bgg_id: int
    name: str
    """This is its name on BoardGameGeek."""
    expansion: str = ""
    """An expansion is shown under this shorter name. A base game has none."""
    options: tuple[str, ...] = ()
    """A table uses the expansion if any of these switches is on."""


def read_editions(text: str) -> tuple[Edition, ...]:
    return msgspec.convert(tomllib.loads(text)["editions"], tuple[Edition, ...])
