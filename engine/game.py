"""The contract between a game and everything that hosts it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from engine.choices import Habit, Plan, Step
from engine.components import Components
from engine.editions import Edition
from engine.events import Event
from engine.lessons import Lesson
from engine.options import Option
from engine.players import Decision
from engine.round_reports import Rank, RoundReport

State = TypeVar("State")
View = TypeVar("View")
Move = TypeVar("Move")


class Progress(Struct, frozen=True):
    """How far a game has come towards a solitaire goal."""

    words: str
    met: bool
    out_of_reach: bool
    closeness: float = 0.0
    """It runs from 0 to 1, and ranks attempts at one goal."""


class Result(Struct, frozen=True):
    scores: list[int]
    winners: list[int]
    lines: list[list[tuple[str, int]]]
    """Where each seat's points came from. A seat's lines add up to its score."""
    remark: str = ""
    """A tie-break or a rank."""
    goals: dict[str, bool] = {}
    """Whether each solitaire goal that was attempted or achieved counts as met."""
    difficulty: str = ""
    team: bool = False
    """All win or lose together, with one score."""
    medals: tuple[Rank, ...] = ()
    """A solo player or a team could earn these at this table, lowest first."""
    medal: str = ""
    """The name of the highest that was earned, if any. A game may ask for more than the medal's score."""
    progress: dict[str, Progress] = {}
    """How close the game came to each of `goals`."""

    @property
    def next_medal(self) -> Rank | None:
        """The medal above the one that was earned, or the lowest if none was."""
        names = [medal.name for medal in self.medals]
        above = self.medals[names.index(self.medal) + 1 :] if self.medal in names else self.medals
        return above[0] if above else None


class Scoreboard(Struct, frozen=True):
    """The scores as they would be if the game ended now."""

    scores: tuple[int, ...]
    target: int | None = None
    """A solo player or a team needs this score to win."""
    unit: str = "points"
    team: bool = False
    remark: str = ""
    """A few words on anything else that decides the game."""


class Goal(Struct, frozen=True):
    """A solitaire goal."""

    key: str
    group: str
    title: str
    needs: tuple[str, ...] = ()
    """The switches that put it in play. A printed goal with none can only be self-reported."""
    ours: bool = False
    """We made it up, and no box prints it."""
    about: str = ""
    """A sentence on how to meet it."""
    settings: tuple[tuple[str, str], ...] = ()
    """The other options that it sets, each with its value."""

    @property
    def judged(self) -> bool:
        """Tell whether the game judges it. If so, a solo game with the option `goal` set to its key attempts it."""
        return self.ours or bool(self.needs)


class Topic(Struct, frozen=True):
    """An entry that a player can look up."""

    title: str
    kind: str
    text: str


class Comparison(Struct, frozen=True):
    cost: float
    """The hard player's move is worth this much more than the one played."""
    why: str


class Foresight(Struct, Generic[State], frozen=True):
    """A position in which a seat can play a coming turn ahead of time."""

    state: State
    condition: str = ""
    """This says when a further wish would be needed: "If the garden is gone"."""


class PuzzleRecipe(Struct, frozen=True):
    """How a daily puzzle is cut from a solo game. It is the last round, in which nothing is worth saving for later."""

    rounds: int
    """A whole game has this many rounds."""
    lead: int
    """A position qualifies if the hard player scores at least this much more than the easy one."""
    options: Mapping[str, str] = {}
    redeals: int = 0
    """Where luck weighs much, the hard player must also lead when the hidden cards are dealt afresh this many times."""
    needless_verbs: tuple[str, ...] = ()
    """The hard player makes these moves for the sake of later rounds, so the line does without them if it can."""


class Game(Protocol[State, View, Move]):
    key: str
    title: str
    blurb: str
    seats: range
    options: tuple[Option, ...]
    goals: tuple[Goal, ...] = ()
    medals: tuple[str, ...] = ()
    """The names of the medals, lowest first. A game with the option `difficulty` has one for each of its values."""
    editions: tuple[Edition, ...] = ()
    """Play logs know the game by these. The edition that is hosted comes first."""
    lessons: tuple[Lesson, ...] = ()
    """The base game's lesson comes first, and then one for each expansion."""
    first_game: Mapping[str, str] = {}
    """These options are recommended to a newcomer."""
    quick_days: Mapping[int, int] = {}
    """A quick draft usually takes this many days, by its number of players, if each looks twice a day."""
    classic_days: Mapping[int, int] = {}
    """The classic way takes this many."""
    cooperative: bool = False
    """The players win or lose together, so a club has a board of best teams for it in place of ratings."""
    people_first: bool = False
    """Computer players wait until no person is waited on."""
    has_drafts: bool = False
    """Players pick in turn and can plan those picks, so a lobby offers the quick draft."""
    daily_puzzle: PuzzleRecipe | None = None
    """With a recipe, the game takes its turn in the daily challenge. It needs `decide` and `rounds_played`."""
    habits: tuple[Habit, ...]
    components: Components
    components_text: str
    """The shipped file, with its comments."""
    rules_version: int
    """It goes up by one whenever a saved state needs an upgrade."""

    def start(
        self, seats: int, options: Mapping[str, str] | None = None, seed: int = 0, components: Components | None = None
    ) -> State:
        """Return a game that has run up to its first real decision. Raises `BadSetup`."""

    def waiting_on(self, state: State) -> list[int]:
        """Return the seats that may act now. There are none only at the end."""

    def moves(self, state: State, seat: int) -> Sequence[Move]: ...

    def parse(self, state: State, seat: int, text: str) -> Move:
        """Read `str(move)`, or something near it. Raises `IllegalMove`."""

    def apply(self, state: State, seat: int, move: Move) -> list[Event]:
        """Play the move and all that it forces, or raise `IllegalMove` and change nothing."""

    def result(self, state: State) -> Result | None: ...

    def view(self, state: State, seat: int | None = None) -> View:
        """Return what that seat, or a spectator, may know. Later moves do not change it."""

    def dump(self, state: State) -> bytes:
        """Save the state, with the rules version that wrote it."""

    def load(self, data: bytes, components: Components | None = None) -> State:
        """Read a state that this rules version or any earlier one saved."""

    def dump_view(self, view: View) -> bytes:
        """Save the view as JSON. Exports hold views, so that they can be shown without any secret."""

    def load_view(self, data: bytes, components: Components | None = None) -> View: ...

    def copy(self, state: State) -> State: ...

    def imagine(self, view: View, seed: int) -> State:
        """Return a state that fits the view, with secrets and chance drawn afresh."""

    def phase(self, state: State) -> str:
        """Return a key that changes when a phase closes."""

    def exposed(self, state: State) -> int:
        """Return a count that grows whenever anything is rolled or revealed."""

    def is_secret(self, move: Move) -> bool:
        """Tell whether only its player may see the move in the log."""

    def is_aside(self, move: Move) -> bool:
        """Tell whether the move is a note to teammates, which the panel offers and `moves` never lists."""
        return False

    def census(self, state: State) -> Mapping[str, int]:
        """Count the pieces that never enter or leave the game, wherever they are."""

    def headline(self, view: View) -> str:
        """Say where the game stands, in a few words."""

    def scoreboard(self, view: View) -> Scoreboard | None:
        """Return the scores as they would be if the game ended now, if the game can tell."""
        return None

    def daily_view(self, view: View, target: int) -> View:
        """Return the view as a daily puzzle shows it: with no target but this score, and no news of earlier rounds."""
        return view

    def rounds_played(self, view: View) -> int:
        """Return how many rounds have ended. A game that ends in the middle of a round has played that round."""
        return 0

    def round_report(self, before: View, after: View) -> RoundReport | None:
        """Say what mattered in a round, from the spectator's views at its start and its end, if the game can tell."""
        return None

    def explain(self, view: View, path: str = "") -> Sequence[Topic]:
        """Explain the panel's step at this path to a newcomer, and then each thing that is on it."""
        return ()

    def choices(self, view: View, path: str = "") -> Step:
        """Return the panel's step for the view's seat. An unknown path gives the first step."""

    def prompt(self, view: View) -> str:
        """Return the first step's prompt, for a ping or an inbox. A game whose steps are slow finds it by itself."""
        return self.choices(view).prompt

    def plans(self, view: View) -> Sequence[Plan]:
        """List the seat's decisions that can be planned, soonest first. Each stays listed until it is made."""

    def plan_step(self, view: View, plan: Plan) -> Step | None:
        """Lay out all of a plan's choices with what each would do, or return None to show the plan as it is listed.

        Only a card that is being drawn asks for this, so it may take longer than `plans`.
        """
        return None

    def explain_plan(self, view: View, plan: Plan) -> Sequence[Topic]:
        """Explain a plan's decision to a newcomer, as `explain` does when its turn has come."""
        return ()

    def foresee(self, view: View, key: str, earlier: Sequence[Sequence[str]] = ()) -> Foresight[State] | None:
        """Return the position in which a stepwise plan falls due, as far as the view can tell.

        `earlier` has the moves of the wishes made so far, and the position is one in which they have failed. Return
        None if no further wish can matter.
        """
        return None

    def apply_alone(self, state: State, seat: int, move: Move) -> list[Event]:
        """Play a move of a stepwise plan, and what it forces on that seat. Nobody else moves, and no phase closes."""
        return self.apply(state, seat, move)

    def by_habit(self, view: View, habits: Mapping[str, str]) -> Move | None:
        """Return the move that the seat's standing preferences make now, if any."""

    def decide(self, view: View, level: str, seed: int, notes: str = "") -> Decision:
        """Choose a computer's move for a seat that is waited on. The same arguments give the same answer."""
        raise NotImplementedError

    def estimate(self, view: View, move: Move, seed: int) -> float | None:
        """Estimate the seat's final score if it plays this move and then plays well, or return None if it cannot.

        A review uses only the difference between two moves from one view, so what both share may be left out.
        """
        return None

    def compare(self, view: View, played: Move, advised: Move, later: Iterable[View], seed: int) -> Comparison | None:
        """Weigh a move against the hard player's, or return None to leave a review to `estimate` and the hint's reason.

        `later` has the seat's views at its next moves. They may only show that the move was better than it looks.
        """
        return None

    def searches_long(self, position: State | View, seat: int | None) -> bool:
        """Tell whether this seat's panel, or its move, may need a search of over some 30 ms."""
        return False

    def may_hint(self, view: View) -> bool:
        """Tell whether a hint may be given. It may not where solving a puzzle is the player's own task."""
        return True

    def topics(self, components: Components | None = None) -> Sequence[Topic]:
        """Return the rules, for looking up. The first is an overview."""


# Where games of different types meet, as at a table, their own types are not known.
AnyState = Any
AnyView = Any
AnyMove = Any
AnyGame = Game[AnyState, AnyView, AnyMove]
