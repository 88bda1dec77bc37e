"""Exams: one for each sign, each winning a card that adds to the patient's needs."""

from engine import Event
from games.rush_md.box import REGULAR, Box
from games.rush_md.items import spelled
from games.rush_md.moves import Move
from games.rush_md.puzzles.balance import Balance
from games.rush_md.puzzles.kinds import Kind
from games.rush_md.puzzles.memory import READY, Cultures, Memory
from games.rush_md.puzzles.search import Search
from games.rush_md.puzzles.slides import Slides
from games.rush_md.rules.admission import start_epidemic
from games.rush_md.rules.needs import called, signs_due
from games.rush_md.rules.procedures import Procedure, patient_of
from games.rush_md.state import Patient, Position, Puzzle, State

LAB_SIGNS, IMAGING_SIGNS = ("infection", "autoimmune"), ("physical", "neuropsych")


class Exam(Procedure):
    def __init__(self, title: str, sign: str, kind: Kind, skill: str, placements: int = 1) -> None:
        super().__init__(kind)
        self.title, self.sign, self.skill, self.placements = title, sign, skill, placements
        self.key = self.pile = title.lower().replace(" ", "-")
        self.slot, self.fall = f"exam {title}", isinstance(kind, Balance)

    def about(self, box: Box) -> str:
        return f"A doctor's exam for the {self.sign.title()} sign. {self.skill} {self.kind.rule}"

    def examines(self, patient: Patient, sign: str) -> bool:
        return sign == self.sign

    def suits(self, position: Position, patient: Patient) -> bool:
        reached = bool(patient.ward) or patient.pile == REGULAR
        return reached and any(self.examines(patient, sign) for sign in signs_due(position, patient))

    def effect(self, position: Position, move: Move) -> str:
        return f"A puzzle, for the {self.sign} sign" + f". {self.placements} placements" * (self.placements > 1)

    def examined(self, state: State, seat: int) -> tuple[Patient, str]:
        """Gives the patient and the card won."""
        patient = patient_of(state, seat)
        return state.change(patient.number, examined=(*patient.examined, self.sign)), self.close(state, seat, won=True)

    def succeed(self, state: State, seat: int) -> list[Event]:
        patient, key = self.examined(state, seat)
        state.change(patient.number, diagnoses=(*patient.diagnoses, key))
        card = state.box.cards[key]
        needs = f"surgery with {spelled(card.surgery)}" if card.surgery else spelled(card.items)
        events = [Event(f"{self.title} for {called(state, patient)}: {card.name}, which needs {needs}", seat)]
        return events + (start_epidemic(state, patient.ward) if card.contagious and patient.ward else [])


class MemoryExam(Exam):
    kind: Memory

    def on_the_table(self, position: Position) -> list[str]:
        return list(self.kind.tokens)

    def found(self, state: State, seat: int, token: str) -> None:
        """The match, before the card is won."""

    def tries_a_placement(self, position: Position) -> int:
        return position.box.numbers.flips.value

    def deal(self, state: State, seat: int, card: str) -> tuple[Puzzle, tuple[str, ...]]:
        return self.kind.lay_out(state.chance, self.on_the_table(state)), ()

    def _show_card(self, state: State, seat: int) -> None:
        """A card that asks for no token on the table goes under its deck."""
        desk = state.desks[seat]
        while True:
            wanted = self.kind.ask(state.chance)
            if any(self.kind.matches(token, wanted) for token in desk.puzzle.tiles):
                return self.kind.turn_over(desk, (wanted,))
            state.put_under(self.pile, desk.card.cards[0])
            desk.card.cards = (state.draw(self.pile),)

    def answer(self, state: State, seat: int, answer: str) -> list[Event]:
        if answer == READY:
            self._show_card(state, seat)
            return []
        desk, events = state.desks[seat], self.pay_for_try(state, seat)
        if self.kind.matches(token := self.kind.flip(desk, int(answer) - 1), desk.puzzle.card[0]):
            self.found(state, seat, token)
            return events + self.succeed(state, seat)
        return events + ([] if self.can_try(state, seat, desk.puzzle) else self.lose(state, seat, "ran out of flips"))


SEARCHING = "Six cards' backs each hide two bed names. Pick the first that has this patient's bed."
BALANCING = "Pick the spot on a beam where your hourglass balances the load."
LABS = (
    MemoryExam("Cultures", "infection", Cultures(), "Study 12 germs, turn them over, and find the one on the card."),
    Exam("Blood Exam", "autoimmune", Slides(), "Pick the card's pattern of spots from six slides."),
)
IMAGING = (Exam("X-Ray", "physical", Search("x-ray"), SEARCHING), Exam("MRI", "neuropsych", Balance(), BALANCING))
