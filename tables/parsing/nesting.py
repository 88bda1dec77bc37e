"""A walk over data parsed from a file. It does not recurse, because the file may be nested very deeply."""

from collections.abc import Iterator


def levels(data: object) -> Iterator[list[object]]:
    """Yield the values at each depth: the data itself, then all that it holds, and so on."""
    level = [data]
    while level:
        yield level
        below: list[object] = []
        for value in level:
            if isinstance(value, dict):
                below.extend(value.values())
            elif isinstance(value, list):
                below.extend(value)
        level = below
