"""Dice Hospital under the engine contract."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from importlib.resources import files
from types import MappingProxyType

from engine import Chance, Components, Decision, Event, Plan, Result, Step, Topic
from engine.base import BaseGame
from engine.editions import read_editions
from engine.game import Comparison, PuzzleRecipe, Scoreboard
from engine.goals import goal_option, goals_topic, with_goal
from engine.lessons import read_lesson
from engine.options import check_seats, settle_options
from engine.round_reports import RoundReport
from games.dice_hospital import notation, players, views
from games.dice_hospital.box import Box, Contents
from games.dice_hospital.goals import GOALS, attempt_at
from games.dice_hospital.moves import Keep, Move
from games.dice_hospital.players.comparison import compare
from games.dice_hospital.players.estimate import estimate
from games.dice_hospital.rules import improvement, rounds, scoring, setup
from games.dice_hospital.state import Phase, State, View
from games.dice_hospital.ui import explanations, panel, plans, round_report, summary, topics
from games.dice_hospital.upgrades import double_covered_reports
from games.dice_hospital.variants import FIRST_GAME, OPTIONS


class DiceHospital(BaseGame[State, View, Move, Box]):
    key = "dice-hospital"
    title = "Dice Hospital"
    blurb = "Admit dice as patients, heal them to 7 and send them home. Eight rounds; the most points win."
    seats = range(1, 5)
    options = (*OPTIONS, goal_option(GOALS))
    goals = GOALS
    editions = read_editions(files(__package__).joinpath("editions.toml").read_text("utf-8"))
    lessons = (read_lesson(files(__package__).joinpath("ui/lesson.toml").read_text("utf-8")),)
    first_game = FIRST_GAME
    has_drafts = True
    quick_days = MappingProxyType({2: 4, 3: 6, 4: 7})
    classic_days = MappingProxyType({2: 10, 3: 15, 4: 21})
    habits = plans.HABITS
    daily_puzzle = PuzzleRecipe(rounds=8, lead=6)
    medals = ("Junior Doctor", "Registrar", "Consultant", "Medical Director")
    state_type = State
    view_type = View
    upgrades = (double_covered_reports,)

    def __init__(self) -> None:
        super().__init__(files(__package__).joinpath("components.toml").read_text("utf-8"))

    def make_box(self, components: Components) -> Box:
        return Box(components.read(Contents))

    def start(
        self, seats: int, options: Mapping[str, str] | None = None, seed: int = 0, components: Components | None = None
    ) -> State:
        check_seats(self.title, self.seats, seats)
        box = self.open_box(components)
        settled = with_goal(GOALS, settle_options(self.options, options), seats)
        state = setup.lay_out(box, seats, settled, Chance.seeded(seed))
        improvement.deal_offer(state)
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
        if state.phase is not Phase.OVER:
            return None
        result = scoring.result(state)
        attempt = attempt_at(state)
        return attempt.in_result(result) if attempt else result

    def imagine(self, view: View, seed: int) -> State:
        return views.imagine(view, seed)

    def phase(self, state: State) -> str:
        return f"{state.round}-{state.phase}"

    def is_secret(self, move: Move) -> bool:
        return isinstance(move, Keep)

    def census(self, state: State) -> Mapping[str, int]:
        pieces = Counter(state.bag.counts)
        pieces.update((*state.offer, *state.tile_deck.cards, *state.specialist_deck.cards))
        for patients in state.ambulances:
            pieces.update(patient.die.word for patient in patients)
        for hospital in state.hospitals:
            pieces.update(hospital.improvements)
            pieces.update(patient.die.word for patient in hospital.beds + hospital.arriving)
            pieces.update(colour.word for colour in hospital.unset + hospital.discharged)
        return pieces

    def headline(self, view: View) -> str:
        return summary.headline(view)

    def scoreboard(self, view: View) -> Scoreboard:
        return summary.scoreboard(view)

    def choices(self, view: View, path: str = "") -> Step:
        step = panel.choices(view, path)
        attempt = attempt_at(view)
        return attempt.in_step(step) if attempt else step

    def rounds_played(self, view: View) -> int:
        return round_report.rounds_played(view)

    def round_report(self, before: View, after: View) -> RoundReport:
        return round_report.round_report(before, after)

    def explain(self, view: View, path: str = "") -> Sequence[Topic]:
        explained = explanations.explain(view, path)
        attempt = attempt_at(view)
        return (*explained, attempt.topic) if attempt else explained

    def explain_plan(self, view: View, plan: Plan) -> Sequence[Topic]:
        return explanations.explain_plan(view, plan)

    def prompt(self, view: View) -> str:
        return panel.prompt(view)

    def plans(self, view: View) -> Sequence[Plan]:
        return plans.plans(view)

    def by_habit(self, view: View, habits: Mapping[str, str]) -> Move | None:
        return plans.by_habit(view, habits)

    def decide(self, view: View, level: str, seed: int, notes: str = "") -> Decision:
        return players.decide(view, level, seed, notes)

    def estimate(self, view: View, move: Move, seed: int) -> float | None:
        return estimate(view, move, seed)

    def compare(self, view: View, played: Move, advised: Move, later: Iterable[View], seed: int) -> Comparison | None:
        return compare(view, played, advised, later, seed)

    def topics(self, components: Components | None = None) -> Sequence[Topic]:
        return [*topics.topics(self.open_box(components)), goals_topic(self.goals)]
