"""Clinic under the engine contract."""

from collections.abc import Mapping, Sequence
from functools import partial
from importlib.resources import files

from msgspec.structs import replace

from engine import FIRST_PLAYER, Chance, Components, Event, Option, Plan, Result, Step, Topic
from engine.base import BaseGame
from engine.editions import read_editions
from engine.game import Foresight, PuzzleRecipe, Scoreboard
from engine.options import check_seats, settle_options, with_daily_target
from engine.players import Decision
from engine.round_reports import RoundReport
from games.clinic import notation, upgrades
from games.clinic.box import Box
from games.clinic.census import census
from games.clinic.goals import NO_GOAL, SELF_REPORTED, judged_goals
from games.clinic.hooks import Expansion, lesson_in
from games.clinic.medals import DIFFICULTIES, MEDALS
from games.clinic.moves import Choose, Move
from games.clinic.players.decide import decide, imagine
from games.clinic.players.move_worth import move_worth
from games.clinic.rules import rounds, scoring, setup
from games.clinic.rules.suggest import is_crowded
from games.clinic.state import Phase, State, View
from games.clinic.ui import explanations, foresight, panel, plan_steps, plans, round_report, summary, topics

_SOLO = (1,)


class ClinicGame(BaseGame[State, View, Move, Box]):
    key = "clinic"
    title = "Clinic"
    blurb = (
        "Build a clinic, staff it and cure patients, over six rounds. We lack the base rulebook, so most of its "
        "numbers are our own house values, and not the publisher's."
    )
    seats = range(1, 5)
    editions = read_editions(files(__package__).joinpath("editions.toml").read_text("utf-8"))
    has_drafts = True
    medals = tuple(MEDALS.values())
    habits = plans.HABITS
    daily_puzzle = PuzzleRecipe(rounds=6, lead=8, options={"difficulty": "easy"}, needless_verbs=("park",))
    state_type = State
    view_type = View

    def __init__(self, expansions: Sequence[Expansion] = ()) -> None:
        """Make the game with these expansions, which act in this order wherever several have a say."""
        self.expansions = tuple(expansions)
        self.first_game = {"difficulty": "easy"}
        self.quick_days = {2: 5, 3: 7, 4: 8}
        self.classic_days = {2: 9, 3: 14, 4: 18}
        self._judged_goals = judged_goals(expansions)
        self.goals = (*SELF_REPORTED, *self._judged_goals.values())
        self.lessons = (
            lesson_in("games.clinic.ui"),
            *(expansion.lesson for expansion in expansions if expansion.lesson),
        )
        self.options = (
            Option("plot", "Plot", "The ground that each player builds on.", ("4x3", "3x3"), "4x3"),
            Option("difficulty", "Difficulty", "Solo: the score to reach.", DIFFICULTIES, "normal", _SOLO),
            FIRST_PLAYER,
            *(expansion.option for expansion in expansions),
            Option(
                "goal",
                "Goal",
                "Solo: a goal to meet as well. It switches on its modules.",
                (NO_GOAL, *self._judged_goals),
                NO_GOAL,
                _SOLO,
                labels=(NO_GOAL, *(goal.title for goal in self._judged_goals.values())),
            ),
        )
        self.upgrades = (
            partial(upgrades.to_version_2, self.expansions),
            partial(upgrades.to_version_3, self.expansions),
        )
        super().__init__(files(__package__).joinpath("components.toml").read_text("utf-8"))

    def make_box(self, components: Components) -> Box:
        return Box(components, self.expansions, shipped=self.components)

    def start(
        self, seats: int, options: Mapping[str, str] | None = None, seed: int = 0, components: Components | None = None
    ) -> State:
        check_seats(self.title, self.seats, seats)
        box = self.open_box(components)
        settled = settle_options(self.options, self._with_goal(options or {}, seats))
        state = setup.lay_out(box, seats, settled, Chance.seeded(seed))
        rounds.advance(state)
        return state

    def _with_goal(self, chosen: Mapping[str, str], seats: int) -> Mapping[str, str]:
        """Switch on what the chosen goal needs, or drop the goal if the game is not solo."""
        goal = self._judged_goals.get(chosen.get("goal", NO_GOAL))
        if goal is None:
            return chosen
        if seats > 1:
            return {**chosen, "goal": NO_GOAL}
        return {**chosen, **dict.fromkeys(goal.needs, "on")}

    def load(self, data: bytes, components: Components | None = None) -> State:
        state = super().load(data, components)
        upgrades.type_expansion_states(state)
        return state

    def load_view(self, data: bytes, components: Components | None = None) -> View:
        view = super().load_view(data, components)
        upgrades.type_expansion_states(view)
        return view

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
        return imagine(view, seed)

    def phase(self, state: State) -> str:
        if state.phase in (Phase.CHOOSE, Phase.ACT):
            return f"{state.round}-{state.phase}-{state.action}"
        return f"{state.round}-{state.phase}"

    def is_secret(self, move: Move) -> bool:
        return isinstance(move, Choose)

    def census(self, state: State) -> Mapping[str, int]:
        return census(state)

    def headline(self, view: View) -> str:
        return summary.headline(view)

    def scoreboard(self, view: View) -> Scoreboard:
        return summary.scoreboard(view)

    def daily_view(self, view: View, target: int) -> View:
        return replace(view, options=with_daily_target(view.options, target))

    def rounds_played(self, view: View) -> int:
        return round_report.rounds_played(view)

    def round_report(self, before: View, after: View) -> RoundReport:
        return round_report.round_report(before, after)

    def explain(self, view: View, path: str = "") -> Sequence[Topic]:
        return explanations.explain(view, path)

    def choices(self, view: View, path: str = "") -> Step:
        return panel.choices(view, path)

    def prompt(self, view: View) -> str:
        return panel.prompt(view)

    def searches_long(self, position: State | View, seat: int | None) -> bool:
        return seat is not None and is_crowded(position.clinics[seat])

    def explain_plan(self, view: View, plan: Plan) -> Sequence[Topic]:
        return explanations.explain_plan(view, plan)

    def plans(self, view: View) -> Sequence[Plan]:
        return plans.plans(view)

    def plan_step(self, view: View, plan: Plan) -> Step | None:
        return plan_steps.plan_step(view, plan)

    def foresee(self, view: View, key: str, earlier: Sequence[Sequence[str]] = ()) -> Foresight[State] | None:
        return foresight.foresee(view, key, earlier)

    def apply_alone(self, state: State, seat: int, move: Move) -> list[Event]:
        return rounds.play_without_the_others(state, seat, move)

    def by_habit(self, view: View, habits: Mapping[str, str]) -> Move | None:
        return plans.by_habit(view, habits)

    def decide(self, view: View, level: str, seed: int, notes: str = "") -> Decision:
        return decide(view, level, seed, notes)

    def estimate(self, view: View, move: Move, seed: int) -> float | None:
        assert view.seat is not None, "a spectator has no move"
        return move_worth(imagine(view, seed), view.seat, move)

    def topics(self, components: Components | None = None) -> Sequence[Topic]:
        return topics.topics(self.open_box(components))
