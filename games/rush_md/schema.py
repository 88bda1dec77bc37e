"""The schema of a components file, put together from what the base game and each expansion declare."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from types import GenericAlias
from typing import Annotated

from msgspec import Meta, Struct, defstruct
from msgspec.structs import fields

from engine import Components
from engine.components import Valued
from games.rush_md.box import DIFFICULTIES, Card, Fields, Numbers, Objective, ObjectiveChange, UpTo9
from games.rush_md.hooks import Expansion, fullest_options

_MOST_SIGNS = 2
_CardName = Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,30}$")]


def _one_of(names: Iterable[str]) -> object:
    return StrEnum("Name", {name: name for name in names})


def _table(key_type: object, value_type: object) -> GenericAlias:
    return GenericAlias(dict, (key_type, value_type))


def _strict_struct(name: str, shapes: Iterable[type[Fields]], **field_types: object) -> type[Struct]:
    """Return a struct that has the fields of all these shapes, and refuses any other."""
    merged = []
    for shape in shapes:
        for field in fields(shape):
            merged.append((field.name, field_types.get(field.name, field.type), field.default))
    return defstruct(name, merged, kw_only=True, forbid_unknown_fields=True)


def check_components(components: Components, parts: Sequence[Expansion]) -> None:
    """Raise `BadSetup` for a value out of range, or a name that none of these parts of the game knows."""
    options = fullest_options(parts)
    sign = _one_of(sign for part in parts for sign in part.signs)
    slot = _one_of(slot for part in parts for slot in part.slots)
    deck = _one_of(deck for part in parts for deck in part.decks(options))
    objective_sets = "|".join(part.objectives for part in parts if part.objectives)
    objective_name = Annotated[str, Meta(pattern=f"^({objective_sets})-[1-4]-({'|'.join(DIFFICULTIES)})$")]
    signs = Annotated[GenericAlias(tuple, (sign, ...)), Meta(max_length=_MOST_SIGNS)]  # type: ignore[valid-type]

    card = _strict_struct("Card", [Card, *(part.card_fields for part in parts)], signs=signs)
    sections = {
        "numbers": _strict_struct("Numbers", [Numbers, *(part.number_fields for part in parts)]),
        "slots": _table(slot, Valued[UpTo9]),
        "objectives": _table(objective_name, Objective),
        "decks": _table(deck, _table(_CardName, card)),
    }
    # A table that began before Objectives followed its options has no changes.
    changes: tuple[str, object, object] = ("objective_changes", _table(str, ObjectiveChange), {})
    components.read(defstruct("Contents", [*sections.items(), changes], forbid_unknown_fields=True))
