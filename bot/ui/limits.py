"""Discord's size limits, and the ways of keeping inside them."""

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
"""This is the longest text that a command accepts. The limit is ours, not Discord's."""

_BYTES_IN_A_UNIT = 2


def length(text: str) -> int:
    """Return the length in UTF-16 units, which is the strictest way that Discord might count."""
    return len(text.encode("utf-16-le", "surrogatepass")) // _BYTES_IN_A_UNIT


def clip(text: str, limit: int) -> str:
    """Cut text that is over the limit, and end it with an ellipsis."""
    if length(text) <= limit:
        return text
    encoded = text.encode("utf-16-le", "surrogatepass")
    kept = encoded[: _BYTES_IN_A_UNIT * (limit - 1)].decode("utf-16-le", "ignore")
    # The cut may have parted a backslash from the character that it escapes.
    return kept.rstrip("\\") + "…"


def pages(lines: Iterable[str], limit: int) -> list[str]:
    """Fill pages with whole lines. There is always at least one page."""
    filled = [""]
    for line in lines:
        clipped = clip(line, limit)
        joined = f"{filled[-1]}\n{clipped}" if filled[-1] else clipped
        if length(joined) <= limit:
            filled[-1] = joined
        else:
            filled.append(clipped)
    return filled


def chunks(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def batches(files: Sequence[T]) -> list[Sequence[T]]:
    """Split files into as many as each message can carry. There is always at least one batch."""
    if not files:
        return [files]
    return chunks(files, FILES)


def split_select(title: str, entries: Sequence[T]) -> list[tuple[str, Sequence[T]]]:
    """Split entries into as many as each select can hold, and give each part its own title."""
    parts = chunks(entries, SELECT_OPTIONS)
    if len(parts) == 1:
        return [(title, entries)]
    return [(f"{title} ({number} of {len(parts)})", part) for number, part in enumerate(parts, 1)]
