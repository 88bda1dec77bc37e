"""Labor Monitoring: count teddy bears until a card's back has mostly the mother's colour."""

from msgspec.structs import replace

from engine import Event, Menu
from games.rush_md.box import CRITICAL, HOSPITALIZED, Box
from games.rush_md.maternity_dental.components import MATERNITY, MaternityCard, MaternityChart, babies_in_beds
from games.rush_md.puzzles.kinds import PuzzleKind, answer_choice
from games.rush_md.rules.exams import Exam
from games.rush_md.rules.needs import full_name
from games.rush_md.rules.procedures import patient_of
from games.rush_md.state import Desk, Patient, Puzzle, State

BROWN = "brown"
WHITE = "white"
TAKE = "take"
UNDER = "under"
_BEARS_ON_A_CARD = 13
_MAJORITIES = (7, 7, 8)
"""How many of a card's bears have its own colour. One of these is rolled."""


def _majority(bears: tuple[str, ...]) -> str:
    return BROWN if bears.count(BROWN) > bears.count(WHITE) else WHITE


def _bear_of(box: Box, card: str) -> str:
    return box.card_as(MaternityCard, card).bear or BROWN


class Bears(PuzzleKind):
    key = "bears"
    prompt = "say if most bears match hers"
    rule = "Taking a wrong card ends the exam with no result. Passing over a right one costs a placement."
    stakes = "A wrong yes ends the exam. A wrong no costs a placement."

    def answers(self, puzzle: Puzzle, can_try: bool) -> list[str]:
        return [TAKE, UNDER]

    def solution(self, puzzle: Puzzle) -> tuple[str, ...]:
        return (TAKE if _majority(puzzle.tiles) == puzzle.card[0] else UNDER,)

    def menus(self, puzzle: Puzzle, can_try: bool) -> tuple[Menu, ...]:
        choices = (answer_choice("Yes: take it", TAKE), answer_choice("No: next card", UNDER))
        return (Menu("Your answer", choices, buttons=True),)

    def lines(self, puzzle: Puzzle) -> list[str]:
        return [f"The mother's bear: {puzzle.card[0]}", f"The card's bears: {', '.join(puzzle.tiles)}"]

    def fits(self, puzzle: Puzzle, box: Box, card: str) -> bool:
        return _majority(puzzle.tiles) == box.card_as(MaternityCard, card).bear


class LaborMonitoring(Exam):
    purpose = "allows Delivery"
    advice = "Monitor a mother early, because her Delivery waits for it"

    def __init__(self) -> None:
        super().__init__("Labor Monitoring", MATERNITY, Bears(), slot=MATERNITY)

    def about(self, box: Box) -> str:
        return (
            "A doctor's exam for a mother in a ward. Each card's back has 13 teddy bears: take it if most are her "
            f"colour, or go on to the next. {self.kind.rule} A complication makes her Critical, and the exam goes on."
        )

    def examines(self, patient: Patient, sign: str) -> bool:
        return sign == self.sign and patient.pile == HOSPITALIZED

    def deal(self, state: State, seat: int, card: str) -> Desk:
        colour = _bear_of(state.box, card)
        other_colour = WHITE if colour == BROWN else BROWN
        majority = state.chance.roll(_MAJORITIES)
        bears = state.chance.shuffled([colour] * majority + [other_colour] * (_BEARS_ON_A_CARD - majority))
        mothers_bear = _bear_of(state.box, patient_of(state, seat).card)
        return Desk.of(Puzzle(Bears.key, card=(mothers_bear,), tiles=tuple(bears)), card)

    def _next_card(self, state: State, seat: int) -> list[Event]:
        cards_seen = state.desks[seat].puzzle.tries + 1
        if cards_seen > state.piles[self.pile]:
            return self.lose(state, seat, "went through the whole deck")
        self.redeal(state, seat)
        desk = state.desks[seat]
        desk.puzzle = replace(desk.puzzle, tries=cards_seen)
        return []

    def _take(self, state: State, seat: int, colour_matches: bool) -> list[Event]:
        mother = patient_of(state, seat)
        card = state.desks[seat].card_key
        babies = state.box.card_as(MaternityCard, card).babies
        # A card with no babies is a complication.
        if not babies:
            state.change(mother.number, condition=CRITICAL)
            words = f"found {state.box.cards[card].name}: {full_name(state, mother)} is Critical"
            return [Event(words, seat, rule="complication"), *self._next_card(state, seat)]
        if not colour_matches:
            return self.lose(state, seat, "took a card of the wrong colour", "wrong bear")
        if not babies_in_beds(state).isdisjoint(babies):
            return [Event("put a card under whose baby is in a bed", seat), *self._next_card(state, seat)]

        self.complete(state, seat)
        state.change_chart(mother.number, MaternityChart, labor_card=card)
        words = f"monitored {full_name(state, mother)}, who is ready for Delivery"
        if len(babies) > 1:
            words += " of twins"
        return [Event(words, seat, rule="monitored")]

    def answer(self, state: State, seat: int, answer: str) -> list[Event]:
        colour_matches = self.kind.solution(state.desks[seat].puzzle) == (TAKE,)
        if answer == TAKE:
            return self._take(state, seat, colour_matches)
        if colour_matches:
            return self.miss(state, seat)
        return [Event("put that card under. This is the next", seat, secret=True), *self._next_card(state, seat)]
