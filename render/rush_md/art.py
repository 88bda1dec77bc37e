"""What the base game and each expansion contribute to the pictures."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from games.rush_md.hooks import Expansion
from games.rush_md.state import Patient, View
from render.rush_md.puzzles import PuzzlePainter
from render.rush_md.tokens import Chip, Look


@dataclass(frozen=True)
class Art:
    puzzles: Mapping[str, PuzzlePainter] = field(default_factory=dict)
    """A painter for each kind of puzzle."""
    signs: Mapping[str, Look] = field(default_factory=dict)
    need_chips: Mapping[type[Expansion], Callable[[View, Patient], list[Chip]]] = field(default_factory=dict)
    """An expansion's own chips for what a patient is missing. Without them, its words are shown."""
    short_verdicts: Mapping[str, str] = field(default_factory=dict)
    """Shorter words for the verdicts that do not fit a line of the report."""

    def __or__(self, other: "Art") -> "Art":
        return Art(
            {**self.puzzles, **other.puzzles},
            {**self.signs, **other.signs},
            {**self.need_chips, **other.need_chips},
            {**self.short_verdicts, **other.short_verdicts},
        )
