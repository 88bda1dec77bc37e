"""Everything on the table. A `Position` is what everyone sees; a `State` adds the secrets."""

from copy import copy
from enum import StrEnum
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from engine import Bag, Chance, Hand
from games.clinic.box import Box
from games.clinic.pieces import LEVELS, SERVICES, Person, Role
from games.clinic.plot import Plot, plot_of


class Phase(StrEnum):
    LAYOUT = "layout"
    BONUS = "bonus"
    CHOOSE = "choose"
    ACT = "act"
    MOVE = "move"
    OVER = "over"


class Task(StrEnum):
    """What a player has still to do in this phase."""

    NONE = ""
    LAYOUT = "layout"
    BONUS = "bonus"
    CHOOSE = "choose"
    BUILD = "build"
    HIRE = "hire"
    ADMIT = "admit"
    MOVE = "move"
    CARE = "care"
    BUSINESS = "business"


ACTIONS = (Task.BUILD, Task.HIRE, Task.ADMIT)
ACTIONS_IN_A_ROUND = 3
BOOK_PLACES = 4


class Clinic(Struct):
    """No field is changed in place, dictionaries included, so a shallow copy is a whole one."""

    money: int
    popularity: int = 0
    time: int = 0
    modules: dict[str, str] = {}
    """In the order built."""
    entrances: tuple[str, ...] = ()
    helipads: tuple[str, ...] = ()
    conveyors: tuple[str, ...] = ()
    gardens: tuple[str, ...] = ()
    lots: tuple[str, ...] = ()
    upgrades: tuple[str, ...] = ()
    cars: tuple[str, ...] = ()
    people: tuple[Person, ...] = ()
    earned: int = 0
    spent: int = 0
    cured: int = 0
    died: int = 0
    news: tuple[str, ...] = ()
    """The places that last changed, for the picture to mark."""
    # For the modules
    vehicles: dict[str, str] = {}
    """By street: those that are not cars."""
    reserved: tuple[str, ...] = ()
    """Ground that nothing can be built on."""
    things: dict[str, tuple[str, ...]] = {}
    tallies: dict[str, int] = {}
    asks: tuple[str, ...] = ()
    """Questions to be answered before anything else."""
    carless: int = 0
    """How many more people than cars there are."""
    # This round
    actions: tuple[Task, ...] = ()
    bought: tuple[str, ...] = ()
    fees: int = 0
    walked: int = 0
    # This turn
    task: Task = Task.NONE
    done: tuple[str, ...] = ()
    free_pieces: tuple[str, ...] = ()
    to_park: int = 0
    to_leave: int = 0
    may_rearrange: bool = False

    def everyone(self, role: Role, at: str | None = None) -> list[Person]:
        return [person for person in self.people if person.role is role and at in (None, person.at)]

    def swap(self, person: Person | None, *others: Person) -> None:
        """One person out, and others in."""
        people = [*self.people, *others]
        if person:
            people.remove(person)
        self.people = tuple(sorted(people))

    def change(self, person: Person, **changes: Any) -> None:
        self.swap(person, replace(person, **changes))

    def take_in(self, person: Person, carless: int) -> None:
        """Someone who comes from no bag. The census must be told."""
        self.swap(None, person)
        self.count(f"dismissed {person.role}", -1)
        self.carless += carless

    def dismiss(self, person: Person, carless: int) -> None:
        self.swap(person)
        for what in filter(None, (person.role, person.mark)):
            self.count(f"dismissed {what}", 1)
        self.carless += carless

    def kept(self, name: str) -> tuple[str, ...]:
        return self.things.get(name, ())

    def keep(self, name: str, *places: str) -> None:
        self.things = self.things | {name: places}

    def tally(self, name: str) -> int:
        return self.tallies.get(name, 0)

    def count(self, name: str, more: int) -> None:
        self.tallies = self.tallies | {name: self.tally(name) + more}

    def is_parked_on(self, street: str) -> bool:
        return street in self.cars or street in self.vehicles

    def pay(self, dollars: int) -> None:
        self.money, self.spent = self.money - dollars, self.spent + dollars

    def receive(self, dollars: int) -> None:
        self.money, self.earned = self.money + dollars, self.earned + dollars

    def gain_popularity(self, points: int) -> None:
        self.popularity = max(0, self.popularity + points)


class Pool(Struct):
    """A bag of doctors or patients, which is refilled with its starting mix when it is empty."""

    mix: tuple[int, ...]
    bag: Bag
    fills: int = 0

    def draw(self, chance: Chance) -> int:
        if not len(self.bag):
            self.bag, self.fills = Bag(dict(zip(LEVELS, self.mix, strict=True))), self.fills + 1
        return LEVELS.index(self.bag.draw(chance))

    def copy(self) -> "Pool":
        return Pool(self.mix, self.bag.copy(), self.fills)


class Position(Struct, kw_only=True):
    box: Box
    options: dict[str, str]
    clinics: list[Clinic]
    order: tuple[int, ...]
    supply: dict[str, int]
    doctors: Pool
    patients: Pool
    book: tuple[tuple[int, ...], ...] = ()
    """A row of levels for each service, from its front, which is on the right."""
    university: tuple[int | None, ...] = ()
    university_marks: tuple[str, ...] = ()
    """What each doctor there carries."""
    nurses: int = 0
    bonus_tiles: tuple[str, ...] = ()
    sold: tuple[str, ...] = ()
    """The hubs and special modules that have had their one sale this round."""
    round: int = 0
    action: int = 0
    phase: Phase = Phase.LAYOUT

    @property
    def seats(self) -> int:
        return len(self.clinics)

    @property
    def plot(self) -> Plot:
        return plot_of(self.options["plot"])

    @property
    def services(self) -> tuple[str, ...]:
        return SERVICES[: self.seats + 1]

    @property
    def last_round(self) -> bool:
        return self.round == self.box.numbers.rounds.value

    def copy(self) -> Self:
        return replace(
            self,
            clinics=[copy(clinic) for clinic in self.clinics],
            supply=dict(self.supply),
            doctors=self.doctors.copy(),
            patients=self.patients.copy(),
        )


class State(Position, kw_only=True):
    chance: Chance
    hands: list[Hand]
    """Each player's secret choice of action, until all have chosen."""

    def copy(self) -> Self:
        return replace(super().copy(), chance=copy(self.chance), hands=list(self.hands))

    def known_to(self, seat: int | None) -> dict[str, object]:
        return {"choice": "".join(card for hand in self.hands for card in hand.seen_by(seat))}


class View(Position, kw_only=True):
    seat: int | None
    choice: str
    waiting: tuple[int, ...]
