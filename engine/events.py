"""What happened, in plain text with no markup."""

import re
from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

_SEAT = re.compile(r"\{(\d)\}")


class Event(Struct, frozen=True, omit_defaults=True):
    text: str
    seat: int | None = None
    """The seat that it is about. The text then leaves out its subject: "took the blue tile"."""
    secret: bool = False
    """Only `seat` may see it."""
    heading: bool = False
    """It opens a new part of the story."""
    rule: str = ""
    """The name of the rule that caused it, if the sweep counts that rule."""
    gist: str | None = None
    """A short story says this in place of the text. If it is empty, only the full ledger has the event."""

    @property
    def short_text(self) -> str:
        return self.text if self.gist is None else self.gist

    def reworded(self, reword: Callable[[str], str]) -> "Event":
        """Return the event with the same change made to its text and to any gist."""
        return replace(self, text=reword(self.text), gist=reword(self.gist) if self.gist else self.gist)


def who(seat: int) -> str:
    """Return a placeholder for a player. Games know no names, so `named` fills them in later."""
    return f"{{{seat}}}"


def named(text: str, names: Sequence[str]) -> str:
    """Replace each placeholder from `who` with that player's name."""

    def name_for(placeholder: re.Match[str]) -> str:
        seat = int(placeholder[1])
        return names[seat] if seat < len(names) else placeholder[0]

    return _SEAT.sub(name_for, text)


def seen_by(events: Iterable[Event], seat: int | None) -> list[Event]:
    return [event for event in events if not event.secret or (seat is not None and event.seat == seat)]
