"""The components, checked and ready to look up."""

from functools import lru_cache
from importlib.resources import files
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine import BadSetup, Components
from engine.components import Standing, Valued
from games.rush_md.items import GIVEN

SHIPPED_TEXT = files(__package__).joinpath("components.toml").read_text("utf-8")
SHIPPED = Components.from_toml(SHIPPED_TEXT)

DIFFICULTIES = ("easy", "normal", "hard", "very-hard")
CONDITIONS = ("stable", "serious", "critical")
REGULAR, HOSPITALIZED, EPIDEMIC, RESEARCH = "regular", "hospitalized", "epidemic", "research"

Amount = Annotated[int, Meta(ge=0, le=999)]
Some = Annotated[int, Meta(ge=1, le=99)]
Few = Annotated[int, Meta(ge=1, le=9)]
Name = Annotated[str, Meta(min_length=1, max_length=24)]
Medicine = Literal["white", "blue", "orange", "green", "yellow", "iv", "blood"]
Organ = Literal["heart", "lung", "liver", "bone"]
Sign = Literal["infection", "autoimmune", "physical", "neuropsych", "maternity", "dental"]
Deckful = Literal[
    "regular", "hospitalized", "epidemic", "research", "cultures", "blood-exam", "x-ray", "mri",
    "icu", "ecg", "urinalysis", "allergy-test", "ultrasound", "ct-scan",
    "maternity-regular", "maternity-hospitalized", "labor-monitoring", "prenatal-ultrasound",
    "dental", "dental-exam",
]  # fmt: skip


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Card(Section, frozen=True):
    """Of any deck. Each uses only its own fields."""

    name: Name
    standing: Standing
    items: Annotated[tuple[Medicine, ...], Meta(max_length=6)] = ()
    surgery: Annotated[tuple[Medicine | Organ, ...], Meta(max_length=5)] = ()
    signs: Annotated[tuple[Sign, ...], Meta(max_length=2)] = ()
    condition: Literal["stable", "serious", "critical"] = "stable"
    reputation: Amount = 0
    contagious: bool = False
    procedures: tuple[Literal["defibrillation", "ecg"], ...] = ()
    pids: Annotated[tuple[Literal["red", "blue", "green", "yellow"], ...], Meta(max_length=4)] = ()
    waves: Annotated[tuple[Literal["spike", "dip", "humps", "flutter"], ...], Meta(max_length=4)] = ()
    bear: Literal["", "brown", "white"] = ""
    babies: Annotated[tuple[Annotated[int, Meta(ge=1, le=12)], ...], Meta(max_length=2)] = ()
    sexes: Annotated[tuple[Literal["boy", "girl"], ...], Meta(max_length=2)] = ()
    asks: Literal["", "any", "regular", "hospitalized", "surgery", "worse", "lab", "imaging", "two-signs"] = ""
    discharges: tuple[Some, Some, Some, Some] = (1, 1, 1, 1)


class Objective(Section, frozen=True):
    reputation: Amount
    hospitalized: Amount
    standing: Standing


class Numbers(Section, frozen=True):
    rounds: Valued[Few]
    minutes: Valued[tuple[Few, Few, Few, Few]]
    placements: Valued[Few]
    uses: Valued[Few]
    doctors: Valued[tuple[Few, Few, Few, Few]]
    nurses: Valued[Few]
    medical_points: Valued[tuple[Some, Some, Some, Some]]
    errors: Valued[tuple[Amount, Amount, Amount]]
    overtreatment: Valued[Amount]
    pills: Valued[Some]
    iv_bags: Valued[Some]
    syringes: Valued[Some]
    blood: Valued[Some]
    organ_spaces: Valued[Annotated[int, Meta(ge=2, le=12)]]
    flips: Valued[Few]
    looks: Valued[Few]
    poles: Valued[Few]
    normal_rhythm_sides: Valued[Annotated[int, Meta(ge=1, le=6)]]
    failed_rolls: Valued[Few]
    detached_pids: Valued[Amount]
    one_board: Valued[Amount]
    wrong_sexes: Valued[Amount]
    wrong_babies: Valued[Amount]


Slot = Literal[
    "admit", "hospitalize", "outpatients", "ward", "exam", "organs", "surgery", "medicine", "donation", "bank",
    "icu", "maternity", "dental",
]  # fmt: skip


class Contents(Section, frozen=True):
    numbers: Numbers
    slots: dict[Slot, Valued[Few]]
    objectives: dict[Annotated[str, Meta(pattern=r"^(base|icu)-[1-4]-(easy|normal|hard|very-hard)$")], Objective]
    decks: dict[Deckful, dict[Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,30}$")], Card]]


def _tidy(card: Card) -> Card:
    return replace(
        card, items=tuple(sorted(card.items, key=GIVEN.index)), surgery=tuple(sorted(card.surgery, key=GIVEN.index))
    )


def deck_of(card: str) -> str:
    return card.partition("/")[0]


class Box:
    """Not a Struct, so that a saved state can leave it out. A card's key starts with its deck: "mri/amnesia"."""

    def __init__(self, contents: Contents) -> None:
        self.numbers, self.objectives = contents.numbers, contents.objectives
        self.slots: dict[str, int] = {slot: one.value * self.numbers.uses.value for slot, one in contents.slots.items()}
        """How often each can be used in a minute."""
        self.decks: dict[str, list[str]] = {
            deck: [f"{deck}/{key}" for key in cards] for deck, cards in contents.decks.items()
        }
        self.cards = {
            f"{deck}/{key}": _tidy(one) for deck, cards in contents.decks.items() for key, one in cards.items()
        }
        for key, card in self.cards.items():
            if deck_of(key) == "ecg" and len(set(card.waves)) != 4:
                raise BadSetup(f"The components cannot be used: {key} needs each of the four waves once.")
            if deck_of(key) == "prenatal-ultrasound" and not card.sexes:
                raise BadSetup(f"The components cannot be used: {key} needs one or two sexes.")


@lru_cache(maxsize=16)
def open_box(components: Components | None = None) -> Box:
    return Box(components.read(Contents)) if components else open_box(SHIPPED)
