"""Exams: one for each sign, each winning a card that adds to the patient's needs."""

from engine import Event
from games.rush_md.box import Box, Card
from games.rush_md.items import spelled
from games.rush_md.moves import Move
from games.rush_md.puzzles.balance import Balance
from games.rush_md.puzzles.kinds import PuzzleKind
from games.rush_md.puzzles.memory import READY, Cultures, Memory
from games.rush_md.puzzles.search import Search
from games.rush_md.puzzles.slides import Slides
from games.rush_md.rules.admission import start_epidemic
from games.rush_md.rules.needs import full_name, is_within_reach, signs_due
from games.rush_md.rules.procedures import Procedure, patient_of
from games.rush_md.state import Desk, Patient, Position, State

LAB_SIGNS = ("infection", "autoimmune")
IMAGING_SIGNS = ("physical", "neuropsych")


def _needs_of(diagnosis: Card) -> str:
    needs = []
    if diagnosis.items:
        needs.append(spelled(diagnosis.items))
    if diagnosis.surgery:
        needs.append(f"surgery with {spelled(diagnosis.surgery)}")
    return ", and ".join(needs) or "nothing more"


class Exam(Procedure):
    """An exam for one sign. It has a deck of its own, and a slot of its own unless it is given one to share."""

    purpose = "reveals needs"
    advice = "Examine before you treat, because an exam can add to what a patient needs"

    def __init__(
        self, title: str, sign: str, kind: PuzzleKind, instructions: str = "", placements: int = 1, slot: str = ""
    ) -> None:
        super().__init__(kind)
        self.key = title.lower().replace(" ", "-")
        self.pile = self.key
        self.title = title
        self.sign = sign
        self.instructions = instructions
        self.placements = placements
        self.slot = slot or f"exam {title}"

    def about(self, box: Box) -> str:
        return f"A doctor's exam for the {self.sign.title()} sign. {self.instructions} {self.rule_of(box, self.kind)}"

    def examines(self, patient: Patient, sign: str) -> bool:
        return sign == self.sign

    def suits(self, position: Position, patient: Patient) -> bool:
        return is_within_reach(patient) and any(self.examines(patient, sign) for sign in signs_due(position, patient))

    def effect(self, position: Position, move: Move) -> str:
        effect = f"A puzzle, for the {self.sign} sign"
        if self.placements > 1:
            effect += f". {self.placements} placements"
        return effect

    def complete(self, state: State, seat: int) -> str:
        """Count the sign as examined, close the puzzle, and return the card that was won."""
        patient = patient_of(state, seat)
        state.change(patient.number, examined=(*patient.examined, self.sign))
        return self.close(state, seat, won=True)

    def succeed(self, state: State, seat: int) -> list[Event]:
        patient = patient_of(state, seat)
        key = self.complete(state, seat)
        state.change(patient.number, diagnoses=(*patient.diagnoses, key))
        card = state.box.cards[key]
        needs = _needs_of(card)
        name = full_name(state, patient)
        events = [Event(f"{self.title} for {name}: {card.name}, which needs {needs}", seat, gist=f"examined {name}")]
        if card.contagious and patient.ward:
            events += start_epidemic(state, patient)
        return events


class MemoryExam(Exam):
    kind: Memory

    def tokens_on_the_table(self, position: Position) -> list[str]:
        return list(self.kind.tokens)

    def use_token(self, state: State, seat: int, token: str) -> None:
        """Do what the exam does with the matching token, before the card is won."""

    def tries_a_placement(self, box: Box) -> int:
        return box.numbers.flips.value

    def deal(self, state: State, seat: int, card: str) -> Desk:
        return Desk.of(self.kind.lay_out(state.chance, self.tokens_on_the_table(state)), card)

    def _show_card(self, state: State, desk: Desk) -> None:
        """Turn the tokens over and show a card. One that asks for no token on the table goes under its deck."""
        wanted = self.kind.ask(state.chance)
        while not any(self.kind.matches(token, wanted) for token in desk.puzzle.tiles):
            state.put_under(self.pile, desk.card_key)
            desk.card.cards = (state.draw(self.pile),)
            wanted = self.kind.ask(state.chance)
        self.kind.turn_over(desk, (wanted,))

    def answer(self, state: State, seat: int, answer: str) -> list[Event]:
        desk = state.desks[seat]
        if answer == READY:
            self._show_card(state, desk)
            return []
        events = self.pay_for_try(state, seat)
        token = self.kind.flip(desk, int(answer))
        if self.kind.matches(token, desk.puzzle.card[0]):
            self.use_token(state, seat, token)
            events += self.succeed(state, seat)
        elif not self.can_try(state, seat, desk.puzzle):
            events += self.lose(state, seat, "ran out of flips")
        return events


SEARCHING = "Six images each carry six labels. Pick the first that has this patient's bed."
BALANCING = "Pick the spot on a beam where your hourglass balances the load."
LABS = (
    MemoryExam("Cultures", "infection", Cultures(), "Study 12 germs, hide them, and find the one asked for."),
    Exam("Blood Exam", "autoimmune", Slides(), "Pick the card's pattern of spots from six slides."),
)
IMAGING = (
    Exam("X-Ray", "physical", Search("x-ray", "film"), SEARCHING),
    Exam("MRI", "neuropsych", Balance(), BALANCING),
)
