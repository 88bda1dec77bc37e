"""The named points at which an expansion module changes the base game. Each does nothing until it is overridden."""

from collections.abc import Sequence

from engine import Event, Option
from games.clinic.moves import Move
from games.clinic.pieces import Person
from games.clinic.state import Clinic, Position, State

Lines = list[tuple[str, int]]


class Expansion:
    option: Option

    def set_up(self, state: State) -> None:
        """After the base game is laid out."""

    def round_begins(self, state: State) -> list[Event]:
        return []

    def moves(self, position: Position, seat: int) -> Sequence[Move]:
        """Beside the base game's, for the player's task."""
        return ()

    def play(self, state: State, seat: int, move: Move) -> list[Event] | None:
        """None for a move that is not this module's."""
        return None

    def built(self, state: State, seat: int, piece: str, place: str) -> list[Event]:
        return []

    def room_works(self, position: Position, clinic: Clinic, room: str) -> bool:
        """A further condition for a treatment room to be functional."""
        return True

    def parked(self, state: State, seat: int, place: str) -> list[Event]:
        return []

    def parking_cost(self, position: Position, clinic: Clinic, place: str) -> int:
        """Weighs on the proposal, before what the car would block."""
        return 0

    def may_lift(self, position: Position, clinic: Clinic, car: str) -> bool:
        """Whether a new or upgraded lot lets this car be moved."""
        return True

    def before_walking(self, state: State, seat: int) -> list[Event]:
        return []

    def closed_to(self, position: Position, clinic: Clinic, person: Person) -> frozenset[str]:
        """Modules that this person's routes go round."""
        return frozenset()

    def after_walking(self, state: State, seat: int) -> list[Event]:
        return []

    def room_fee(self, position: Position, clinic: Clinic, room: str) -> int:
        """Added to each fee in a treatment room."""
        return 0

    def statement(self, position: Position, clinic: Clinic) -> Lines:
        """Income, or expenses as negative amounts."""
        return []

    def popularity_surcharge(self, position: Position, clinic: Clinic) -> int:
        return 0

    def admin(self, state: State) -> list[Event]:
        return []

    def final_score(self, position: Position, clinic: Clinic) -> Lines:
        return []

    def may_win(self, position: Position, clinic: Clinic) -> bool:
        return True


EXPANSIONS: list[Expansion] = []


def in_play(position: Position) -> list[Expansion]:
    return [one for one in EXPANSIONS if position.options.get(one.option.name) == "on"]
