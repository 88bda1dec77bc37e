"""Rush M.D. under the engine contract."""

from collections.abc import Mapping, Sequence
from copy import copy

from engine import Chance, Components, Decision, Event, Game, Option, Plan, Result, Step, Topic
from engine.options import check_seats, settle_options
from engine.saving import dump, load
from games.rush_md import face_down, notation
from games.rush_md.box import DIFFICULTIES, SHIPPED, SHIPPED_TEXT, open_box
from games.rush_md.icu.department import DEPARTMENTS
from games.rush_md.moves import ANSWER, Move
from games.rush_md.players import decide
from games.rush_md.rules import rounds, scoring
from games.rush_md.state import Desk, State, View
from games.rush_md.ui import panel, summary, topics


class RushMD(Game[State, View, Move]):
    key = "rush-md"
    title = "Rush M.D."
    blurb = (
        "Run a hospital together, a minute at a time, for four rounds. Play by post is our own adaptation. We lack "
        "the base rulebook, so the card faces and most numbers are house values."
    )
    seats = range(1, 5)
    options = (
        Option("icu", "ICU", "Critical patients who must be stabilized first."),
        Option("maternity", "Maternity", "Scans, labor and deliveries."),
        Option("dental", "Dental", "Outpatients with bad teeth."),
        Option("research", "Research Tasks", "A goal for each round's discharges."),
        Option("difficulty", "Difficulty", "The Objective, and the Medical Points.", DIFFICULTIES, "normal"),
        Option("department", "Department", "Which exams are in play.", tuple(DEPARTMENTS), "base"),
    )
    people_first = True
    habits = ()
    components = SHIPPED
    components_text = SHIPPED_TEXT
    rules_version = 1

    def start(
        self, seats: int, options: Mapping[str, str] | None = None, seed: int = 0, components: Components | None = None
    ) -> State:
        check_seats(self.title, self.seats, seats)
        return face_down.lay_out(
            open_box(components), seats, settle_options(self.options, options), Chance.seeded(seed)
        )

    def waiting_on(self, state: State) -> list[int]:
        return rounds.waiting_on(state)

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        return rounds.legal_moves(state, seat)

    def parse(self, state: State, seat: int, text: str) -> Move:
        return notation.parse(state, seat, text)

    def apply(self, state: State, seat: int, move: Move) -> list[Event]:
        return rounds.play(state, seat, move)

    def result(self, state: State) -> Result | None:
        return scoring.result(state) if state.over else None

    def view(self, state: State, seat: int | None = None) -> View:
        puzzle = state.desks[seat].puzzle if seat in state.desks else None
        return View(**state.public(), seat=seat, waiting=tuple(rounds.waiting_on(state)), puzzle=puzzle)

    def dump(self, state: State) -> bytes:
        return dump(state)

    def load(self, data: bytes, components: Components | None = None) -> State:
        return load(data, State, open_box(components))

    def dump_view(self, view: View) -> bytes:
        return dump(view)

    def load_view(self, data: bytes, components: Components | None = None) -> View:
        return load(data, View, open_box(components))

    def copy(self, state: State) -> State:
        return State(
            **state.public(),
            chance=copy(state.chance),
            decks={pile: copy(deck) for pile, deck in state.decks.items()},
            desks={seat: Desk(one.puzzle, copy(one.card), copy(one.hidden)) for seat, one in state.desks.items()},
            face_down={number: copy(deck) for number, deck in state.face_down.items()},
        )

    def imagine(self, view: View, seed: int) -> State:
        return face_down.imagine(view, seed)

    def phase(self, state: State) -> str:
        return "over" if state.over else f"{state.round}-{state.minute}"

    def exposed(self, state: State) -> int:
        return state.chance.exposed

    def is_secret(self, move: Move) -> bool:
        return move.verb == ANSWER

    def is_aside(self, move: Move) -> bool:
        return move.verb in rounds.ASIDES

    def census(self, state: State) -> Mapping[str, int]:
        return face_down.census(state)

    def headline(self, view: View) -> str:
        return summary.headline(view)

    def choices(self, view: View, path: str = "") -> Step:
        return panel.choices(view, path)

    def plans(self, view: View) -> Sequence[Plan]:
        """Everyone plays at once, so nobody waits for a decision."""
        return ()

    def by_habit(self, view: View, habits: Mapping[str, str]) -> Move | None:
        return None

    def decide(self, view: View, level: str, seed: int, notes: str = "") -> Decision:
        return decide(view, level, seed, notes)

    def may_hint(self, view: View) -> bool:
        return view.puzzle is None

    def topics(self, components: Components | None = None) -> Sequence[Topic]:
        return topics.topics(open_box(components))
