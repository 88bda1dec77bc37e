"""Delivery: find the card's baby among twelve, from memory. The player may keep the wrong one."""

from msgspec.structs import replace

from engine import Event, Menu
from engine.wording import listed
from games.rush_md.box import Box, deck_of
from games.rush_md.items import without
from games.rush_md.maternity_dental.components import (
    MATERNITY,
    MaternityCard,
    MaternityChart,
    MaternityNumbers,
    babies_in_beds,
)
from games.rush_md.moves import Move
from games.rush_md.puzzles.kinds import answer_choice
from games.rush_md.puzzles.memory import GONE, READY, Memory, is_being_studied, is_face_up
from games.rush_md.rules.needs import full_name
from games.rush_md.rules.placing import who_was_first
from games.rush_md.rules.procedures import Procedure, patient_of
from games.rush_md.rules.treating import AddOrgans
from games.rush_md.state import Desk, Patient, Position, Puzzle, State

KEEP = "keep"
HATS = ("crown", "bow", "cap")
TOYS = ("duck", "ball", "star", "moon")
OUTFITS = tuple(f"{hat} and {toy}" for hat in HATS for toy in TOYS)
"""What tells the babies apart. Baby 1 has the first."""
_LAST_TAKEN = "babies"
"""The babies' key in `Position.last_taken`."""


def expected_babies(position: Position, mother: Patient) -> tuple[int, ...]:
    """Return the babies on the card of a mother who has been monitored."""
    return position.box.card_as(MaternityCard, mother.chart(MaternityChart).labor_card).babies


def _baby_is_in_another_bed(position: Position, mother: Patient) -> bool:
    return not babies_in_beds(position).isdisjoint(expected_babies(position, mother))


def _flipped_outfit(puzzle: Puzzle) -> str:
    if is_being_studied(puzzle):
        return ""
    return next(filter(is_face_up, puzzle.tiles), "")


class Babies(Memory):
    key = "babies"
    noun = "baby"
    tokens = OUTFITS
    rule = "You choose which to keep, and a wrong baby costs MP at evaluation. " + Memory.rule
    stakes = "Keeping the wrong baby costs MP."

    def answers(self, puzzle: Puzzle, can_try: bool) -> list[str]:
        flips = super().answers(puzzle, can_try)
        return [KEEP, *flips] if _flipped_outfit(puzzle) else flips

    def menus(self, puzzle: Puzzle, can_try: bool) -> tuple[Menu, ...]:
        menus: list[Menu] = []
        if is_being_studied(puzzle):
            menus += super().menus(puzzle, can_try)
        elif flips := super().answers(puzzle, can_try):
            menus.append(self.buttons(flips))
        # Keeping comes last, because the flipped baby may be the wrong one.
        if _flipped_outfit(puzzle):
            menus.append(Menu("Keep", (answer_choice("Keep this baby", KEEP),), buttons=True))
        return tuple(menus)

    def lines(self, puzzle: Puzzle) -> list[str]:
        return super().lines(puzzle) + [f"Kept: {outfit}" for outfit in puzzle.entered]

    def best_answer(self, puzzle: Puzzle, notes: str, can_try: bool) -> str:
        flipped = _flipped_outfit(puzzle)
        if flipped and flipped == puzzle.card[len(puzzle.entered)]:
            return KEEP
        return super().best_answer(puzzle, notes, can_try)


class Delivery(Procedure):
    key = "deliver"
    title = "Delivery"
    slot = AddOrgans.slot
    purpose = "brings her baby"
    kind: Babies

    def __init__(self) -> None:
        super().__init__(Babies())

    def about(self, box: Box) -> str:
        return (
            "After Labor Monitoring, a doctor delivers in an operating room. Study 12 babies, turn them over, flip, "
            "and keep the one on the card; both, for twins. At evaluation the right babies earn its Reputation, "
            f"and wrong ones cost {box.numbers_as(MaternityNumbers).wrong_babies.value} MP."
        )

    def suits(self, position: Position, patient: Patient) -> bool:
        chart = patient.chart(MaternityChart)
        return bool(chart.labor_card) and not chart.babies

    def effect(self, position: Position, move: Move) -> str:
        if _baby_is_in_another_bed(position, position.find(move.patient)):
            return "⚠️ Her baby is in another bed, so this only sends her back to Labor Monitoring"
        return "A puzzle, in an operating room"

    def tries_a_placement(self, box: Box) -> int:
        return box.numbers.flips.value

    def deal(self, state: State, seat: int, card: str) -> Desk:
        taken = babies_in_beds(state)
        on_the_table = [outfit for baby, outfit in enumerate(OUTFITS, 1) if baby not in taken]
        return Desk.of(self.kind.lay_out(state.chance, on_the_table), card)

    def play(self, state: State, seat: int, move: Move) -> list[Event]:
        mother = state.patients[move.patient]
        if not _baby_is_in_another_bed(state, mother):
            return super().play(state, seat, move)
        card = mother.chart(MaternityChart).labor_card
        state.put_under(deck_of(card), card)
        state.change_chart(mother.number, MaternityChart, labor_card="")
        state.change(mother.number, examined=tuple(without(mother.examined, [MATERNITY])))
        words = f"found the baby of {full_name(state, mother)} in another bed. She must be monitored again"
        return [Event(words, seat)]

    def _keep_first_twin(self, state: State, seat: int, outfit: str) -> list[Event]:
        desk = state.desks[seat]
        state.chance.reveal()
        tiles = tuple(GONE if tile == outfit else tile for tile in desk.puzzle.tiles)
        desk.puzzle = replace(desk.puzzle, entered=(outfit,), tiles=tiles)
        if not self.can_try(state, seat, desk.puzzle):
            return self.lose(state, seat, "ran out of flips")
        return []

    def _keep(self, state: State, seat: int) -> list[Event]:
        puzzle = state.desks[seat].puzzle
        outfits = (*puzzle.entered, _flipped_outfit(puzzle))
        babies = tuple(OUTFITS.index(outfit) + 1 for outfit in outfits)
        if not babies_in_beds(state).isdisjoint(babies):
            first = who_was_first(state, _LAST_TAKEN)
            return self.lose(state, seat, f"reached for a baby that is in another bed{first}")
        if len(babies) < len(puzzle.card):
            return self._keep_first_twin(state, seat, outfits[0])

        mother = patient_of(state, seat)
        self.close(state, seat)
        state.last_taken[_LAST_TAKEN] = seat
        state.change_chart(mother.number, MaternityChart, babies=babies)
        delivered = listed(f"the baby with the {outfit}" for outfit in outfits)
        rule = "twins" if len(babies) > 1 else "delivered"
        return [Event(f"delivered {delivered} to {full_name(state, mother)}", seat, rule=rule)]

    def answer(self, state: State, seat: int, answer: str) -> list[Event]:
        desk = state.desks[seat]
        if answer == KEEP:
            return self._keep(state, seat)
        if answer == READY:
            state.chance.reveal()
            babies = expected_babies(state, patient_of(state, seat))
            self.kind.turn_over(desk, tuple(OUTFITS[baby - 1] for baby in babies))
            return []
        events = self.pay_for_try(state, seat)
        self.kind.flip(desk, int(answer))
        return events
