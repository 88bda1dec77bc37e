"""The Dental Clinic: outpatients whose exam adds a Dental Treatment token to their card."""

from collections.abc import Iterable, Mapping
from importlib.resources import files

from engine import Chance, Option
from engine.lessons import read_lesson
from games.rush_md.box import REGULAR, Box
from games.rush_md.hooks import Action, Expansion
from games.rush_md.maternity_dental.components import DENTAL
from games.rush_md.maternity_dental.goals import DENTAL_GOALS
from games.rush_md.puzzles.kinds import ONE_TO_SIX, Checklist
from games.rush_md.rules.exams import Exam
from games.rush_md.state import Puzzle

DARK = "dark"
LIGHT = "light"


class Teeth(Checklist):
    key = "teeth"
    prompt = "tick every dark tooth"
    rule = "Tick no white one. A miss costs a placement."
    names = ONE_TO_SIX
    menu_title = "Tick every dark tooth"

    def deal(self, chance: Chance, bed: str) -> Puzzle:
        """Roll the teeth until at least one shows its dark side."""
        teeth: tuple[str, ...] = ()
        while DARK not in teeth:
            teeth = tuple(chance.roll((DARK, LIGHT)) for _ in self.names)
        return Puzzle(self.key, card=(), tiles=teeth)

    def solution(self, puzzle: Puzzle) -> tuple[str, ...]:
        return (" ".join(name for name, side in zip(self.names, puzzle.tiles, strict=True) if side == DARK),)

    def lines(self, puzzle: Puzzle) -> list[str]:
        return [f"Tooth {name}: {side}" for name, side in zip(self.names, puzzle.tiles, strict=True)]


DENTAL_EXAM = Exam("Dental Exam", DENTAL, Teeth(), "Tick the dark ones among six teeth.", slot=DENTAL)


class Dental(Expansion):
    title = "Dental Clinic"
    lesson = read_lesson(files(__package__).joinpath("dental_lesson.toml").read_text("utf-8"))
    options = (Option(DENTAL, "Dental", "Outpatients with bad teeth."),)
    goals = DENTAL_GOALS
    signs = (DENTAL,)
    slots = (DENTAL,)

    def is_on(self, options: Mapping[str, str]) -> bool:
        return options[DENTAL] == "on"

    def about(self, box: Box) -> str:
        return (
            "Dental Patients come from the Regular deck and stay with the outpatients. Each needs a Dental Exam, which "
            "adds a Dental Treatment token's items to their needs. With no token left, the exam waits."
        )

    def actions(self, options: Mapping[str, str]) -> Iterable[Action]:
        return [DENTAL_EXAM]

    def decks(self, options: Mapping[str, str]) -> Mapping[str, str]:
        return {DENTAL: REGULAR, DENTAL_EXAM.pile: DENTAL_EXAM.pile}
