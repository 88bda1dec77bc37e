"""The components, checked and ready to look up."""

from functools import lru_cache
from importlib.resources import files
from typing import Annotated

from msgspec import Meta, Struct

from engine import Components
from engine.components import Valued
from games.dice_hospital.cards import Administrator, Department, Face, Rank, Report, Specialist

SHIPPED_TEXT = files(__package__).joinpath("components.toml").read_text("utf-8")
SHIPPED = Components.from_toml(SHIPPED_TEXT)
NURSE = "nurse"

Points = Annotated[int, Meta(ge=0, le=99)]
Faces = Annotated[tuple[Face, ...], Meta(min_length=1, max_length=6)]
Dice = Annotated[int, Meta(ge=6, le=99)]


class Numbers(Struct, frozen=True, forbid_unknown_fields=True):
    rounds: Valued[Annotated[int, Meta(ge=1, le=8)]]
    dice: Valued[tuple[Dice, Dice, Dice, Dice]]
    beds: Valued[Annotated[int, Meta(ge=6, le=12)]]
    nurses: Valued[Face]
    starting_values: Valued[Faces]
    crisis_values: Valued[Faces]
    intake_faces: Valued[Faces]
    ambulance_size: Valued[Annotated[int, Meta(ge=1, le=3)]]
    copies: Valued[Annotated[int, Meta(ge=2, le=6)]]
    neglect: Valued[Face]
    superbug_neglect: Valued[Face]
    discharge_points: Valued[Annotated[tuple[Points, ...], Meta(min_length=12, max_length=12)]]
    empty_hospital_points: Valued[Points]
    blood_bag_points: Valued[Points]
    fatality_cost: Valued[Points]
    harder_fatality_cost: Valued[Points]
    solo_dice: Valued[Annotated[int, Meta(ge=3, le=5)]]
    solo_blood_sum: Valued[Points]
    report_columns: Valued[Annotated[int, Meta(ge=0, le=3)]]


class Contents(Struct, frozen=True, forbid_unknown_fields=True):
    numbers: Numbers
    departments: dict[str, Department]
    specialists: dict[str, Specialist]
    administrators: dict[str, Administrator]
    reports: dict[str, Report]
    ranks: dict[str, Rank]


class Box:
    """Not a Struct, so that a saved state can leave it out."""

    def __init__(self, contents: Contents) -> None:
        self.numbers = contents.numbers
        self.departments = contents.departments
        self.specialists = contents.specialists
        self.administrators = contents.administrators
        self.reports = contents.reports
        self.ranks = contents.ranks
        self.improvements: dict[str, Department | Specialist] = {**self.departments, **self.specialists}
        self.starting = tuple(key for key, department in self.departments.items() if department.starting)
        self.tiles = tuple(key for key in self.departments if key not in self.starting)

    def name(self, key: str) -> str:
        """Of a department or a worker."""
        return "Nurse" if key == NURSE else self.improvements[key].name


@lru_cache(maxsize=16)
def open_box(components: Components | None = None) -> Box:
    return Box(components.read(Contents)) if components else open_box(SHIPPED)
