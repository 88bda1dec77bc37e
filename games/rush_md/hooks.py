"""What an action is, and the hooks through which an expansion changes the base game."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from engine import Event, Goal, Option, Progress
from engine.lessons import Lesson
from engine.notation import expect_end
from engine.options import SWITCH
from engine.saving import Saved
from games.rush_md.box import Box, Fields
from games.rush_md.moves import Move
from games.rush_md.state import Chart, Patient, Position, State, Verdict
from games.rush_md.work import NO_WORK, Work


class Staff(Enum):
    NURSE = auto()
    DOCTOR = auto()
    EITHER = auto()


class Way(NamedTuple):
    """One way to answer a question."""

    move: Move
    label: str
    effect: str


class Question(NamedTuple):
    """A choice that the team must make in the middle of an evaluation."""

    prompt: str
    ways: list[Way]
    """The most advisable comes first, and computer players take it."""
    patients: list[Patient]
    """Those whom it is about."""


class Action:
    """A place for an hourglass. `rules.placing` checks that the hourglass, the slot and the placement are free."""

    key: str
    title: str
    slot: str
    staff = Staff.DOCTOR
    placements = 1
    on_a_patient = True
    purpose = ""
    """What it does for a patient, in about three words, as in "allows care"."""
    advice = "Finish the patients that you have, because only those who lack nothing go home and score"
    """Why a hint recommends it, in words that hold for any patient."""

    def about(self, box: Box) -> str:
        """Return the action's rule, for looking up."""
        raise NotImplementedError

    def suits(self, position: Position, patient: Patient) -> bool:
        """Return whether the patient is due for this action at all."""
        raise NotImplementedError

    def examines(self, patient: Patient, sign: str) -> bool:
        return False

    def candidates(self, position: Position) -> Iterable[Move]:
        """Return the moves that may be legal. `why_not` has the last word."""
        patients = position.patients.values()
        return (Move(self.key, patient.number) for patient in patients if self.suits(position, patient))

    def slot_for(self, position: Position, move: Move) -> str:
        return self.slot

    def staff_for(self, position: Position, move: Move) -> Staff:
        return self.staff

    def why_not(self, position: Position, move: Move) -> str:
        """Return the reason to refuse a move whose patient is due for it, or nothing if there is none."""
        return ""

    def play(self, state: State, seat: int, move: Move) -> list[Event]:
        raise NotImplementedError

    def read(self, words: list[str]) -> tuple[str, ...]:
        """Read the words that are typed after the patient."""
        expect_end(words)
        return ()

    def filled_in(self, position: Position, move: Move) -> Move:
        """Return a typed move with the words that the player may leave out."""
        return move

    def label(self, position: Position, move: Move) -> str:
        """Return the move's name on the panel."""
        return self.title

    def effect(self, position: Position, move: Move) -> str:
        """Return what the panel says under the move's name."""
        return ""


GoalPart = Callable[[Position], Progress]


class JudgedGoal(NamedTuple):
    """A solitaire goal, with the counts that must all hold when the game ends."""

    place: int
    """Goals are listed by this, from the easiest."""
    goal: Goal
    parts: tuple[GoalPart, ...]


class Expansion:
    """An expansion sets `title` and answers `is_on` and `about`. Every other hook does nothing until overridden."""

    title: str
    options: tuple[Option, ...] = ()
    """The table options that it adds."""
    rules: tuple[str, ...] = ()
    """The names that its events give to its rules. The sweep fails if one never fires."""
    objectives = ""
    """The name of its own Objective cards, which replace the base game's."""
    beds: tuple[str, ...] = ()
    """The beds of its own unit."""
    chart_type: type[Chart] | None = None
    """What it keeps with each patient."""
    goals: tuple[JudgedGoal, ...] = ()
    """Its solitaire goals. Each must put it in play."""

    # What it adds to the components file

    number_fields: type[Fields] = Fields
    card_fields: type[Fields] = Fields
    signs: tuple[str, ...] = ()
    slots: tuple[str, ...] = ()

    def check_cards(self, box: Box) -> None:
        """Raise `BadSetup` for a card that fits the schema but cannot be played."""

    # Setup

    def is_on(self, options: Mapping[str, str]) -> bool:
        raise NotImplementedError

    def fullest_options(self) -> Mapping[str, str]:
        """Return the values of its options that put all its actions and decks in play."""
        return {option.name: "on" if option.values == SWITCH else option.default for option in self.options}

    def actions(self, options: Mapping[str, str]) -> Iterable[Action]:
        return ()

    def decks(self, options: Mapping[str, str]) -> Mapping[str, str]:
        """Return each deck that it brings, with the pile that the deck is shuffled into."""
        return {}

    def replaced_exams(self, options: Mapping[str, str]) -> Iterable[str]:
        """Return the keys of the base game's exams that it takes out of play, along with their decks."""
        return ()

    # Play

    def bars_from_ward(self, patient: Patient) -> bool:
        """Return whether Hospitalize must refuse this patient."""
        return False

    def missing(self, position: Position, patient: Patient) -> list[str]:
        """Return what the patient needs beyond exams and items, in a few words each."""
        return []

    def toll(self, position: Position, patient: Patient, verb: str) -> Verdict | None:
        """Return what an action on the patient costs at once."""
        return None

    # Evaluation

    def protects(self, patient: Patient) -> bool:
        """Return whether the patient is spared this round's Medical Error."""
        return False

    def checks(self, state: State) -> Iterator[Verdict]:
        """Make its checks, before the patients are evaluated."""
        return iter(())

    def question(self, position: Position) -> Question | None:
        """Return what the team must choose after the discharges. It is asked again until nothing is left to choose."""
        return None

    def settle(self, state: State, move: Move) -> Iterator[Verdict]:
        """Play the move of one of its question's ways."""
        return iter(())

    def after_discharges(self, state: State) -> Iterator[Verdict]:
        return iter(())

    # What players read

    lesson: Lesson | None = None
    example_moves: tuple[str, ...] = ()
    """One for each verb that it adds, for the topic on typing moves."""
    protection = ""
    """What a patient whom it protects holds, for the topic on epidemics."""

    def about(self, box: Box) -> str:
        """Return its rules, for looking up."""
        raise NotImplementedError

    def caution(self, position: Position, patient: Patient, verb: str) -> str:
        """Return a warning of what an action on the patient will cost later."""
        return ""

    def foresees(self, position: Position, patient: Patient) -> Verdict | None:
        """Return what its checks would cost now, as far as the team can know."""
        return None

    def notes(self, position: Position, patient: Patient) -> list[str]:
        """Return what it has put in the patient's bed, in a few words each."""
        return []

    # Advice to computer players

    def urgent_work(self, position: Position, patient: Patient) -> Work:
        """Return the work that keeps the patient alive this round, even if there is no time to finish them."""
        return NO_WORK

    def further_work(self, position: Position, patient: Patient) -> Work:
        """Return any other work that it requires before a discharge, apart from exams and items."""
        return NO_WORK

    # Keeping track of components and saves

    def cards_of(self, patient: Patient) -> Iterable[str]:
        """Return the face-up cards that it keeps with the patient. Each goes back under its own deck."""
        return ()

    def face_down_pile(self, patient: Patient) -> str:
        """Return the pile from which it put a card face down under the patient's, if it did."""
        return ""

    def census(self, position: Position) -> Mapping[str, int]:
        """Count its own pieces. Each count stays the same for the whole game."""
        return {}

    def chart_from_tokens(self, tokens: Mapping[str, list[str]]) -> Saved:
        """Return its chart as rules version 2 saves it, from the tokens that version 1 saved with a patient."""
        return {}


def fullest_options(parts: Iterable[Expansion]) -> dict[str, str]:
    """Return the options that put every action and deck of these parts of the game in play."""
    options: dict[str, str] = {}
    for part in parts:
        options.update(part.fullest_options())
    return options
