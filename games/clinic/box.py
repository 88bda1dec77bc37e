"""The shape of the components file, and the box that holds its numbers and the expansions."""

from collections.abc import Collection, Iterable, Sequence
from typing import Annotated, Literal, Protocol, TypeVar, cast, get_args

import msgspec
from msgspec import Meta, Struct

from engine import BadSetup, Components, Option
from engine.components import Standing, Valued

Amount = Annotated[int, Meta(ge=0, le=999)]
Some = Annotated[int, Meta(ge=1, le=99)]
Few = Annotated[int, Meta(ge=1, le=6)]
Four = Valued[tuple[Amount, Amount, Amount, Amount]]
Change = Annotated[int, Meta(ge=-999, le=999)]
FourChanges = Valued[tuple[Change, Change, Change, Change]]
PlotName = Literal["4x3", "3x3"]
Space = Annotated[str, Meta(pattern=r"^[A-C][1-3](/[12])?$")]


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    """A table of the components file."""


class Numbers(Section, frozen=True):
    rounds: Valued[Annotated[int, Meta(ge=1, le=9)]]
    starting_money: Valued[Amount]
    bonus_money: Valued[Amount]
    components_per_build: Valued[Few]
    queue_points_per_entrance: Valued[Few]
    pre_admissions_per_service: Valued[Few]
    lot_cars: Valued[Few]
    upgraded_lot_cars: Valued[Few]
    triage_time: Valued[Amount]
    laboratory_levels: Valued[Few]
    laboratory_popularity: Valued[Amount]
    death_popularity: Valued[Amount]
    doctors: Valued[tuple[Some, Some, Some, Some]]
    patients: Valued[tuple[Some, Some, Some, Some]]


class Prices(Section, frozen=True):
    module: Valued[Amount]
    conveyor: Valued[Amount]
    floor: Valued[Amount]
    entrance: Valued[Amount]
    helipad: Valued[Amount]
    garden: Valued[Amount]
    lot: Valued[Amount]
    upgrade: Valued[Amount]
    doctors: Valued[tuple[Amount, Amount, Amount, Amount, Amount]]
    nurse: Valued[Amount]
    orderly: Valued[Amount]
    popularity: Valued[Some]


class Business(Section, frozen=True):
    fees: Valued[tuple[Some, Some, Some, Some]]
    garden_fee: Valued[Amount]
    doctor_wages: Four
    nurse_wage: Valued[Amount]
    orderly_wage: Valued[Amount]
    upkeep: Valued[Amount]
    orderly_saving: Valued[Amount]


class Supply(Section, frozen=True):
    hub: Four
    treatment: Four
    supply: Four
    special: Four
    conveyor: Four
    entrance: Four
    helipad: Four
    lot: Four
    garden: Four
    nurse: Four
    orderly: Four


class SoloTargets(Section, frozen=True):
    value: tuple[Amount, Amount, Amount, Amount]
    standing: Standing
    adjusted: bool = False
    """The plot and the modules change them. Otherwise they hold as written."""


class Score(Section, frozen=True):
    doctors: Four
    nurse: Valued[Amount]
    rooms: Four
    building: Valued[Amount]
    patients: Four
    time_per_point: Valued[Some]
    solo_targets: SoloTargets


class TargetChanges(Section, frozen=True):
    """What each plot and module adds to the solo targets, by its option's value or name."""

    plots: dict[PlotName, FourChanges]
    modules: dict[str, FourChanges]
    pairs: dict[str, dict[str, FourChanges]] = {}
    """What a module adds beside another module, or on a plot."""
    lowest: Valued[Some] | None = None


class ReadyMade(Section, frozen=True):
    standing: Standing
    about: Annotated[str, Meta(max_length=80)]
    psychiatry: Space
    treatment: Space
    supply: Space
    entrance: Annotated[str, Meta(pattern=r"^[A-C][1-3][nesw]$")]


class Contents(Section, frozen=True):
    """The base game's tables. The expansions' numbers share one more, `[extension]`."""

    numbers: Numbers
    prices: Prices
    business: Business
    supply: Supply
    score: Score
    layouts: dict[Annotated[str, Meta(pattern=r"^[a-z]{2,20}$")], ReadyMade]
    target_changes: TargetChanges | None = None


class BoxedExpansion(Protocol):
    """What the box needs of a `hooks.Expansion`, whose hooks in turn take the box."""

    option: Option
    numbers_type: type[Section]


OwnNumbers = TypeVar("OwnNumbers", bound=Section)


def _file_shape(expansions: Sequence[BoxedExpansion], shipped_keys: Iterable[str]) -> type[Contents]:
    """Return `Contents` with an `[extension]` table that has every expansion's numbers.

    A key of the shipped file is allowed even if its expansion is not in this game. Any other is a mistake.
    """
    fields: dict[str, tuple[str, object, object]] = {key: (key, object, None) for key in shipped_keys}
    for expansion in expansions:
        for field in msgspec.structs.fields(expansion.numbers_type):
            fields[field.name] = (field.name, field.type, field.default)
    extension = msgspec.defstruct("Extension", fields.values(), bases=(Section,), kw_only=True)
    return cast(
        type[Contents], msgspec.defstruct("Contents", [("extension", extension)], bases=(Contents,), kw_only=True)
    )


def _target_changes(contents: Contents, known_modules: Collection[str]) -> TargetChanges | None:
    """Check the changes, and return them if they apply to the solo targets."""
    changes = contents.target_changes
    if changes is None:
        return None
    partners = [name for pairs in changes.pairs.values() for name in pairs if name not in get_args(PlotName)]
    for module in (*changes.modules, *changes.pairs, *partners):
        if module not in known_modules:
            raise BadSetup(f"The components cannot be used: there is no module {module}.")
    return changes if contents.score.solo_targets.adjusted else None


class Box:
    """The checked components and the expansions. It is not a struct, so that a saved state leaves it out."""

    def __init__(self, components: Components, expansions: Sequence[BoxedExpansion], shipped: Components) -> None:
        shipped_data = shipped.data()
        contents = components.read(_file_shape(expansions, shipped_data["extension"]))
        modules = [*shipped_data["target_changes"]["modules"], *(expansion.option.name for expansion in expansions)]
        self.numbers = contents.numbers
        self.prices = contents.prices
        self.business = contents.business
        self.supply = contents.supply
        self.score = contents.score
        self.target_changes = _target_changes(contents, modules)
        self.layouts = contents.layouts
        self.expansions = expansions
        extension = msgspec.structs.asdict(msgspec.structs.asdict(contents)["extension"])
        self._own_numbers: dict[type[Section], Section] = {}
        for expansion in expansions:
            shape = expansion.numbers_type
            self._own_numbers[shape] = shape(**{name: extension[name] for name in shape.__struct_fields__})

    def numbers_of(self, shape: type[OwnNumbers]) -> OwnNumbers:
        """Return an expansion's own numbers, as in `box.numbers_of(MyNumbers).price.value`."""
        return cast(OwnNumbers, self._own_numbers[shape])
