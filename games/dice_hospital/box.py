"""The components, checked and ready to look up."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.components import Standing, Valued
from games.dice_hospital.cards import Administrator, Department, Face, Improvement, Points, Rank, Report, Specialist

NURSE = "nurse"

Faces = Annotated[tuple[Face, ...], Meta(min_length=1, max_length=6)]
Dice = Annotated[int, Meta(ge=6, le=99)]
VariantName = Literal["opening-crisis", "epidemic", "superbug", "harder-fatalities", "harder-reports"]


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


class RankChange(Struct, frozen=True, forbid_unknown_fields=True):
    """What each rank's score gains while all of these variants are in play."""

    variants: tuple[VariantName, ...]
    points: dict[str, int]
    standing: Standing


class Contents(Struct, frozen=True, forbid_unknown_fields=True):
    numbers: Numbers
    departments: dict[str, Department]
    specialists: dict[str, Specialist]
    administrators: dict[str, Administrator]
    reports: dict[str, Report]
    ranks: dict[str, Rank]
    rank_changes: dict[str, RankChange] = {}

    def __post_init__(self) -> None:
        for change in self.rank_changes.values():
            for rank in change.points:
                if rank not in self.ranks:
                    raise ValueError(f"there is no rank {rank}")


class Box:
    """The box holds every card by its key. It is not a Struct, so that a saved state can leave it out."""

    def __init__(self, contents: Contents) -> None:
        self.numbers = contents.numbers
        self.departments = contents.departments
        self.specialists = contents.specialists
        self.administrators = contents.administrators
        self.reports = contents.reports
        self.ranks = contents.ranks
        self.rank_changes = contents.rank_changes
        self.improvements: dict[str, Improvement] = {**self.departments, **self.specialists}
        self.starting_departments = tuple(key for key, department in self.departments.items() if department.starting)
        self.tiles = tuple(key for key, department in self.departments.items() if not department.starting)

    def name(self, key: str) -> str:
        """Return the name of a department or a worker."""
        return "Nurse" if key == NURSE else self.improvements[key].name
