"""The named points at which an expansion module changes the base game. Each does nothing until it is overridden."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from engine import Event, Option
from games.clinic.box import Box
from games.clinic.pieces import Person, Role
from games.clinic.state import Clinic, Position, State

Lines = list[tuple[str, int]]


class Offer(NamedTuple):
    """One of a module's own moves. `play` changes the position that the offer was made for."""

    notation: str
    label: str
    play: Callable[[], list[Event]]
    detail: str = ""
    place: str = ""
    """For the picture to mark."""


class Question(NamedTuple):
    prompt: str
    rule: str
    offers: list[Offer]
    """The proposal first. With none, the question is dropped."""


class Expansion:
    option: Option
    rules: tuple[str, ...] = ()
    """The names that its events give to its rules. The sweep fails if one never fires."""
    modules: tuple[str, ...] = ()
    """Kinds of module that it adds. A treatment room allows one of each beyond the limit."""
    bonus_tiles: tuple[str, ...] = ()

    def about(self, box: Box) -> str:
        """Its rules, for looking up."""
        raise NotImplementedError

    # Decisions

    def question(self, position: Position, seat: int, ask: str) -> Question | None:
        """For the first of a clinic's `asks`, which comes before anything else. None if it is another module's."""
        return None

    def extras(self, position: Position, seat: int) -> list[Question]:
        """What the player may do beside the base game's moves."""
        return []

    # Moments

    def set_up(self, state: State) -> None:
        """After the base game is laid out."""

    def laid_out(self, state: State, seat: int) -> None:
        """A player's first modules are in place."""

    def bonus_taken(self, state: State, seat: int, tile: str) -> None:
        """One of its own `bonus_tiles`."""

    def round_begins(self, state: State) -> None:
        """Before the first choice."""

    def built(self, state: State, seat: int, piece: str, place: str) -> None:
        """Any component, bought or free."""

    def parked(self, state: State, seat: int, place: str) -> list[Event]:
        return []

    def before_walking(self, state: State, seat: int) -> list[Event]:
        return []

    def after_walking(self, state: State, seat: int) -> list[Event]:
        return []

    def admin(self, state: State) -> None:
        """After the base game's."""

    # Rules of the clinic

    def room_needs(self, position: Position, clinic: Clinic, room: str) -> list[str]:
        """What else a treatment room lacks, to be functional."""
        return []

    def parking_cost(self, position: Position, clinic: Clinic, place: str) -> int:
        """Weighs on the proposal, before what the car would block."""
        return 0

    def may_lift(self, position: Position, clinic: Clinic, car: str) -> bool:
        """Whether a new or upgraded lot lets this car be moved."""
        return True

    def closed_to(self, clinic: Clinic, person: Person) -> list[str]:
        """Modules that this person's routes go round."""
        return []

    def open_to(self, clinic: Clinic, person: Person) -> list[str]:
        """Ground that this person may walk on."""
        return []

    def limits(self, clinic: Clinic) -> Mapping[tuple[str, Role], int]:
        """How many of a role a place holds, where that is not as usual."""
        return {}

    def may_stop(self, clinic: Clinic, person: Person, place: str) -> bool:
        return True

    def spoils(self, position: Position, clinic: Clinic, doctor: Person, room: str) -> bool:
        """Whether Suggest should not count on this doctor curing anyone there."""
        return False

    # Money and the score

    def room_fee(self, position: Position, clinic: Clinic, room: str) -> int:
        """Added to each fee in a treatment room."""
        return 0

    def statement(self, position: Position, clinic: Clinic) -> Lines:
        """Income, or expenses as negative amounts."""
        return []

    def popularity_surcharge(self, position: Position, clinic: Clinic) -> int:
        return 0

    def final_score(self, position: Position, clinic: Clinic) -> Lines:
        return []

    def may_win(self, clinic: Clinic) -> bool:
        return True

    # Showing it

    def notes(self, position: Position, clinic: Clinic) -> list[str]:
        """For the text form."""
        return []

    def forecast(self, position: Position, clinic: Clinic) -> list[str]:
        """For the panel: what will follow if the walks end with everyone where they are in this clinic."""
        return []

    def pieces(self, position: Position, clinic: Clinic) -> Mapping[str, int]:
        """What a clinic has had from the supply, for the census."""
        return {}


EXPANSIONS: list[Expansion] = []
"""Filled by `games.clinic.extension`, so that the base game need not import any module."""


def in_play(position: Position) -> list[Expansion]:
    return [one for one in EXPANSIONS if position.options.get(one.option.name) == "on"]
