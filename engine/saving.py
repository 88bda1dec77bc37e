"""States and views as JSON, stamped with the rules version that wrote them and upgraded when they are read."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

T = TypeVar("T")

Saved = dict[str, Any]
"""A state or a view as plain JSON data, in the shape of whichever rules version wrote it."""

Upgrade = Callable[[Saved], None]
"""A step that changes a saved state or view, in place, from one rules version's shape to the next one's."""

# The box of components is the one part that is not plain data. It is saved as null, and handed back to `load`.
_ENCODER = msgspec.json.Encoder(enc_hook=lambda _box: None)


class LaterRules(ValueError):
    """A state or a view was saved by a later release."""


class _Stamp(Struct):
    # The first release wrote no stamp.
    rules_version: int = 1


def version_after(upgrades: Sequence[Upgrade]) -> int:
    return 1 + len(upgrades)


def dump(position: object, rules_version: int) -> bytes:
    """Return a JSON object with `rules_version` and then the position's own fields."""
    fields = _ENCODER.encode(position).removeprefix(b"{")
    return b'{"rules_version":%d,%b' % (rules_version, fields)


def load(data: bytes, shape: type[T], box: object, upgrades: Sequence[Upgrade] = ()) -> T:
    """Read a position that any rules version up to the present one saved."""
    written, present = msgspec.json.decode(data, type=_Stamp).rules_version, version_after(upgrades)
    if written > present:
        raise LaterRules(f"it was saved under rules version {written}, and this release reads up to {present}")
    if written < 1:
        raise ValueError(f"there is no rules version {written}")
    if written < present:
        saved = msgspec.json.decode(data)
        for upgrade in upgrades[written - 1 :]:
            upgrade(saved)
        data = msgspec.json.encode(saved)

    def read_other(kind: type, value: object) -> object:
        """An expansion's state is typed `object`, and stays plain data until its game converts it."""
        return value if kind is object else box

    return msgspec.json.decode(data, type=shape, dec_hook=read_other)
