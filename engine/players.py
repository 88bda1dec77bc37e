"""What a computer player answers."""

from msgspec import Struct

LEVELS = EASY, HARD = ("easy", "hard")
"""Easy plays by rules of thumb. Hard searches or plans, within a budget of steps and never of seconds."""


class Decision(Struct, frozen=True):
    move: str
    """The move's notation."""
    why: str
    """The reason that a hint gives, in the game's own words."""
    notes: str = ""
    """The host hands these back with the seat's next view. They may be lost or out of date by then."""
