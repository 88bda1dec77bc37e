"""What happened, in plain text with no markup."""

import re
from collections.abc import Iterable, Sequence

from msgspec import Struct

_SEAT = re.compile(r"\{(\d)\}")


class Event(Struct, frozen=True, omit_defaults=True):
    text: str
    seat: int | None = None
    """Whom it is about. The text then leaves out its subject: "took the blue tile"."""
    secret: bool = False
    """Only `seat` may see it."""
    heading: bool = False
    """It opens a new part of the story."""
    rule: str = ""
    """The rule that it comes from, where a sweep counts that."""


def who(seat: int) -> str:
    """A player inside any text that a game writes. Games know no names; `named` fills them in."""
    return f"{{{seat}}}"


def named(text: str, names: Sequence[str]) -> str:
    return _SEAT.sub(lambda found: names[int(found[1])] if int(found[1]) < len(names) else found[0], text)


def seen_by(events: Iterable[Event], seat: int | None) -> list[Event]:
    return [event for event in events if not event.secret or (seat is not None and event.seat == seat)]
