"""The Dental Clinic: outpatients whose exam adds a Dental Treatment token to their card."""

from collections.abc import Iterable, Mapping

from engine import Chance
from games.rush_md.box import REGULAR, Box
from games.rush_md.hooks import Action, Expansion
from games.rush_md.puzzles.kinds import SIX, Ticking
from games.rush_md.rules.exams import Exam
from games.rush_md.state import Puzzle

DENTAL, DARK, LIGHT = "dental", "dark", "light"


class Teeth(Ticking):
    key, prompt, names, menu = "teeth", "name every tooth that must be turned over", SIX, "Tick every tooth to turn"
    rule = "Each must end with its dark side down. A miss costs a placement."

    def deal(self, chance: Chance, bed: str) -> Puzzle:
        """Rolled again if none shows its dark side."""
        teeth = tuple(chance.roll((DARK, LIGHT)) for _ in SIX)
        return Puzzle(self.key, (), teeth) if DARK in teeth else self.deal(chance, bed)

    def solution(self, puzzle: Puzzle) -> tuple[str, ...]:
        return (" ".join(name for name, side in zip(SIX, puzzle.tiles, strict=True) if side == DARK),)

    def lines(self, puzzle: Puzzle) -> list[str]:
        return [f"Tooth {name}: {side} side up" for name, side in zip(SIX, puzzle.tiles, strict=True)]


DENTAL_EXAM = Exam("Dental Exam", DENTAL, Teeth(), "Six teeth are rolled. Name every one that shows its dark side.")
DENTAL_EXAM.slot = DENTAL


class Dental(Expansion):
    title = "Dental Clinic"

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
