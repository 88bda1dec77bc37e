"""Everything on the table. A `Position` is what everyone sees; a `State` adds the secrets."""

from copy import copy
from enum import StrEnum
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from engine import Bag, Chance, Deck, Hand
from engine.goals import NO_GOAL
from games.dice_hospital.box import NURSE, Box
from games.dice_hospital.cards import Administrator
from games.dice_hospital.patients import Colour, Patient, Patients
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
    """A specialist's bonus waits here until it is used or skipped."""

    specialist: str
    targets: Patients


class Placement(NamedTuple):
    worker: str
    department: str


class Way(NamedTuple):
    start: int
    """The die had this value when the activation began."""
    patient: Patient


class News(Struct, frozen=True):
    """This is what last happened to a hospital, for its picture to highlight."""

    admitted: Patients = ()
    gained: str = ""
    healed: Patients = ()
    worsened: Patients = ()
    discharged: int = 0
    died: int = 0
    points: int = 0
    placed: tuple[Placement, ...] = ()
    ways: tuple[Way, ...] = ()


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
    """These starting dice have no values yet."""
    appointing: bool = False
    """The player has yet to keep an administrator."""
    # Intake
    ambulance: int = 0
    """This is the number of the ambulance taken this round, or 0 before the pick."""
    arriving: Patients = ()
    """These newcomers have no bed yet: the epidemic's patient, and after the pick the ambulance's too."""
    # Activation
    placed: tuple[Placement, ...] = ()
    discharged: tuple[Colour, ...] = ()
    bonus: Bonus | None = None
    done: bool = False
    spared: Patients = ()
    ways: tuple[Way, ...] = ()
    """There is one for each patient treated this round, the discharged included."""

    @property
    def points(self) -> int:
        return self.discharge_points + self.empty_points + self.administrator_points

    def untreated_patients(self) -> list[Patient]:
        return [patient for patient in self.beds if not patient.treated]


class Column(Struct, frozen=True):
    reports: tuple[str, ...]
    """The lower report comes first."""
    filed: int = 0


class Shift(Struct, frozen=True):
    """What a goal needs to know of a round that has ended."""

    discharged: int
    all_went_home: bool

    @classmethod
    def of(cls, hospital: Hospital) -> Self:
        return cls(len(hospital.discharged), all_went_home=bool(hospital.discharged) and not hospital.beds)


class Position(Struct, kw_only=True):
    box: Box
    variant: Variant
    hospitals: list[Hospital]
    bag: Bag
    first: int
    round: int = 0
    phase: Phase = Phase.SETUP
    queue: tuple[int, ...] = ()
    """These seats have yet to pick, in this order."""
    ambulances: tuple[Patients, ...] = ()
    """An ambulance is emptied when it is taken. A solo game keeps its rolled dice here, as one ambulance."""
    loaded: int = 0
    """This many ambulances have their final dice."""
    offer: tuple[str, ...] = ()
    columns: tuple[Column, ...] = ()
    keeps_ways: bool = False
    """A game that was saved without its dice's ways goes on without them, so that its phases still replay."""
    goal: str = NO_GOAL
    shifts: tuple[Shift, ...] = ()
    """Only a game with a goal keeps these."""

    @property
    def seats(self) -> int:
        return len(self.hospitals)

    @property
    def solo(self) -> bool:
        return len(self.hospitals) == 1

    @property
    def rounds_left(self) -> int:
        """Return how many rounds come after this one."""
        return self.box.numbers.rounds.value - self.round

    def turn_order(self) -> tuple[int, ...]:
        return tuple((self.first + step) % self.seats for step in range(self.seats))

    def taker_of(self, ambulance: int) -> int | None:
        """Return the seat that took this ambulance, if any has."""
        return next((seat for seat, hospital in enumerate(self.hospitals) if hospital.ambulance == ambulance), None)

    def workers(self, hospital: Hospital) -> list[str]:
        specialists = [key for key in hospital.improvements if key in self.box.specialists]
        return [NURSE] * self.box.numbers.nurses.value + specialists

    def departments(self, hospital: Hospital) -> list[str]:
        tiles = [key for key in hospital.improvements if key in self.box.departments]
        return [*self.box.starting_departments, *tiles]

    def administrator_of(self, hospital: Hospital) -> Administrator | None:
        return self.box.administrators.get(hospital.administrator)

    def end_pick(self) -> None:
        """Pass the turn to the next seat in the queue."""
        self.queue = self.queue[1:]

    def copy(self) -> Self:
        return replace(self, hospitals=[copy(hospital) for hospital in self.hospitals], bag=self.bag.copy())


class State(Position, kw_only=True):
    chance: Chance
    tile_deck: Deck
    specialist_deck: Deck
    hands: list[Hand]
    """A hand holds the two administrators dealt, and then the one kept, until set-up ends."""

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
        cards: tuple[str, ...] = ()
        for hand in self.hands:
            cards += hand.seen_by(seat)
        return {"hand": cards}


class View(Position, kw_only=True):
    seat: int | None
    hand: tuple[str, ...]
    waiting: tuple[int, ...]
