"""Everything on the table. A `Position` is what everyone sees; a `State` adds the secrets."""

from copy import copy
from enum import StrEnum
from typing import ClassVar, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine import Bag, Chance, Hand
from games.clinic.box import Box
from games.clinic.pieces import LEVELS, OUTSIDE, SERVICES, Person, Role
from games.clinic.plot import Plot, plot_of


class Phase(StrEnum):
    LAYOUT = "layout"
    BONUS = "bonus"
    CHOOSE = "choose"
    ACT = "act"
    MOVE = "move"
    OVER = "over"


class Task(StrEnum):
    """A task is what a player has still to do in this phase."""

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


class ExpansionState(Struct, frozen=True):
    """What one expansion keeps for one clinic. Every field has a default, which is how the clinic starts."""

    key: ClassVar[str]
    """The state is saved under this name."""


OwnState = TypeVar("OwnState", bound=ExpansionState)


class UntypedState(ExpansionState, frozen=True):
    """The state of expansions that were written for release 0.1.0, before each had a struct of its own."""

    key = "untyped"
    places: dict[str, tuple[str, ...]] = {}
    counts: dict[str, int] = {}


class Trip(Struct, frozen=True, array_like=True, gc=False):
    """One person's walk in Move. The person is kept as they were when they set out."""

    person: Person
    places: tuple[str, ...]
    time: int


class Clinic(Struct):
    """No field is changed in place, dictionaries included, so a shallow copy is a whole one."""

    money: int
    popularity: int = 0
    time: int = 0
    modules: dict[str, str] = {}
    """The module on each space is listed in the order built."""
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
    """The picture highlights these places, which were the last to change."""
    trips: tuple[Trip, ...] = ()
    """The picture draws the latest Move's walks, until the next action begins."""
    # For the expansions
    expansion_states: dict[str, object] = {}
    """Use `state_of` and `update`. These are raw JSON until `ClinicGame.load` has given each its type."""
    vehicles: dict[str, str] = {}
    """These streets hold vehicles that are not cars."""
    reserved: tuple[str, ...] = ()
    """Nothing can be built on this ground."""
    asks: tuple[str, ...] = ()
    """These questions must be answered before anything else."""
    carless: int = 0
    """There are this many more people than cars."""
    dismissed: dict[Role, int] = {}
    """The census counts the people who were sent away, less those who came from no bag."""
    dismissed_items: tuple[str, ...] = ()
    """Those who were sent away carried these."""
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
        """Take one person out, and put others in."""
        people = [*self.people, *others]
        if person:
            people.remove(person)
        self.people = tuple(sorted(people))

    def change(self, person: Person, **changes: object) -> None:
        self.swap(person, replace(person, **changes))

    def take_in(self, person: Person, carless: int) -> None:
        """Add someone who comes from no bag."""
        self.swap(None, person)
        self._count_dismissed(person.role, -1)
        self.carless += carless

    def dismiss(self, person: Person, carless: int) -> None:
        """Remove someone who is neither cured nor dead."""
        self.swap(person)
        self._count_dismissed(person.role, 1)
        if person.carries:
            self.dismissed_items += (person.carries,)
        self.carless += carless

    def _count_dismissed(self, role: Role, more: int) -> None:
        self.dismissed = self.dismissed | {role: self.dismissed.get(role, 0) + more}

    def is_parked_on(self, street: str) -> bool:
        return street in self.cars or street in self.vehicles

    def pay(self, dollars: int) -> None:
        self.money -= dollars
        self.spent += dollars

    def receive(self, dollars: int) -> None:
        self.money += dollars
        self.earned += dollars

    def gain_popularity(self, points: int) -> None:
        self.popularity = max(0, self.popularity + points)

    def loss_words(self, points: int) -> str:
        """Say what losing this much popularity would do."""
        if points > self.popularity:
            return f"−{points} popularity, but not below 0"
        return f"−{points} popularity"

    def lose_popularity(self, points: int) -> str:
        """Take popularity off, and return the words that tell of it."""
        words = self.loss_words(points)
        self.gain_popularity(-points)
        return words

    def describe(self, person: Person) -> str:
        """Return the label by which a menu offers a person. It gives a patient's service where the place does not."""
        label = f"{person.label.capitalize()}, {person.whereabouts}"
        if person.service and person.at != OUTSIDE and person.at not in self.modules:
            return f"{label}, for {person.service}"
        return label

    def state_of(self, kind: type[OwnState]) -> OwnState:
        """Return what an expansion keeps for this clinic."""
        own = self.expansion_states.get(kind.key)
        return own if isinstance(own, kind) else kind()

    def update(self, kind: type[ExpansionState], **changes: object) -> None:
        """Change some fields of what an expansion keeps for this clinic."""
        self.store(replace(self.state_of(kind), **changes))

    def store(self, own: ExpansionState) -> None:
        """Keep an expansion's state. One that is as it started is left out, so that equal clinics save alike."""
        states = self.expansion_states | {own.key: own}
        if own == type(own)():
            del states[own.key]
        self.expansion_states = states

    # Only expansions that were written for release 0.1.0 call these four.

    def kept(self, name: str) -> tuple[str, ...]:
        return self.state_of(UntypedState).places.get(name, ())

    def keep(self, name: str, *places: str) -> None:
        self.update(UntypedState, places=self.state_of(UntypedState).places | {name: places})

    def tally(self, name: str) -> int:
        return self.state_of(UntypedState).counts.get(name, 0)

    def count(self, name: str, more: int) -> None:
        self.update(UntypedState, counts=self.state_of(UntypedState).counts | {name: self.tally(name) + more})


class Pool(Struct):
    """A bag of doctors or patients, which is refilled with its starting mix when it is empty."""

    mix: tuple[int, ...]
    bag: Bag
    fills: int = 0

    def draw(self, chance: Chance) -> int:
        if not len(self.bag):
            self.bag = Bag(dict(zip(LEVELS, self.mix, strict=True)))
            self.fills += 1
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
    """Each service has a row of levels, listed from its front, which is on the right."""
    university: tuple[int | None, ...] = ()
    university_items: tuple[str, ...] = ()
    """Each doctor there carries one of these, or "" for nothing."""
    nurses: int = 0
    bonus_tiles: tuple[str, ...] = ()
    sold: tuple[str, ...] = ()
    """These hubs and special modules have had their one sale this round."""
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

    @property
    def rounds_left(self) -> int:
        """Return how many rounds follow this one."""
        return self.box.numbers.rounds.value - self.round

    @property
    def goal(self) -> str:
        """Return the key of the chosen solitaire goal, or "none"."""
        return self.options["goal"]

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
    """Each player's choice of action is kept secret here until all have chosen."""

    def copy(self) -> Self:
        return replace(super().copy(), chance=copy(self.chance), hands=list(self.hands))

    def known_to(self, seat: int | None) -> dict[str, object]:
        if seat is not None and self.clinics[seat].task is Task.CHOOSE:
            # An expansion may ask a player to choose again, and the choice in their hand then counts for nothing.
            return {"choice": ""}
        return {"choice": "".join(card for hand in self.hands for card in hand.seen_by(seat))}


class View(Position, kw_only=True):
    seat: int | None
    choice: str
    waiting: tuple[int, ...]
