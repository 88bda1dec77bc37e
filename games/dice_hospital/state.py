"""Everything on the table. A `Position` is what everyone sees; a `State` adds the secrets."""

from copy import copy
from enum import StrEnum
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from engine import Bag, Chance, Deck, Hand
from games.dice_hospital.box import NURSE, Box
from games.dice_hospital.patients import Colour, Patients
from games.dice_hospital.variants import Variant


class Phase(StrEnum):
    SETUP = "set-up"
    OFFER = "offer"
    LOADING = "loading"
    INTAKE = "intake"
    IMPROVEMENT = "improvement"
    ACTIVATION = "activation"
    OVER = "over"


class Bonus(Struct, frozen=True):
    """A specialist's bonus that waits to be used or skipped."""

    specialist: str
    targets: Patients


class News(Struct, frozen=True):
    """What last happened to a hospital, for its picture to mark."""

    admitted: Patients = ()
    gained: str = ""
    healed: Patients = ()
    worsened: Patients = ()
    discharged: int = 0
    died: int = 0
    points: int = 0


class Hospital(Struct):
    """Every field is immutable, so a shallow copy is a whole one."""

    beds: Patients = ()
    improvements: tuple[str, ...] = ()
    administrator: str = ""
    blood_bags: int = 0
    fatalities: int = 0
    discharge_points: int = 0
    empty_points: int = 0
    administrator_points: int = 0
    news: News = News()
    # Set-up
    unset: tuple[Colour, ...] = ()
    appointing: bool = False
    # Intake
    ambulance: int = 0
    arriving: Patients = ()
    """Newcomers without a bed yet: the epidemic's patient, then the ambulance's too."""
    # Activation
    placed: tuple[tuple[str, str], ...] = ()
    """Each worker used this round, with its department."""
    discharged: tuple[Colour, ...] = ()
    bonus: Bonus | None = None
    done: bool = False
    spared: Patients = ()

    @property
    def points(self) -> int:
        return self.discharge_points + self.empty_points + self.administrator_points


class Column(Struct, frozen=True):
    reports: tuple[str, ...]
    """The lower one first."""
    filed: int = 0


class Position(Struct, kw_only=True):
    box: Box
    variant: Variant
    hospitals: list[Hospital]
    bag: Bag
    first: int
    round: int = 0
    phase: Phase = Phase.SETUP
    queue: tuple[int, ...] = ()
    """The seats still to pick, in order."""
    ambulances: tuple[Patients, ...] = ()
    """Emptied when taken. A solo game has its rolled dice here, as one."""
    loaded: int = 0
    """How many ambulances have their final dice."""
    offer: tuple[str, ...] = ()
    columns: tuple[Column, ...] = ()

    @property
    def seats(self) -> int:
        return len(self.hospitals)

    @property
    def solo(self) -> bool:
        return len(self.hospitals) == 1

    def turn_order(self) -> tuple[int, ...]:
        return tuple((self.first + step) % self.seats for step in range(self.seats))

    def workers(self, hospital: Hospital) -> list[str]:
        specialists = [key for key in hospital.improvements if key in self.box.specialists]
        return [NURSE] * self.box.numbers.nurses.value + specialists

    def departments(self, hospital: Hospital) -> list[str]:
        return [*self.box.starting, *(key for key in hospital.improvements if key in self.box.departments)]

    def copy(self) -> Self:
        return replace(self, hospitals=[copy(hospital) for hospital in self.hospitals], bag=self.bag.copy())


class State(Position, kw_only=True):
    chance: Chance
    tile_deck: Deck
    specialist_deck: Deck
    hands: list[Hand]
    """Administrators: the two dealt, then the one kept until set-up ends."""

    def deck_of(self, card: str) -> Deck:
        return self.tile_deck if card in self.box.departments else self.specialist_deck

    def copy(self) -> Self:
        return replace(
            super().copy(),
            chance=copy(self.chance),
            tile_deck=copy(self.tile_deck),
            specialist_deck=copy(self.specialist_deck),
            hands=list(self.hands),
        )

    def known_to(self, seat: int | None) -> dict[str, object]:
        return {"hand": tuple(card for hand in self.hands for card in hand.seen_by(seat))}


class View(Position, kw_only=True):
    seat: int | None
    hand: tuple[str, ...]
    waiting: tuple[int, ...]
