"""The hooks by which an expansion changes the base game. Each does nothing until it is overridden.

The least that an expansion needs is an `option`, `about`, and one hook.
"""

from collections.abc import Callable, Mapping, Sequence
from importlib.resources import files
from typing import NamedTuple, cast

from engine import Event, Goal, Option, Progress
from engine.lessons import Lesson, read_lesson
from engine.saving import Saved
from games.clinic.box import Box, Section
from games.clinic.offers import Offer, Question
from games.clinic.pieces import Person, Role
from games.clinic.players.advisor import Advisor
from games.clinic.state import Clinic, ExpansionState, Position, State

__all__ = ["Expansion", "JudgedGoal", "Lines", "Offer", "Question", "expansions_in", "in_play", "lesson_in"]

Lines = list[tuple[str, int]]
"""Each line of a statement or a score sheet has a label and an amount."""


class JudgedGoal(NamedTuple):
    """A solitaire goal that the game can judge. Choosing it switches on the options that it `needs`."""

    goal: Goal
    progress: Callable[[Position, Clinic], Progress]


class Expansion:
    option: Option
    """This option switches the expansion on."""
    numbers_type: type[Section] = Section
    """Its fields are the expansion's keys in the `[extension]` table. Read them with `box.numbers_of`.

    Give a new key a default, because a table in play keeps the components that it began with.
    """
    state_type: type[ExpansionState] | None = None
    """The expansion keeps one of these for each clinic. Use `clinic.state_of` and `clinic.update`."""
    advisor: Advisor = Advisor()
    """The computer players ask this how to play with the expansion."""
    lesson: Lesson | None = None
    """It teaches the expansion in two to five steps. Read it with `lesson_in`."""
    goals: tuple[JudgedGoal, ...] = ()
    rules: tuple[str, ...] = ()
    """Its events name these rules. The sweep fails if one never fires."""
    modules: tuple[str, ...] = ()
    """It adds these kinds of module. A treatment room allows one of each beyond a Build's limit."""
    bonus_tiles: tuple[str, ...] = ()
    asks_as_round_begins: bool = False
    """Its `round_begins` puts a question, so a quick draft leaves the round's first choice until after that."""

    def about(self, box: Box) -> str:
        """Return its rules, as a topic that players can look up."""
        raise NotImplementedError

    # Decisions

    def question(self, position: Position, seat: int, ask: str) -> Question | None:
        """Return the question for the first of a clinic's `asks`, or None if it is another expansion's."""
        return None

    def extras(self, position: Position, seat: int) -> list[Question]:
        """Return what the player may do beside the base game's moves."""
        return []

    # Moments

    def set_up(self, state: State) -> None:
        """Act after the base game is laid out."""

    def laid_out(self, state: State, seat: int) -> None:
        """Act once a player's first modules are in place."""

    def bonus_taken(self, state: State, seat: int, tile: str) -> None:
        """Give the player one of the expansion's own `bonus_tiles`."""

    def round_begins(self, state: State) -> None:
        """Act before the round's first choice of action."""

    def built(self, state: State, seat: int, piece: str, place: str) -> None:
        """Act after any component is built, whether it was bought or free."""

    def parked(self, state: State, seat: int, place: str) -> list[Event]:
        return []

    def before_walking(self, state: State, seat: int) -> list[Event]:
        """Act as Move begins. Whatever must wait for another expansion's questions is put among the `asks`."""
        return []

    def after_walking(self, state: State, seat: int) -> list[Event]:
        return []

    def after_care(self, state: State, seat: int) -> None:
        """Act once the cured have left their rooms, and before the statement."""

    def admin(self, state: State) -> None:
        """Act after the base game's Admin."""

    # Rules of the clinic

    def room_needs(self, position: Position, clinic: Clinic, room: str) -> list[str]:
        """Return what else a treatment room lacks to be functional."""
        return []

    def parking_cost(self, position: Position, clinic: Clinic, place: str) -> int:
        """Return how bad a place is for a car. The proposal weighs this before what the car would block."""
        return 0

    def may_lift(self, position: Position, clinic: Clinic, car: str) -> bool:
        """Say whether a new or upgraded lot lets this car be moved."""
        return True

    def closed_to(self, clinic: Clinic, person: Person) -> list[str]:
        """Return the modules that this person's routes go round."""
        return []

    def open_to(self, clinic: Clinic, person: Person) -> list[str]:
        """Return the ground that this person may walk on."""
        return []

    def limits(self, clinic: Clinic) -> Mapping[tuple[str, Role], int]:
        """Return how many of a role a place holds, where that is not as usual."""
        return {}

    def may_stop(self, clinic: Clinic, person: Person, place: str) -> bool:
        return True

    def spoils(self, position: Position, clinic: Clinic, doctor: Person, room: str) -> bool:
        """Say whether Suggest should not count on this doctor curing anyone there."""
        return False

    # Money and the score

    def room_fee(self, position: Position, clinic: Clinic, room: str) -> int:
        """Return what is added to each fee in a treatment room."""
        return 0

    def statement(self, position: Position, clinic: Clinic) -> Lines:
        """Return this round's income, and its expenses as negative amounts."""
        return []

    def popularity_surcharge(self, position: Position, clinic: Clinic) -> int:
        return 0

    def final_score(self, position: Position, clinic: Clinic) -> Lines:
        return []

    def may_win(self, clinic: Clinic) -> bool:
        return True

    # Showing it

    def notes(self, position: Position, clinic: Clinic) -> list[str]:
        """Return lines for the text form of the ground floor's picture."""
        return []

    def parking_note(self, position: Position, clinic: Clinic, place: str, new_cars: int) -> str:
        """Say in a few words what parking here brings. A Hire or an Admit has brought `new_cars`, or else that is 0."""
        return ""

    def liftable_words(self) -> str:
        """Say which cars a new or upgraded lot lets the player move, if `may_lift` does not allow them all."""
        return ""

    def module_purpose(self, piece: str) -> str:
        """Say in a few words, for the Build menu, what one of the expansion's own `modules` is for."""
        return ""

    def forecast(self, position: Position, clinic: Clinic) -> list[str]:
        """Return lines for the panel, on what will follow if the walks end with everyone where they are."""
        return []

    def pieces(self, position: Position, clinic: Clinic) -> Mapping[str, int]:
        """Return what a clinic has had from the supply, for the census."""
        return {}

    # Old saves

    def from_version_1(self, places: dict[str, list[str]], counts: dict[str, int]) -> Mapping[str, object]:
        """Take the expansion's entries out of a clinic that rules version 1 saved, and return its state's fields."""
        return {}

    def from_version_2(self, saved: Saved) -> None:
        """Change, in place, a position that rules version 2 saved with this expansion in play."""


def lesson_in(package: str) -> Lesson:
    """Read the `lesson.toml` in a package's folder."""
    return read_lesson(files(package).joinpath("lesson.toml").read_text("utf-8"))


def expansions_in(box: Box) -> Sequence[Expansion]:
    """Return every expansion that the game was handed, in the order in which they act."""
    return cast("Sequence[Expansion]", box.expansions)


def in_play(position: Position) -> list[Expansion]:
    options = position.options
    if "on" not in options.values():
        return []
    return [expansion for expansion in expansions_in(position.box) if options.get(expansion.option.name) == "on"]
