"""Counts and lists, as English writes them."""

from collections.abc import Iterable

LONGEST_QUOTE = 40


def count(number: int, one: str, many: str = "") -> str:
    if abs(number) == 1:
        return f"{number} {one}"
    plural = many or f"{one}s"
    return f"{number} {plural}"


def listed(things: Iterable[object], last: str = "and") -> str:
    words = [str(thing) for thing in things]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def sentence(words: str) -> str:
    """End the words with a full stop, unless their last name, in bold or not, has its own, as Rush M.D. does."""
    if words.rstrip("*").endswith("."):
        return words
    return f"{words}."


def score_words(score: int, unit: str) -> str:
    """Return a score in a game's unit, as in "1 point" or "12 gold". A unit that can be counted is a plural."""
    if abs(score) == 1:
        unit = unit.removesuffix("s")
    return f"{signed(score).removeprefix('+')} {unit}"


def signed(number: int) -> str:
    if number == 0:
        return "0"
    return f"{number:+}".replace("-", "−")


def quoted(typed: str) -> str:
    """Quote someone's own words in a refusal, cut short so that they cannot bury the reason."""
    if len(typed) > LONGEST_QUOTE:
        typed = typed[: LONGEST_QUOTE - 1] + "…"
    return f"“{typed}”"
