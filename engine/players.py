"""What a computer player answers."""

from msgspec import Struct

LEVELS = EASY, HARD = ("easy", "hard")
"""Rules of thumb; and search or planning, within a budget of steps and never of seconds."""


class Decision(Struct, frozen=True):
    move: str
    """In notation."""
    why: str
    """In the game's own words, for a hint."""
    notes: str = ""
    """Handed back with the seat's next view, such as the rest of a plan. It may be lost or out of date by then."""
