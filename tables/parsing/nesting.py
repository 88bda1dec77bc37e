"""The shape of parsed data from a file, measured without recursion."""

from collections.abc import Iterator
from typing import Any


def levels(data: object) -> Iterator[list[Any]]:
    """The data itself, then all that it holds, then all that those hold."""
    level: list[Any] = [data]
    while level:
        yield level
        level = [
            part
            for one in level
            if isinstance(one, dict | list)
            for part in (one.values() if isinstance(one, dict) else one)
        ]
