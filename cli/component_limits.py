"""How much a component file may hold. The limits are checked before any game is tried with it."""

import tomllib

from tables.parsing.nesting import levels

LARGEST_FILE = 300_000
DEEPEST = 16
MOST_DOTS_IN_A_LINE = 100
MOST_VALUES = 20_000
LARGEST_NUMBER = 1000
_TOO_DEEP = f"is nested more than {DEEPEST} deep"
_TOO_LARGE = f"has a number beyond {LARGEST_NUMBER:,}"


class PastLimit(Exception):
    """The file is past a limit. The message is worded to follow the file's name."""


def parse_within_limits(text: str) -> dict[str, object]:
    # tomllib needs time and memory by the square of a dotted key's length, and a key cannot span lines.
    for number, line in enumerate(text.split("\n"), 1):
        if line.count(".") > MOST_DOTS_IN_A_LINE:
            raise PastLimit(f"has more than {MOST_DOTS_IN_A_LINE} dots in line {number}")
    try:
        data = tomllib.loads(text)
    except RecursionError:
        raise PastLimit(_TOO_DEEP) from None
    except tomllib.TOMLDecodeError:
        raise
    except ValueError:  # Python will not read thousands of digits.
        raise PastLimit(_TOO_LARGE) from None
    _check_bulk(data)
    return data


def _check_bulk(data: dict[str, object]) -> None:
    values = 0
    for depth, level in enumerate(levels(data)):
        if depth > DEEPEST:
            raise PastLimit(_TOO_DEEP)
        values += len(level)
        if values > MOST_VALUES:
            raise PastLimit(f"has more than {MOST_VALUES:,} values")
        if any(isinstance(value, int | float) and abs(value) > LARGEST_NUMBER for value in level):
            raise PastLimit(_TOO_LARGE)
