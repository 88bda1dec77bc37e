"""What the base game and each expansion contribute to the pictures."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from games.rush_md.hooks import Expansion
from games.rush_md.state import Patient, View
from render.art.piece import Emblem, Piece
from render.palette import Ink
from render.rush_md.bays import Entry
from render.rush_md.puzzles import PuzzlePainter


class Clinic(NamedTuple):
    """A room for the outpatients of an expansion's own decks."""

    name: str
    ink: Ink
    decks: tuple[str, ...]
    figure: Piece
    """Each of those decks' patients is drawn as this, until they have a bed."""
    furniture: tuple[Piece, ...]


@dataclass(frozen=True)
class Art:
    puzzles: Mapping[str, PuzzlePainter] = field(default_factory=dict)
    """A painter for each kind of puzzle."""
    signs: Mapping[str, Piece] = field(default_factory=dict)
    needs: Mapping[type[Expansion], Callable[[View, Patient], list[Entry]]] = field(default_factory=dict)
    """An expansion's own entries for what a patient is missing. Without them, its words are shown."""
    clinics: Mapping[type[Expansion], Clinic] = field(default_factory=dict)
    short_words: Mapping[str, str] = field(default_factory=dict)
    """Shorter names for exams, for a crowded hospital."""
    emblems: Mapping[str, Emblem] = field(default_factory=dict)
    """The emblems of its goals, by the goal's key."""

    def __or__(self, other: "Art") -> "Art":
        return Art(
            {**self.puzzles, **other.puzzles},
            {**self.signs, **other.signs},
            {**self.needs, **other.needs},
            {**self.clinics, **other.clinics},
            {**self.short_words, **other.short_words},
            {**self.emblems, **other.emblems},
        )
