"""Discord's size limits, and the ways of keeping inside them."""

from collections.abc import Iterable, Sequence
from typing import Final, TypeVar

T = TypeVar("T")

MESSAGE_TEXT = 4000
CONTENT = 2000
"""A classic message has this many letters."""
COMPONENTS = 40
CUSTOM_ID = 100
BUTTON_LABEL = 80
BUTTON_URL = 512
BUTTONS_IN_A_ROW = 5
CLASSIC_BUTTONS = 25
SELECT_OPTIONS = 25
OPTION_TEXT = 100
PLACEHOLDER = 150
FILES = 10
ALT_TEXT = 1024
THREAD_NAME = 100
THREAD_MINUTES: Final = 10080
SUGGESTIONS = 25
SUGGESTION_TEXT = 100

MESSAGE_BYTES = 7000
"""All the strings of a message together have this many bytes. Discord answers 500 near 10,170, and does not say so."""
SMALL_MESSAGE_BYTES = 4000
"""A message that met a 500 all the same is sent again at this size."""
ENVELOPE_BYTES = 150
"""This much of a message is kept for its nonce and the ids of those it pings."""
PAGE_BYTES = 3200
"""A page of text has this many bytes, so that it fits a small message with its buttons."""
NOTIFICATION = 80
"""A phone's notification shows about this many letters."""

TYPED_LINE = 1000
"""This is the longest text that a command accepts. The limit is ours, not Discord's."""

_BYTES_IN_A_UNIT = 2


def length(text: str) -> int:
    """Return the length in UTF-16 units, which is the strictest way that Discord might count."""
    if text.isascii():
        return len(text)
    return len(text.encode("utf-16-le", "surrogatepass")) // _BYTES_IN_A_UNIT


def clip(text: str, limit: int) -> str:
    """Cut text that is over the limit, and end it with an ellipsis."""
    # No character has more than two units.
    if 2 * len(text) <= limit or length(text) <= limit:
        return text
    encoded = text.encode("utf-16-le", "surrogatepass")
    kept = encoded[: _BYTES_IN_A_UNIT * (limit - 1)].decode("utf-16-le", "ignore")
    # The cut may have parted a backslash from the character that it escapes.
    return kept.rstrip("\\") + "…"


def string_bytes(value: object) -> int:
    """Return the bytes of UTF-8 in a string, or in all the strings that a piece of JSON holds."""
    if isinstance(value, str):
        return len(value.encode("utf-8", "surrogatepass"))
    strings = []
    unread: list[object] = [value]
    # The loop goes on over the parts that it appends.
    for part in unread:
        if isinstance(part, str):
            strings.append(part)
        elif isinstance(part, int):
            continue
        elif isinstance(part, dict):
            unread += part.values()
        elif isinstance(part, (list, tuple)):
            unread += part
    return string_bytes("".join(strings))


def clip_bytes(text: str, limit: int) -> str:
    """Cut text that has more bytes than the limit, and end it with an ellipsis."""
    if string_bytes(text) <= limit:
        return text
    room = max(limit - string_bytes("…"), 0)
    return text.encode("utf-8", "surrogatepass")[:room].decode("utf-8", "ignore").rstrip("\\") + "…"


def _share(sizes: Sequence[int], total: int) -> int:
    """Return the size to which the largest must be cut, for all to fit in the total. The small ones stay whole."""
    for index, size in enumerate(sorted(sizes)):
        share = total // (len(sizes) - index)
        if size > share:
            return share
        total -= size
    return max(sizes, default=0)


def shared_out(texts: Sequence[str], letters: int) -> list[str]:
    """Cut the longest texts until all of them together have at most so many letters."""
    share = _share([length(text) for text in texts], letters)
    return [clip(text, share) for text in texts]


def shortened(texts: Sequence[str], most_bytes: int, floor: int = 0) -> list[str]:
    """Cut the longest texts until all of them together have at most so many bytes, but cut none below `floor`."""
    share = _share([string_bytes(text) for text in texts], most_bytes)
    return [clip_bytes(text, max(share, floor)) for text in texts]


def fits_page(text: str, limit: int) -> bool:
    return length(text) <= limit and string_bytes(text) <= PAGE_BYTES


def pages(lines: Iterable[str], limit: int) -> list[str]:
    """Fill pages with whole lines. There is always at least one page."""
    filled = [""]
    for line in lines:
        clipped = clip(line, limit)
        joined = f"{filled[-1]}\n{clipped}" if filled[-1] else clipped
        if fits_page(joined, limit) or not filled[-1]:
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


def split_select(title: str, entries: Sequence[T], most: int = SELECT_OPTIONS) -> list[tuple[str, Sequence[T]]]:
    """Split entries into as many as each select can hold, and give each part its own title."""
    parts = chunks(entries, most)
    if len(parts) == 1:
        return [(title, entries)]
    return [(f"{title} ({number} of {len(parts)})", part) for number, part in enumerate(parts, 1)]
