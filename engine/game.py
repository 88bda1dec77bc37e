"""The contract between a game and everything that hosts it."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol, TypeVar

from msgspec import Struct

from engine.choices import Habit, Plan, Step
from engine.components import Components
from engine.events import Event
from engine.options import Option
from engine.players import Decision

State = TypeVar("State")
View = TypeVar("View")
Move = TypeVar("Move")


class Result(Struct, frozen=True):
    scores: list[int]
    winners: list[int]
    lines: list[list[tuple[str, int]]]
    """By seat: where the points came from. Each seat's lines add up to its score."""
    remark: str = ""
    """A tie-break or a rank."""
    goals: dict[str, bool] = {}
    """Solo: whether each goal that was attempted or achieved counts as met."""
    difficulty: str = ""
    team: bool = False
    """All win or lose together, with one score."""


class Goal(Struct, frozen=True):
    """A solitaire goal."""

    key: str
    group: str
    title: str
    needs: tuple[str, ...] = ()
    """The options that put it in play. With none the game cannot judge it, and it can only be self-reported."""


class Progress(Struct, frozen=True):
    words: str
    met: bool
    out_of_reach: bool


class Topic(Struct, frozen=True):
    """An entry that a player can look up."""

    title: str
    kind: str
    text: str


class Game(Protocol[State, View, Move]):
    key: str
    title: str
    blurb: str
    seats: range
    options: tuple[Option, ...]
    goals: tuple[Goal, ...] = ()
    people_first: bool = False
    """Computer players wait until no person is waited on."""
    habits: tuple[Habit, ...]
    components: Components
    components_text: str
    """The shipped file, with its comments."""
    rules_version: int

    def start(
        self, seats: int, options: Mapping[str, str] | None = None, seed: int = 0, components: Components | None = None
    ) -> State:
        """A game that has run up to its first real decision. Raises `BadSetup`."""

    def waiting_on(self, state: State) -> list[int]:
        """The seats that may act now. Empty only at the end."""

    def moves(self, state: State, seat: int) -> Sequence[Move]: ...

    def parse(self, state: State, seat: int, text: str) -> Move:
        """Read `str(move)`, or something near it. Raises `IllegalMove`."""

    def apply(self, state: State, seat: int, move: Move) -> list[Event]:
        """Play the move and all that it forces, or raise `IllegalMove` and change nothing."""

    def result(self, state: State) -> Result | None: ...

    def view(self, state: State, seat: int | None = None) -> View:
        """What that seat, or a spectator, may know. Later moves do not change it."""

    def dump(self, state: State) -> bytes: ...

    def load(self, data: bytes, components: Components | None = None) -> State: ...

    def dump_view(self, view: View) -> bytes:
        """JSON. Exports hold views, so that they can be shown without any secret."""

    def load_view(self, data: bytes, components: Components | None = None) -> View: ...

    def copy(self, state: State) -> State: ...

    def imagine(self, view: View, seed: int) -> State:
        """A state that fits the view, with secrets and chance drawn afresh."""

    def phase(self, state: State) -> str:
        """A key that changes when a phase closes."""

    def exposed(self, state: State) -> int:
        """Grows whenever anything is rolled or revealed."""

    def is_secret(self, move: Move) -> bool:
        """Whether only its player may see the move in the log."""

    def is_aside(self, move: Move) -> bool:
        """A mark or the like: the panel may offer it at any time, and `moves` never lists it."""
        return False

    def census(self, state: State) -> Mapping[str, int]:
        """The pieces that never enter or leave the game, counted wherever they are."""

    def headline(self, view: View) -> str:
        """Where the game stands, in a few words."""

    def choices(self, view: View, path: str = "") -> Step:
        """The panel's step for the view's seat. An unknown path gives the first step."""

    def plans(self, view: View) -> Sequence[Plan]:
        """The seat's decisions that can be planned, soonest first. One stays listed until it has been made."""

    def by_habit(self, view: View, habits: Mapping[str, str]) -> Move | None:
        """The move that the seat's standing preferences make now, if any."""

    def decide(self, view: View, level: str, seed: int, notes: str = "") -> Decision:
        """A computer player's next move, for a seat that is waited on. The same arguments give the same answer."""
        raise NotImplementedError

    def may_hint(self, view: View) -> bool:
        """False where solving it is the player's own task."""
        return True

    def topics(self, components: Components | None = None) -> Sequence[Topic]:
        """The rules, for looking up. The first is an overview."""


AnyGame = Game[Any, Any, Any]
