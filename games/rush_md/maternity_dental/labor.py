"""Labor Monitoring: count teddy bears until a card's back has mostly the mother's colour."""

from msgspec.structs import replace

from engine import Event
from games.rush_md.box import HOSPITALIZED, Box, Card
from games.rush_md.puzzles.kinds import Kind
from games.rush_md.rules.evaluation import CRITICAL
from games.rush_md.rules.exams import Exam
from games.rush_md.rules.needs import called
from games.rush_md.rules.procedures import patient_of
from games.rush_md.state import Patient, Position, Puzzle, State

MATERNITY, LABOR, BABIES = "maternity", "labor", "babies"
BROWN, WHITE, TAKE, UNDER = "brown", "white", "take", "under"
_BEARS = 13


def majority(bears: tuple[str, ...]) -> str:
    return BROWN if bears.count(BROWN) > bears.count(WHITE) else WHITE


def babies_in_beds(position: Position) -> list[int]:
    return [int(baby) for patient in position.patients.values() for baby in patient.has(BABIES)]


class Bears(Kind):
    key, prompt = "bears", "take the card if most of its bears match the mother's"
    rule = "A wrong colour wastes the action. Passing a right card under costs a placement."

    def answers(self, puzzle: Puzzle, spare: bool) -> list[str]:
        return [TAKE, UNDER]

    def solution(self, puzzle: Puzzle) -> tuple[str, ...]:
        return (TAKE if majority(puzzle.tiles) == puzzle.card[0] else UNDER,)

    def lines(self, puzzle: Puzzle) -> list[str]:
        return [f"The mother's bear: {puzzle.card[0]}", f"The card's bears: {', '.join(puzzle.tiles)}"]

    def fits(self, puzzle: Puzzle, card: Card) -> bool:
        return majority(puzzle.tiles) == card.bear


class LaborMonitoring(Exam):
    def __init__(self) -> None:
        super().__init__("Labor Monitoring", MATERNITY, Bears(), "")
        self.slot = MATERNITY

    def about(self, box: Box) -> str:
        return (
            "A doctor's exam for a mother in a ward. Each card's back has 13 teddy bears: take it if most are her "
            f"colour, or pass it under. {self.kind.rule} A complication makes her Critical, and the exam goes on."
        )

    def examines(self, patient: Patient, sign: str) -> bool:
        return sign == self.sign and patient.pile == HOSPITALIZED

    def deal(self, state: State, seat: int, card: str) -> tuple[Puzzle, tuple[str, ...]]:
        most, number = state.box.cards[card].bear or BROWN, state.chance.roll((7, 7, 8))
        bears = [most] * number + [WHITE if most == BROWN else BROWN] * (_BEARS - number)
        return Puzzle(
            Bears.key, (state.card(patient_of(state, seat)).bear or BROWN,), tuple(state.chance.shuffled(bears))
        ), ()

    def _next_card(self, state: State, seat: int) -> list[Event]:
        if (tries := state.desks[seat].puzzle.tries + 1) > state.piles[self.pile]:
            return self.lose(state, seat, "went through the whole deck")
        self.redeal(state, seat)
        state.desks[seat].puzzle = replace(state.desks[seat].puzzle, tries=tries)
        return []

    def answer(self, state: State, seat: int, answer: str) -> list[Event]:
        desk, mother = state.desks[seat], patient_of(state, seat)
        card, matches = state.box.cards[desk.card.cards[0]], self.kind.solution(desk.puzzle) == (TAKE,)
        if answer == UNDER:
            passed = Event("put that card under. This is the next", seat, secret=True)
            return self.miss(state, seat) if matches else [passed, *self._next_card(state, seat)]
        if not card.babies:
            state.change(mother.number, condition=CRITICAL)
            found = Event(f"found {card.name}: {called(state, mother)} is Critical", seat, rule="complication")
            return [found, *self._next_card(state, seat)]
        if not matches:
            return self.lose(state, seat, "took a card of the wrong colour", "wrong bear")
        if set(card.babies) & set(babies_in_beds(state)):
            return [Event("put a card under whose baby is in a bed", seat), *self._next_card(state, seat)]
        state.keep(mother.number, LABOR, self.examined(state, seat)[1])
        twins = " of twins" * (len(card.babies) > 1)
        return [Event(f"monitored {called(state, mother)}, who is ready for Delivery{twins}", seat, rule="monitored")]
