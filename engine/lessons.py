"""A lesson is a set position and the moves that a learner makes from it, each with a few words. It is data."""

import msgspec
from msgspec import Struct

LEARNER = 0
"""The learner always has the first seat."""
MOST_WORDS = 40
"""A step's text has at most this many words."""


class ScriptedMove(Struct, frozen=True, array_like=True):
    """A lesson's file writes one as `[seat, "notation"]`."""

    seat: int
    move: str


class LessonStep(Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    """It brings in one idea, and says what to do."""
    move: str = ""
    """The learner must play this notation. With none, the step is only read."""
    path: str = ""
    """The panel opens at this path. The learner clicks on from there to the move."""
    then: tuple[ScriptedMove, ...] = ()
    """These moves play themselves after the step: the other seats', and any that teach nothing."""


class Lesson(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    key: str
    """The base game's lesson has the game's key. Buttons carry it, so it has no space or colon."""
    title: str
    teaches: tuple[str, ...] = ()
    """An expansion's lesson is offered at a table where one of these options is not at its default."""
    seats: int = 1
    options: dict[str, str] = {}
    seed: int = 0
    prelude: tuple[ScriptedMove, ...] = ()
    """These moves lead from the start of the game to the set position."""
    steps: tuple[LessonStep, ...]
    closing: str
    """It is shown with the last position."""


def read_lesson(toml: str) -> Lesson:
    return msgspec.toml.decode(toml, type=Lesson)
