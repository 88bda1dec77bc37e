"""Everything on the table. A `Position` is what everyone sees; a `State` adds the secrets."""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import ClassVar, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine import Chance, Deck
from engine.goals import GOAL, NO_GOAL
from games.rush_md.box import Box, Card

WARDS = {ward: [f"{ward}{bed}" for bed in "123"] for ward in "AB"}
WARD_BEDS = [bed for beds in WARDS.values() for bed in beds]
NURSE = "nurse"
"""The key under which `Position.used` counts the nurses, beside the slots."""


class Chart(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What one expansion keeps with a patient. Every field has a default, so that a new patient needs no chart."""

    key: ClassVar[str]
    """The name under which it is saved."""


OwnChart = TypeVar("OwnChart", bound=Chart)


class Patient(Struct, frozen=True, omit_defaults=True):
    """A patient, or an Epidemic card, which takes its medicine in the same way."""

    number: int
    card: str
    pile: str
    """Where the card goes back to."""
    condition: int = 0
    """An index into `CONDITIONS`."""
    bed: str = ""
    """It is empty in admission and for an outpatient. An epidemic has its ward's letter."""
    diagnoses: tuple[str, ...] = ()
    examined: tuple[str, ...] = ()
    """The signs that have had their exam."""
    given: tuple[str, ...] = ()
    """The items given at the bedside."""
    operated: tuple[str, ...] = ()
    """The items given in an operating room."""
    marked_by: int | None = None
    charts: dict[str, object] = {}
    """The expansions' charts, by key. They load as raw JSON, which the game converts. Read one with `chart`."""

    @property
    def ward(self) -> str:
        return self.bed[:1] if self.bed[:1] in WARDS else ""

    def chart(self, shape: type[OwnChart]) -> OwnChart:
        chart = self.charts.get(shape.key)
        return chart if isinstance(chart, shape) else shape()


class Task(Struct, frozen=True):
    """An open puzzle, as the team sees it."""

    verb: str
    patient: int
    pile: str = ""
    """The pile of the card that it has set aside, if any."""


class Tray(Struct, frozen=True):
    """An action in which items are being given one by one."""

    verb: str
    patient: int
    items: tuple[str, ...]


class Medic(Struct):
    """A player."""

    placements: int = 0
    doctor: int = 0
    """How often their doctor hourglasses can still be placed this minute."""
    owed: int = 0
    """Placements that the round's next minute will lack."""
    passed: str = ""
    """It is "minute" or "round" once they have passed for the rest of that."""
    task: Task | None = None
    tray: Tray | None = None
    cut_short_by: int | None = None
    """Who took the last placement that was open to them."""
    marks: int = 0
    """How often they have put a mark on or taken one off this minute."""
    resumes: int = 0
    """How often they have taken back a pass this minute."""


class Verdict(Struct, frozen=True, omit_defaults=True):
    """One line of an evaluation."""

    subject: str
    words: str
    reputation: int = 0
    points: int = 0
    rule: str = ""


class Puzzle(Struct, frozen=True):
    """A puzzle as its solver sees it: what its picture shows, and no more."""

    kind: str
    card: tuple[str, ...]
    """What the card asks for."""
    tiles: tuple[str, ...]
    """What there is to choose from."""
    entered: tuple[str, ...] = ()
    """The answers so far, where it takes several."""
    tries: int = 0


class Desk(Struct):
    """A player's open puzzle, with the parts that nobody sees."""

    puzzle: Puzzle
    card: Deck
    """The card that is set aside, if any."""
    hidden: Deck
    """What lies face down under the tiles."""

    @classmethod
    def of(cls, puzzle: Puzzle, card: str, hidden: Iterable[str] = ()) -> Self:
        return cls(puzzle, Deck((card,) if card else ()), Deck(tuple(hidden)))

    @property
    def card_key(self) -> str:
        return self.card.cards[0] if self.card.cards else ""


class Position(Struct, kw_only=True):
    box: Box
    options: dict[str, str]
    medics: list[Medic]
    points: int
    """Medical Points."""
    piles: dict[str, int]
    """How many cards each pile holds."""
    stores: dict[str, int]
    patients: dict[int, Patient] = {}
    epidemics: dict[int, Patient] = {}
    used: dict[str, tuple[int, ...]] = {}
    """By slot, and for the nurses: the seats that have used it this minute."""
    last_taken: dict[str, int] = {}
    """By item, ward, pile or "#patient": who last took from it, or acted on them."""
    earned: dict[str, int] = {}
    """Reputation, by source."""
    discharged: int = 0
    """How many Hospitalized Patients have gone home."""
    numbered: int = 0
    """The last number that a patient or an epidemic was given."""
    research: str = ""
    """This round's Research Task card."""
    report: tuple[Verdict, ...] = ()
    """The last evaluation."""
    evaluated: int = 0
    """The round that the report is of."""
    deciding: int | None = None
    """The seat that must answer for the team before the evaluation can go on."""
    news: tuple[int, ...] = ()
    """The patients on whom something was done this minute, or in the last if this one has just begun."""
    gone_home: tuple[Patient, ...] = ()
    """Those who were discharged, without their charts. Only a game with a goal keeps them."""
    rulings: tuple[str, ...] = ()
    """The rule of each verdict so far. Only a game with a goal keeps them."""
    round: int = 0
    minute: int = 0
    over: bool = False

    @property
    def seats(self) -> int:
        return len(self.medics)

    @property
    def minutes(self) -> int:
        return self.box.numbers.minutes.value[self.seats - 1]

    @property
    def doctor_uses(self) -> int:
        """Return how often each player's doctor hourglasses can be placed in a minute."""
        numbers = self.box.numbers
        return numbers.doctors.value[self.seats - 1] * numbers.uses.value

    @property
    def last_round(self) -> bool:
        return self.round == self.box.numbers.rounds.value

    @property
    def is_action_phase(self) -> bool:
        return not self.over and self.deciding is None

    @property
    def reputation(self) -> int:
        return sum(self.earned.values())

    @property
    def goal(self) -> str:
        """Return the key of the chosen solitaire goal. A game from the first release has no such option."""
        return self.options.get(GOAL, NO_GOAL)

    def card(self, patient: Patient) -> Card:
        return self.box.cards[patient.card]

    def find(self, number: int) -> Patient:
        return self.patients.get(number) or self.epidemics[number]

    def is_present(self, number: int) -> bool:
        return number in self.patients or number in self.epidemics

    def patients_and_epidemics(self) -> list[Patient]:
        return [*self.patients.values(), *self.epidemics.values()]

    def has_epidemic(self, ward: str) -> bool:
        return any(epidemic.bed == ward for epidemic in self.epidemics.values())

    def solver_of(self, number: int) -> int | None:
        """Return the seat that has a puzzle open for this patient."""
        for seat, medic in enumerate(self.medics):
            if medic.task and medic.task.patient == number:
                return seat
        return None

    def change(self, number: int, **changes: object) -> Patient:
        """Change fields of a patient or an epidemic, and return the result."""
        among = self.patients if number in self.patients else self.epidemics
        among[number] = replace(among[number], **changes)
        return among[number]

    def set_chart(self, number: int, chart: Chart) -> None:
        """Replace a patient's chart. A blank one is left out, so that equal positions are saved alike."""
        charts = self.patients[number].charts | {chart.key: chart}
        if chart == type(chart)():
            del charts[chart.key]
        self.change(number, charts=charts)

    def change_chart(self, number: int, shape: type[Chart], **changes: object) -> None:
        self.set_chart(number, replace(self.patients[number].chart(shape), **changes))

    def free_beds(self, beds: Sequence[str]) -> list[str]:
        taken = [patient.bed for patient in self.patients.values()]
        return [bed for bed in beds if bed not in taken]

    def earn(self, source: str, reputation: int) -> None:
        if reputation:
            self.earned[source] = self.earned.get(source, 0) + reputation

    def lose_points(self, points: int) -> None:
        self.points = max(0, self.points - points)
        if not self.points:
            self.over = True

    def copy(self) -> Self:
        return replace(
            self,
            medics=[copy(medic) for medic in self.medics],
            piles=dict(self.piles),
            stores=dict(self.stores),
            patients=dict(self.patients),
            epidemics=dict(self.epidemics),
            used=dict(self.used),
            last_taken=dict(self.last_taken),
            earned=dict(self.earned),
        )


class State(Position, kw_only=True):
    chance: Chance
    decks: dict[str, Deck]
    desks: dict[int, Desk] = {}
    """The open puzzles, by seat."""
    face_down: dict[int, Deck] = {}
    """By patient: a card that is turned over at evaluation."""

    def draw(self, pile: str) -> str:
        self.piles[pile] -= 1
        return self.decks[pile].deal(1, self.chance)[0]

    def put_under(self, pile: str, card: str) -> None:
        self.piles[pile] += 1
        self.decks[pile].put_under(card)

    def copy(self) -> Self:
        return replace(
            super().copy(),
            chance=copy(self.chance),
            decks={pile: copy(deck) for pile, deck in self.decks.items()},
            desks={seat: Desk(desk.puzzle, copy(desk.card), copy(desk.hidden)) for seat, desk in self.desks.items()},
            face_down={number: copy(deck) for number, deck in self.face_down.items()},
        )

    def known_to(self, seat: int | None) -> dict[str, object]:
        return {"puzzle": self.desks[seat].puzzle if seat in self.desks else None}


class View(Position, kw_only=True):
    seat: int | None
    waiting: tuple[int, ...]
    puzzle: Puzzle | None = None
