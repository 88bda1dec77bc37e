"""The kinds of card in the box, and the words that describe each card's effect."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from engine.components import Standing
from engine.wording import count, listed
from games.dice_hospital.patients import COLOURS, Colour, Tally

ColourWord = Literal["red", "yellow", "green"]
Face = Annotated[int, Meta(ge=1, le=6)]
Few = Annotated[int, Meta(ge=0, le=6)]
Points = Annotated[int, Meta(ge=0, le=99)]

PAIR = 2
"""A Champion asks for this many discharges of its colour."""

_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six")
_PATTERN_WORDS = {None: "", "run": " in a run", "same": " of one value"}


class Card(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=30)]
    standing: Standing


class ColouredCard(Card, frozen=True, kw_only=True):
    """This card may be limited to patients of one colour."""

    colour_word: ColourWord | None = field(default=None, name="colour")

    @property
    def colour(self) -> Colour | None:
        return COLOURS[self.colour_word] if self.colour_word else None


class Improvement(ColouredCard, frozen=True, kw_only=True):
    """A department or a specialist heals `patients` patients, with values from `lowest` to `highest`, by `steps`."""

    patients: Annotated[int, Meta(ge=1, le=3)] = 1
    steps: Face = 1
    lowest: Face = 1
    highest: Face = 6

    @property
    def effect(self) -> str:
        """Return what the card does, in a few words."""
        raise NotImplementedError

    @property
    def value_range(self) -> str:
        """Return the values that it heals, such as "1–3", or nothing if it heals any value."""
        if self.lowest == 1 and self.highest == 6:
            return ""
        return f"{self.lowest}–{self.highest}"

    @property
    def _noun(self) -> str:
        noun = self.colour_word or "patient"
        return noun if self.patients == 1 else f"{noun}s"

    def _at_its_values(self, whom: str) -> str:
        return f"{whom} at {self.value_range}" if self.value_range else whom

    def _steps_to(self, whom: str) -> str:
        if self.patients == 1:
            return f"+{self.steps} to {whom}"
        return f"+{self.steps} each to {whom}"


class Department(Improvement, frozen=True, kw_only=True):
    starting: bool = False
    pattern: Literal["run", "same"] | None = None

    @property
    def needs(self) -> str:
        group = self._at_its_values(f"{_NUMBER_WORDS[self.patients]} {self._noun}")
        return group + _PATTERN_WORDS[self.pattern]

    @property
    def effect(self) -> str:
        return self._steps_to(self.needs)


class Specialist(Improvement, frozen=True, kw_only=True):
    heals: Literal["again", "another", "matching"]

    @property
    def _target(self) -> str:
        if self.heals == "again":
            return "it again"
        if self.heals == "matching":
            return "any other at its old value"
        if self.patients == 1:
            return self._at_its_values(f"another {self._noun}")
        return self._at_its_values(f"{_NUMBER_WORDS[self.patients]} other {self._noun}")

    @property
    def bonus(self) -> str:
        return self._steps_to(self._target)

    @property
    def effect(self) -> str:
        if self.colour_word:
            return f"after a {self.colour_word}, {self.bonus}"
        return f"bonus of {self.bonus}"


class Administrator(ColouredCard, frozen=True, kw_only=True):
    duty: Literal["pair", "every-colour", "most", "spare"]
    points: Few = 1

    @property
    def effect(self) -> str:
        reward = f"+{count(self.points, 'point')} in each round that you discharge"
        match self.duty:
            case "pair":
                return f"{reward} two or more {self.colour_word}s"
            case "every-colour":
                return f"{reward} all three colours"
            case "most":
                return f"{reward} the most (ties count)"
            case "spare":
                return f"spares one untreated {self.colour_word} from neglect each round"


class Report(Card, frozen=True, kw_only=True):
    red: Few = 0
    yellow: Few = 0
    green: Few = 0
    points: Points

    @property
    def wanted(self) -> Tally:
        return self.red, self.yellow, self.green

    @property
    def needs(self) -> str:
        return listed(f"{self.wanted[colour]} {colour.word}" for colour in Colour if self.wanted[colour])


class Rank(Card, frozen=True, kw_only=True):
    score: int
    adjusted: bool = False
    """Its score follows the variants in play."""
