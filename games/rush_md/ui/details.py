"""The line under a menu entry, which has little room."""

from collections.abc import Sequence

_MOST_LETTERS = 100


def fits(detail: str) -> bool:
    """Measure as Discord may, which counts an emoji as two letters."""
    return len(detail.encode("utf-16-le")) // 2 <= _MOST_LETTERS


def fitted(sentences: Sequence[str]) -> str:
    """Join sentences that are in order of importance, leaving out the last ones if there is no room for them."""
    kept = [sentence for sentence in sentences if sentence]
    while len(kept) > 1 and not fits(". ".join(kept)):
        kept.pop()
    return ". ".join(kept)
