"""Telling apart players who have the same name."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache


@lru_cache(maxsize=1024)
def as_read(name: str) -> str:
    """Return the name without what a reader would not tell it by: case, style, spacing and invisible characters."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(letter for letter in letters if letter.isprintable() and not letter.isspace())


def told_apart(players: Sequence[tuple[str, str]]) -> list[str]:
    """Take each player's name and handle, and return the names. One that someone else has too gets its handle."""
    if len({as_read(name) for name, _ in players}) == len(players):
        return [name for name, _ in players]
    handles_by_name: dict[str, set[str]] = {}
    for name, handle in players:
        handles_by_name.setdefault(as_read(name), set()).add(handle)
    names = []
    for name, handle in players:
        if handle and len(handles_by_name[as_read(name)]) > 1:
            names.append(f"{name} ({handle})")
        else:
            names.append(name)
    return names
