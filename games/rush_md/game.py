"""Rush M.D. under the engine contract."""

from collections.abc import Mapping, Sequence
from functools import partial
from importlib.resources import files
from types import MappingProxyType

from msgspec.structs import replace

from engine import Chance, Components, Decision, Event, Option, Result, Step, Topic
from engine.base import BaseGame
from engine.editions import read_editions
from engine.game import PuzzleRecipe, Scoreboard
from engine.goals import goal_option, goals_topic, with_goal
from engine.lessons import read_lesson
from engine.options import SWITCH, check_seats, settle_options, with_daily_target
from engine.round_reports import RoundReport
from games.rush_md import charts, face_down, notation, upgrades
from games.rush_md.core import Core
from games.rush_md.goals import attempt_at, goals_of
from games.rush_md.hooks import Expansion
from games.rush_md.lineup import PackedBox
from games.rush_md.moves import ANSWER, Move
from games.rush_md.players import decide
from games.rush_md.players.estimate import estimate
from games.rush_md.rules import asides, objectives, rounds, scoring
from games.rush_md.state import State, View
from games.rush_md.ui import explaining, panel, round_report, summary, topics


def _lobby_options(expansions: Sequence[Expansion]) -> tuple[Option, ...]:
    """Return the expansions' switches, then the base game's options, then the expansions' other options."""
    added = [option for expansion in expansions for option in expansion.options]
    switches = [option for option in added if option.values == SWITCH]
    others = [option for option in added if option.values != SWITCH]
    return (*switches, *Core.options, *others)


class RushMD(BaseGame[State, View, Move, PackedBox]):
    key = "rush-md"
    title = "Rush M.D."
    blurb = (
        "Run a hospital together, a minute at a time, for four rounds. Play by post is our own adaptation. We lack "
        "the base rulebook, so the card faces and most numbers are house values."
    )
    seats = range(1, 5)
    editions = read_editions(files(__package__).joinpath("editions.toml").read_text("utf-8"))
    cooperative = True
    people_first = True
    first_game = MappingProxyType({"difficulty": "easy"})
    quick_days = MappingProxyType({2: 4, 3: 5, 4: 6})
    classic_days = quick_days
    daily_puzzle = PuzzleRecipe(rounds=4, lead=3, options={"difficulty": "easy"}, redeals=3)
    medals = tuple(objectives.MEDALS.values())
    state_type = State
    view_type = View

    def __init__(self, expansions: Sequence[Expansion]) -> None:
        self.expansions = tuple(expansions)
        self.goals = goals_of((Core(), *self.expansions))
        self.options = (*_lobby_options(self.expansions), goal_option(self.goals))
        base_lesson = read_lesson(files(__package__).joinpath("ui", "lesson.toml").read_text("utf-8"))
        self.lessons = (base_lesson, *(expansion.lesson for expansion in self.expansions if expansion.lesson))
        self.upgrades = (partial(charts.tokens_to_charts, self.expansions), upgrades.add_evaluation_progress)
        super().__init__(files(__package__).joinpath("components.toml").read_text("utf-8"))

    def make_box(self, components: Components) -> PackedBox:
        return PackedBox(components, (Core(), *self.expansions))

    def load(self, data: bytes, components: Components | None = None) -> State:
        state = super().load(data, components)
        charts.restore_charts(self.expansions, state)
        return state

    def load_view(self, data: bytes, components: Components | None = None) -> View:
        view = super().load_view(data, components)
        charts.restore_charts(self.expansions, view)
        return view

    def start(
        self, seats: int, options: Mapping[str, str] | None = None, seed: int = 0, components: Components | None = None
    ) -> State:
        check_seats(self.title, self.seats, seats)
        box = self.open_box(components)
        settled = with_goal(self.goals, settle_options(self.options, options), seats)
        return face_down.lay_out(box, seats, settled, Chance.seeded(seed))

    def waiting_on(self, state: State) -> list[int]:
        return rounds.waiting_on(state)

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        return rounds.legal_moves(state, seat)

    def parse(self, state: State, seat: int, text: str) -> Move:
        return notation.parse(state, seat, text)

    def apply(self, state: State, seat: int, move: Move) -> list[Event]:
        return rounds.play(state, seat, move)

    def result(self, state: State) -> Result | None:
        if not state.over:
            return None
        result = scoring.result(state)
        attempt = attempt_at(state)
        return attempt.in_result(result) if attempt else result

    def imagine(self, view: View, seed: int) -> State:
        return face_down.imagine(view, seed)

    def phase(self, state: State) -> str:
        return "over" if state.over else f"{state.round}-{state.minute}"

    def is_secret(self, move: Move) -> bool:
        return move.verb == ANSWER

    def is_aside(self, move: Move) -> bool:
        return move.verb in asides.VERBS

    def census(self, state: State) -> Mapping[str, int]:
        return face_down.census(state)

    def headline(self, view: View) -> str:
        return summary.headline(view)

    def scoreboard(self, view: View) -> Scoreboard:
        return scoring.scoreboard(view)

    def daily_view(self, view: View, target: int) -> View:
        report = view.report if view.evaluated == view.round else ()
        return replace(view, options=with_daily_target(view.options, target), report=report)

    def rounds_played(self, view: View) -> int:
        return round_report.rounds_played(view)

    def round_report(self, before: View, after: View) -> RoundReport:
        return round_report.round_report(before, after)

    def explain(self, view: View, path: str = "") -> Sequence[Topic]:
        explained = explaining.explain(view, path)
        attempt = attempt_at(view)
        return (*explained, attempt.topic) if attempt else explained

    def choices(self, view: View, path: str = "") -> Step:
        return panel.choices(view, path)

    def prompt(self, view: View) -> str:
        return panel.prompt(view)

    def decide(self, view: View, level: str, seed: int, notes: str = "") -> Decision:
        return decide(view, level, seed, notes)

    def may_hint(self, view: View) -> bool:
        return view.puzzle is None

    def estimate(self, view: View, move: Move, seed: int) -> float | None:
        return estimate(view, move, seed)

    def topics(self, components: Components | None = None) -> Sequence[Topic]:
        return [*topics.topics(self.open_box(components)), goals_topic(self.goals)]
