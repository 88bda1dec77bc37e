"""Checking that a thread's messages, as their edits have left them, tell each turn that was owed, and only once."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from bot.ui.text import plain
from engine import Event
from tables.posts import TurnPost


def check_story(owed: Sequence[TurnPost], messages: Sequence[str]) -> Iterator[str]:
    thread = "\n".join(messages)
    every_deed = "\n".join(plain(event.short_text) for post in owed for event in [*post.events, *post.turns])
    first_deeds = Counter(plain(deed) for phase in _phases(owed) for deed in _first_deeds(phase))
    for deed, times in first_deeds.items():
        if thread.count(deed) < times:
            yield f"the story lacks a turn: {deed}"
        elif _times_told(deed, thread) > every_deed.count(deed):
            yield f"the story tells a turn twice: {deed}"


def _times_told(deed: str, thread: str) -> int:
    """A player's line gives a deed once, with "×2" if it was done twice."""
    return sum(int(times or 1) for times in re.findall(rf"\*\* {re.escape(deed)}(?: ×(\d+))?", thread))


def _phases(owed: Sequence[TurnPost]) -> Iterator[list[Event]]:
    """Yield each phase's turns. What follows a heading is the game's doing, and a summary may take its place."""
    phase: list[Event] = []
    for post in owed:
        phase += takewhile(lambda event: not event.heading, post.events)
        if post.checkpoint is not None:
            yield phase
            phase = list(post.turns)
    yield phase


def _first_deeds(phase: list[Event]) -> list[str]:
    """Return each player's first sentence, which no shortening leaves out. One that holds a name is passed over."""
    firsts: dict[int, str] = {}
    for event in phase:
        if event.seat is not None and event.short_text[:1].islower():
            firsts.setdefault(event.seat, event.short_text)
    return [deed for deed in firsts.values() if "{" not in deed]
