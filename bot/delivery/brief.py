"""A story in short lines, with one for each player. `/log` has every step."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import replace

from bot.ui.text import bold, plain, story
from engine import Event
from engine.events import named

_LETTERS_FOR_A_PLAYER = 170
_BETWEEN_DEEDS = " · "


def brief(events: Sequence[Event], names: Sequence[str]) -> list[str]:
    lines = []
    events = [replace(event, text=event.short_text) for event in events if event.short_text]
    for is_about_players, stretch in groupby(events, lambda event: event.seat is not None and not event.heading):
        if is_about_players:
            lines += _players_lines(list(stretch), names)
        else:
            lines += story(stretch, names)
    return lines


def _players_lines(events: list[Event], names: Sequence[str]) -> list[str]:
    deeds_by_seat: dict[int, list[str]] = {}
    for event in events:
        assert event.seat is not None
        deeds_by_seat.setdefault(event.seat, []).append(named(event.text, names))
    return [_line(names[seat], deeds) for seat, deeds in deeds_by_seat.items()]


def _line(name: str, deeds: list[str]) -> str:
    deeds = [deed if times == 1 else f"{deed} ×{times}" for deed, times in Counter(deeds).items()]
    told = _chief(deeds)
    address = bold(name) if _is_sentence(told[0]) else f"{bold(name)}:"
    line = f"{address} {plain(_BETWEEN_DEEDS.join(told))}"
    if len(told) < len(deeds):
        line += " (more in `/log`)"
    return line


def _is_sentence(deed: str) -> bool:
    """A deed that goes on from its player's name is a sentence. One with a capital is a step's details."""
    return deed[:1].islower()


def _fits(deeds: list[str]) -> bool:
    return len(_BETWEEN_DEEDS.join(deeds)) <= _LETTERS_FOR_A_PLAYER


def _chief(deeds: list[str]) -> list[str]:
    """Leave out the later details, and then sentences, until the rest fit. The last says how the turn ended."""
    told = list(deeds)
    while len(told) > 2 and not _fits(told):
        details = [index for index, deed in enumerate(told) if not _is_sentence(deed)]
        del told[details[-1] if details else -2]
    return told
