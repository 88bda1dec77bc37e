"""Every size limit of Discord's, and the ways of keeping inside them."""

from collections.abc import Iterable, Sequence
from typing import Final, TypeVar

T = TypeVar("T")

MESSAGE_TEXT = 4000
COMPONENTS = 40
CUSTOM_ID = 100
BUTTON_LABEL = 80
BUTTONS_IN_A_ROW = 5
SELECT_OPTIONS = 25
OPTION_TEXT = 100
PLACEHOLDER = 150
FILES = 10
ALT_TEXT = 1024
THREAD_NAME = 100
THREAD_MINUTES: Final = 10080
SUGGESTIONS = 25
SUGGESTION_TEXT = 100

TYPED_LINE = 1000
"""Ours: the longest text that a command accepts."""


def length(text: str) -> int:
    """In UTF-16 units, the strictest way that Discord might count."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def clip(text: str, limit: int) -> str:
    if length(text) <= limit:
        return text
    kept = text.encode("utf-16-le", "surrogatepass")[: 2 * (limit - 1)].decode("utf-16-le", "ignore")
    return kept.rstrip("\\") + "…"


def pages(lines: Iterable[str], limit: int) -> list[str]:
    """Whole lines, with none lost."""
    filled = [""]
    for line in (clip(line, limit) for line in lines):
        if not filled[-1]:
            filled[-1] = line
        elif length(filled[-1]) + 1 + length(line) <= limit:
            filled[-1] += "\n" + line
        else:
            filled.append(line)
    return filled


def batches(files: Sequence[T]) -> list[Sequence[T]]:
    """As many as each message can carry. There is always one batch."""
    return [files[start : start + FILES] for start in range(0, len(files) or 1, FILES)]
