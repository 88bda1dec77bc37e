"""The components, ready to look up."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from engine import Components
from engine.components import Standing, Valued
from games.rush_md.items import in_order

DIFFICULTIES = ("easy", "normal", "hard", "very-hard")
CONDITIONS = ("stable", "serious", "critical")
CRITICAL = CONDITIONS.index("critical")
REGULAR = "regular"
HOSPITALIZED = "hospitalized"
EPIDEMIC = "epidemic"
RESEARCH = "research"

Amount = Annotated[int, Meta(ge=0, le=999)]
Change = Annotated[int, Meta(ge=-999, le=999)]
UpTo99 = Annotated[int, Meta(ge=1, le=99)]
UpTo9 = Annotated[int, Meta(ge=1, le=9)]
Medicine = Literal["white", "blue", "orange", "green", "yellow", "iv", "blood"]
Organ = Literal["heart", "lung", "liver", "bone"]


class Fields(Struct, frozen=True):
    """The fields of a card, or of `[numbers]`, that belong to the base game or to one expansion."""


OwnFields = TypeVar("OwnFields", bound=Fields)


class Card(Fields, frozen=True, cache_hash=True):
    """A card of any deck. Each deck uses only some of the fields."""

    name: Annotated[str, Meta(min_length=1, max_length=24)]
    standing: Standing
    items: Annotated[tuple[Medicine, ...], Meta(max_length=6)] = ()
    surgery: Annotated[tuple[Medicine | Organ, ...], Meta(max_length=5)] = ()
    signs: tuple[str, ...] = ()
    condition: Literal["stable", "serious", "critical"] = "stable"
    reputation: Amount = 0
    contagious: bool = False
    asks: Literal["", "any", "regular", "hospitalized", "surgery", "worse", "lab", "imaging", "two-signs"] = ""
    discharges: tuple[UpTo99, UpTo99, UpTo99, UpTo99] = (1, 1, 1, 1)


class Objective(Struct, frozen=True, forbid_unknown_fields=True):
    reputation: Amount
    hospitalized: Amount
    standing: Standing
    adjusted: bool = False
    """Its Reputation follows the options in play."""


class ObjectiveChange(Struct, frozen=True, forbid_unknown_fields=True):
    """The Reputation that some options add to an Objective, for one to four players."""

    title: Annotated[str, Meta(min_length=1, max_length=40)]
    options: dict[str, str]
    easy: tuple[Change, Change, Change, Change]
    harder: tuple[Change, Change, Change, Change]
    standing: Standing

    def applies(self, options: Mapping[str, str]) -> bool:
        return all(options.get(name) == value for name, value in self.options.items())

    def reputation(self, seats: int, difficulty: str) -> int:
        by_players = self.easy if difficulty == DIFFICULTIES[0] else self.harder
        return by_players[seats - 1]


class Numbers(Fields, frozen=True):
    rounds: Valued[UpTo9]
    minutes: Valued[tuple[UpTo9, UpTo9, UpTo9, UpTo9]]
    placements: Valued[UpTo9]
    uses: Valued[UpTo9]
    doctors: Valued[tuple[UpTo9, UpTo9, UpTo9, UpTo9]]
    nurses: Valued[UpTo9]
    medical_points: Valued[tuple[UpTo99, UpTo99, UpTo99, UpTo99]]
    errors: Valued[tuple[Amount, Amount, Amount]]
    overtreatment: Valued[Amount]
    pills: Valued[UpTo99]
    iv_bags: Valued[UpTo99]
    syringes: Valued[UpTo99]
    blood: Valued[UpTo99]
    organ_spaces: Valued[Annotated[int, Meta(ge=2, le=12)]]
    flips: Valued[UpTo9]


class _Contents(Struct):
    numbers: dict[str, object]
    slots: dict[str, Valued[int]]
    objectives: dict[str, Objective]
    decks: dict[str, dict[str, object]]
    objective_changes: dict[str, ObjectiveChange] = {}


def deck_of(card: str) -> str:
    return card.partition("/")[0]


def _read_card(data: object) -> Card:
    card = msgspec.convert(data, Card)
    return replace(card, items=tuple(in_order(card.items)), surgery=tuple(in_order(card.surgery)))


class Box:
    """Components that have passed `schema.check_components`. A card's key starts with its deck: "mri/amnesia".

    It is not a struct, so that a saved state can leave it out.
    """

    def __init__(self, components: Components) -> None:
        contents = components.read(_Contents)
        self.numbers = msgspec.convert(contents.numbers, Numbers)
        self.objectives = contents.objectives
        self.objective_changes = contents.objective_changes
        self.slot_uses = {slot: spaces.value * self.numbers.uses.value for slot, spaces in contents.slots.items()}
        """How often each slot can be used in a minute."""
        self.decks = {deck: [f"{deck}/{name}" for name in cards] for deck, cards in contents.decks.items()}
        self._number_data = contents.numbers
        self._card_data: dict[str, object] = {}
        for deck, cards in contents.decks.items():
            self._card_data.update(zip(self.decks[deck], cards.values(), strict=True))
        self.cards = {key: _read_card(data) for key, data in self._card_data.items()}
        self._converted: dict[tuple[type[Fields], str], Fields] = {}

    def starting_points(self, difficulty: str) -> int:
        return self.numbers.medical_points.value[DIFFICULTIES.index(difficulty)]

    def numbers_as(self, shape: type[OwnFields]) -> OwnFields:
        """Return an expansion's own numbers."""
        return self._convert_once(shape, "numbers", self._number_data)

    def card_as(self, shape: type[OwnFields], card: str) -> OwnFields:
        """Return an expansion's own fields of a card."""
        return self._convert_once(shape, card, self._card_data[card])

    def _convert_once(self, shape: type[OwnFields], key: str, data: object) -> OwnFields:
        fields = self._converted.get((shape, key))
        if not isinstance(fields, shape):
            fields = self._converted[shape, key] = msgspec.convert(data, shape)
        return fields
