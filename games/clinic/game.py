"""Clinic under the engine contract."""

from collections.abc import Mapping, Sequence

from engine import FIRST_PLAYER, Chance, Components, Event, Hand, Option, Plan, Result, Step, Topic
from engine.base import BaseGame, recast
from engine.options import check_seats, settle_options
from engine.players import Decision
from games.clinic import notation, players, seventh_extension
from games.clinic.box import SHIPPED_TEXT, Box, Contents
from games.clinic.census import census
from games.clinic.moves import Choose, Move
from games.clinic.rules import actions, rounds, scoring, setup
from games.clinic.seventh_extension.goals import GOALS, JUDGED
from games.clinic.state import Phase, State, View
from games.clinic.ui import panel, plans, summary, topics


class ClinicGame(BaseGame[State, View, Move, Box]):
    key = "clinic"
    title = "Clinic"
    blurb = (
        "Build a clinic, staff it and cure patients, over six rounds. We lack the base rulebook, so most of its "
        "numbers are our own house values, and not the publisher's."
    )
    seats = range(1, 5)
    options = (
        Option("plot", "Plot", "The ground that each player builds on.", ("4x3", "3x3"), "4x3"),
        Option("difficulty", "Difficulty", "Solo: the popularity to reach.", scoring.DIFFICULTIES, "normal", (1,)),
        FIRST_PLAYER,
        *seventh_extension.OPTIONS,
        Option(
            "goal", "Goal", "Solo: a goal to meet as well. It switches on its modules.", ("none", *JUDGED), "none", (1,)
        ),
    )
    goals = GOALS
    habits = plans.HABITS
    state_type = State
    view_type = View

    def __init__(self) -> None:
        super().__init__(SHIPPED_TEXT)

    def make_box(self, components: Components) -> Box:
        return Box(components.read(Contents))

    def start(
        self, seats: int, options: Mapping[str, str] | None = None, seed: int = 0, components: Components | None = None
    ) -> State:
        check_seats(self.title, self.seats, seats)
        chosen = dict(options or {})
        if goal := JUDGED.get(chosen.get("goal", "")):
            chosen |= dict.fromkeys(goal.needs, "on") if seats == 1 else {"goal": "none"}
        state = setup.lay_out(
            self.open_box(components), seats, settle_options(self.options, chosen), Chance.seeded(seed)
        )
        rounds.advance(state)
        return state

    def waiting_on(self, state: State) -> list[int]:
        return rounds.waiting_on(state)

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        return rounds.legal_moves(state, seat)

    def parse(self, state: State, seat: int, text: str) -> Move:
        return notation.parse(state, seat, text)

    def apply(self, state: State, seat: int, move: Move) -> list[Event]:
        return rounds.play(state, seat, move)

    def result(self, state: State) -> Result | None:
        return scoring.result(state) if state.phase is Phase.OVER else None

    def imagine(self, view: View, seed: int) -> State:
        chance, hands = Chance.seeded(seed), []
        for seat, clinic in enumerate(view.clinics):
            choice = view.choice if seat == view.seat else chance.roll(actions.choices(clinic.actions)).action
            hands.append(Hand(seat, (choice,) if view.phase is Phase.CHOOSE and not clinic.task else ()))
        return recast(view, State, chance=chance, hands=hands)

    def phase(self, state: State) -> str:
        return f"{state.round}-{state.phase}" + (f"-{state.action}" if state.phase in (Phase.CHOOSE, Phase.ACT) else "")

    def is_secret(self, move: Move) -> bool:
        return isinstance(move, Choose)

    def census(self, state: State) -> Mapping[str, int]:
        return census(state)

    def headline(self, view: View) -> str:
        return summary.headline(view)

    def choices(self, view: View, path: str = "") -> Step:
        return panel.choices(view, path)

    def plans(self, view: View) -> Sequence[Plan]:
        return plans.plans(view)

    def by_habit(self, view: View, habits: Mapping[str, str]) -> Move | None:
        return plans.by_habit(view, habits)

    def decide(self, view: View, level: str, seed: int, notes: str = "") -> Decision:
        assert view.seat is not None, "a spectator has no move"
        return players.decide(self.imagine(view, seed), view.seat, level, notes)

    def topics(self, components: Components | None = None) -> Sequence[Topic]:
        return topics.topics(self.open_box(components))
