"""Counts and lists, as English writes them."""

from collections.abc import Iterable


def count(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if abs(number) == 1 else many or one + 's'}"


def listed(things: Iterable[object], last: str = "and") -> str:
    words = [str(thing) for thing in things]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def quoted(typed: str) -> str:
    """Someone's own words inside a refusal, cut short so that they cannot bury the reason."""
    return f"“{typed if len(typed) <= 40 else typed[:39] + '…'}”"
