"""Reading typed moves: letter case, spacing, quotes, full stops and unambiguous abbreviations are forgiven."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from engine.wording import listed, quoted

LONGEST_NOTATION = 64
"""Every listed move fits, so that a button can carry it."""

_MOST_WORDS_IN_A_NAME = 4
_QUOTES = "\"'`´‘’‚‛“”„‟«»‹›′″「」『』＂＇"
_FULL_STOPS = ".。．…"


class IllegalMove(ValueError):
    """The message names the rule that forbids the move, and may be shown to the player who tried it."""


def unquoted(text: str) -> str:
    """Return the text singly spaced, without the quotes and full stops that a phone puts round words."""
    words = [word.rstrip(_QUOTES + _FULL_STOPS).lstrip(_QUOTES) for word in text.split()]
    return " ".join(word for word in words if word)


def words_of(text: str) -> list[str]:
    folded = unicodedata.normalize("NFKC", unquoted(text)).casefold()
    return unquoted(folded.replace(",", " ")).split()


@lru_cache(maxsize=1024)
def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name))


def _initials(name: str) -> str:
    return "".join(part[0] for part in name.split("-"))


def completions(word: str, names: Iterable[str]) -> list[str]:
    """Return the names that a word may stand for, by the first of these readings that fits any."""
    known = list(dict.fromkeys(names))
    if word in known:
        return [word]
    typed = _letters(word)
    if not typed:
        return []
    if whole := [name for name in known if _letters(name) == typed]:
        return whole
    if by_initials := [name for name in known if "-" in name and _initials(name) == typed]:
        return by_initials
    if by_beginning := [name for name in known if _letters(name).startswith(typed)]:
        return by_beginning
    return [name for name in known if any(part.startswith(typed) for part in name.split("-"))]


def _names_spelled_by(words: list[str], likely: list[str], known: list[str]) -> list[str]:
    """Return the names that these words, taken together, may stand for."""
    last = _letters(words[-1])
    if len(words) > 1 and not last:
        return []
    typed = _letters("".join(words))
    if whole := [name for name in known if _letters(name) == typed]:
        return whole
    if len(words) == 1:
        return completions(words[0], likely) or completions(words[0], known)
    # A single letter or a number is more likely the move's next word than the rest of the name.
    if last.isalpha() and len(last) > 1:
        return [name for name in known if "-" in name and _letters(name).startswith(typed)]
    return []


def take_name(words: list[str], what: str, names: Iterable[str], others: Iterable[str] = ()) -> str:
    """Remove one name from the front of `words`, where it may be spread over several.

    An abbreviation is tried on `names` first. `others` are known but out of reach, so that the rules can say why.
    """
    likely = list(dict.fromkeys(names))
    known = list(dict.fromkeys([*likely, *others]))
    if not words:
        raise IllegalMove(f"Name the {what}.{_choose_from(likely)}")
    for length in range(min(len(words), _MOST_WORDS_IN_A_NAME), 0, -1):
        candidates = _names_spelled_by(words[:length], likely, known)
        if len(candidates) == 1:
            del words[:length]
            return candidates[0]
    if candidates:
        raise IllegalMove(f"{quoted(words[0])} could mean {listed(candidates, 'or')}. Type more of it.")
    raise IllegalMove(f"There is no {what} called {quoted(words[0])}.{_choose_from(likely)}")


def _choose_from(names: list[str]) -> str:
    return f" Choose from {listed(names, 'or')}." if names else ""


def take_number(words: list[str], what: str) -> int:
    """Remove one number from the front of `words`."""
    if not words:
        raise IllegalMove(f"Give the number of the {what}.")
    if not re.fullmatch(r"#?[0-9]{1,6}", words[0]):
        raise IllegalMove(f"Give the number of the {what}, not {quoted(words[0])}.")
    return int(words.pop(0).lstrip("#"))


def expect_end(words: list[str]) -> None:
    if words:
        raise IllegalMove(f"The move was complete before {quoted(' '.join(words))}. Join several moves with “;”.")
