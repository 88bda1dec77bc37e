"""The kinds of card in the box, and what each says of itself."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.components import Standing
from engine.wording import count, listed
from games.dice_hospital.patients import COLOURS, Colour

ColourWord = Literal["red", "yellow", "green"]
Face = Annotated[int, Meta(ge=1, le=6)]
Few = Annotated[int, Meta(ge=0, le=6)]
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")


class Card(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=30)]
    standing: Standing


class Coloured(Card, frozen=True, kw_only=True):
    colour: ColourWord | None = None

    @property
    def hue(self) -> Colour | None:
        return COLOURS[self.colour] if self.colour else None


class Healer(Coloured, frozen=True, kw_only=True):
    patients: Annotated[int, Meta(ge=1, le=3)] = 1
    steps: Face = 1
    lowest: Face = 1
    highest: Face = 6

    @property
    def band(self) -> str:
        return "" if (self.lowest, self.highest) == (1, 6) else f"{self.lowest}–{self.highest}"

    @property
    def _gain(self) -> str:
        return f"+{self.steps}{' each' if self.patients > 1 else ''} to"

    @property
    def _at(self) -> str:
        return f" at {self.band}" if self.band else ""


class Department(Healer, frozen=True, kw_only=True):
    starting: bool = False
    pattern: Literal["run", "same"] | None = None

    @property
    def needs(self) -> str:
        noun = (self.colour or "patient") + ("s" if self.patients > 1 else "")
        pattern = {None: "", "run": " in a run", "same": " of one value"}[self.pattern]
        return f"{_NUMBERS[self.patients]} {noun}{self._at}{pattern}"

    @property
    def effect(self) -> str:
        return f"{self._gain} {self.needs}"


class Specialist(Healer, frozen=True, kw_only=True):
    heals: Literal["again", "another", "matching"]

    @property
    def effect(self) -> str:
        noun = self.colour or "patient"
        other = "another {}" if self.patients == 1 else _NUMBERS[self.patients] + " other {}s"
        target = {
            "again": "it again",
            "another": other.format(noun) + self._at,
            "matching": "another at its old value",
        }[self.heals]
        return f"{f'after a {self.colour},' if self.colour else 'bonus of'} {self._gain} {target}"


class Administrator(Coloured, frozen=True, kw_only=True):
    duty: Literal["pair", "every-colour", "most", "spare"]
    points: Few = 1

    @property
    def effect(self) -> str:
        points = f"+{count(self.points, 'point')} in each round that you discharge"
        return {
            "pair": f"{points} two or more {self.colour}s",
            "every-colour": f"{points} all three colours",
            "most": f"{points} the most (ties count)",
            "spare": f"spares one untreated {self.colour} from neglect each round",
        }[self.duty]


class Report(Card, frozen=True, kw_only=True):
    red: Few = 0
    yellow: Few = 0
    green: Few = 0
    points: Annotated[int, Meta(ge=0, le=99)]

    @property
    def wanted(self) -> tuple[int, int, int]:
        return self.red, self.yellow, self.green

    @property
    def needs(self) -> str:
        return listed(f"{number} {colour.word}" for colour, number in zip(Colour, self.wanted, strict=True) if number)


class Rank(Card, frozen=True, kw_only=True):
    score: int
