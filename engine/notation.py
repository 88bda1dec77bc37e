"""Reading typed moves: letter case, spacing and unambiguous abbreviations are forgiven."""

import re
import unicodedata
from collections.abc import Iterable

from engine.wording import listed, quoted

LONGEST_NOTATION = 64
"""Every listed move fits, so that a button can carry it."""

_GAPS = re.compile(r"[\s,]+")


class IllegalMove(ValueError):
    """The message names the rule that forbids the move, and may be shown to the player who tried it."""


def words_of(text: str) -> list[str]:
    return [word for word in _GAPS.split(unicodedata.normalize("NFKC", text).casefold()) if word]


def _squeezed(name: str) -> str:
    return "".join(filter(str.isalnum, name))


def completions(word: str, names: Iterable[str]) -> list[str]:
    """The names that a word may stand for: itself, else those it begins, else by initials or a later part."""
    known = list(dict.fromkeys(names))
    if word in known:
        return [word]
    if not (short := _squeezed(word)):
        return []
    return (
        [name for name in known if _squeezed(name) == short]
        or [name for name in known if "-" in name and "".join(part[0] for part in name.split("-")) == short]
        or [name for name in known if _squeezed(name).startswith(short)]
        or [name for name in known if any(part.startswith(short) for part in name.split("-"))]
    )


def take_name(words: list[str], what: str, names: Iterable[str], others: Iterable[str] = ()) -> str:
    """Remove one name from the front of `words`, where it may be spread over several.

    An abbreviation is tried on `names` first. `others` are known but out of reach, so that the rules can say why.
    """
    likely = list(dict.fromkeys(names))
    known = list(dict.fromkeys([*likely, *others]))
    hint = f" Choose from {listed(likely, 'or')}." if likely else ""
    if not words:
        raise IllegalMove(f"Name the {what}.{hint}")
    for length in range(min(len(words), 4), 0, -1):
        if length > 1 and not _squeezed(words[length - 1]):
            continue
        typed = _squeezed("".join(words[:length]))
        found = [name for name in known if _squeezed(name) == typed]
        if length == 1 and not found:
            found = completions(words[0], likely) or completions(words[0], known)
        elif not found and _squeezed(words[length - 1]).isalpha() and len(words[length - 1]) > 1:
            found = [name for name in known if "-" in name and _squeezed(name).startswith(typed)]
        if len(found) == 1:
            del words[:length]
            return found[0]
    if found:
        raise IllegalMove(f"{quoted(words[0])} could mean {listed(found, 'or')}. Type more of it.")
    raise IllegalMove(f"There is no {what} called {quoted(words[0])}.{hint}")


def take_number(words: list[str], what: str) -> int:
    if not words or not re.fullmatch(r"#?[0-9]{1,6}", words[0]):
        raise IllegalMove(f"Give the number of the {what}" + (f", not {quoted(words[0])}." if words else "."))
    return int(words.pop(0).lstrip("#"))


def expect_end(words: list[str]) -> None:
    if words:
        raise IllegalMove(f"The move was complete before {quoted(' '.join(words))}. Join several moves with “;”.")
