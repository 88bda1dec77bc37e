"""Everything on the table. A `Position` is what everyone sees; a `State` adds the secrets."""

from copy import copy
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from engine import Chance, Deck
from games.rush_md.box import Box, Card

WARDS = {ward: [f"{ward}{bed}" for bed in "123"] for ward in "AB"}
NURSE = "nurse"
"""In `Position.used`, beside the slots."""


class Patient(Struct, frozen=True, omit_defaults=True):
    """Also an Epidemic card, which takes its medicine in the same way."""

    number: int
    card: str
    pile: str
    """Where the card goes back to."""
    condition: int = 0
    bed: str = ""
    """Empty in admission and for an outpatient. An epidemic has its ward's letter."""
    diagnoses: tuple[str, ...] = ()
    examined: tuple[str, ...] = ()
    """The signs that have had their exam."""
    given: tuple[str, ...] = ()
    operated: tuple[str, ...] = ()
    """Given in an operating room."""
    marked_by: int | None = None
    tokens: dict[str, tuple[str, ...]] = {}
    """What the expansions have put in the bed."""

    @property
    def ward(self) -> str:
        return self.bed[:1] if self.bed[:1] in WARDS else ""

    def has(self, name: str) -> tuple[str, ...]:
        return self.tokens.get(name, ())


class Task(Struct, frozen=True):
    """An open puzzle, as the team sees it."""

    verb: str
    patient: int
    pile: str = ""
    """Of the card that it has set aside."""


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
    """For the "minute" or the "round"."""
    task: Task | None = None
    tray: Tray | None = None
    cut_short_by: int | None = None
    """Who took the last placement that was open to them."""


class Verdict(Struct, frozen=True, omit_defaults=True):
    """One line of an evaluation."""

    subject: str
    words: str
    reputation: int = 0
    points: int = 0
    rule: str = ""


class Puzzle(Struct, frozen=True):
    """What its picture shows, and no more."""

    kind: str
    card: tuple[str, ...]
    tiles: tuple[str, ...]
    entered: tuple[str, ...] = ()
    tries: int = 0


class Desk(Struct):
    """A player's open puzzle."""

    puzzle: Puzzle
    card: Deck
    hidden: Deck
    """What lies face down under the tiles."""


class Position(Struct, kw_only=True):
    box: Box
    options: dict[str, str]
    medics: list[Medic]
    points: int
    piles: dict[str, int]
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
    """Hospitalized Patients."""
    numbered: int = 0
    research: str = ""
    report: tuple[Verdict, ...] = ()
    news: tuple[int, ...] = ()
    """The patients on whom something was done this minute, or in the last if this one has just begun."""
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
    def last_round(self) -> bool:
        return self.round == self.box.numbers.rounds.value

    @property
    def reputation(self) -> int:
        return sum(self.earned.values())

    def card(self, patient: Patient) -> Card:
        return self.box.cards[patient.card]

    def find(self, number: int) -> Patient:
        return self.patients.get(number) or self.epidemics[number]

    def change(self, number: int, **changes: Any) -> Patient:
        among = self.patients if number in self.patients else self.epidemics
        among[number] = replace(among[number], **changes)
        return among[number]

    def keep(self, number: int, name: str, *tokens: str) -> None:
        self.change(number, tokens=self.patients[number].tokens | {name: tokens})

    def free_beds(self, beds: list[str]) -> list[str]:
        taken = [patient.bed for patient in self.patients.values()]
        return [bed for bed in beds if bed not in taken]

    def earn(self, source: str, reputation: int) -> int:
        if reputation:
            self.earned[source] = self.earned.get(source, 0) + reputation
        return reputation

    def lose_points(self, points: int) -> None:
        self.points = max(0, self.points - points)
        self.over = self.over or not self.points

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
    """By seat."""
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
