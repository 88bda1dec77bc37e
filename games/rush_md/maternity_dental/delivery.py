"""Delivery: find the card's baby among twelve, from memory. The player may keep the wrong one."""

from msgspec.structs import replace

from engine import Choice, Event, Menu
from engine.wording import listed
from games.rush_md.box import Box, deck_of
from games.rush_md.maternity_dental.labor import BABIES, LABOR, babies_in_beds
from games.rush_md.moves import ANSWER, Move
from games.rush_md.puzzles.kinds import FACE_DOWN
from games.rush_md.puzzles.memory import GONE, READY, Memory
from games.rush_md.rules.needs import called
from games.rush_md.rules.placing import was_first
from games.rush_md.rules.procedures import Procedure, patient_of
from games.rush_md.state import Patient, Position, Puzzle, State

KEEP = "keep"
HATS, TOYS = ("crown", "bow", "cap"), ("duck", "ball", "star", "moon")
LOOKS = tuple(f"{hat} and {toy}" for hat in HATS for toy in TOYS)
"""Baby 1 is the first."""


def expected(position: Position, mother: Patient) -> tuple[int, ...]:
    return tuple(baby for card in mother.has(LABOR) for baby in position.box.cards[card].babies)


def face_up(puzzle: Puzzle) -> str:
    return next((tile for tile in puzzle.tiles if tile not in (FACE_DOWN, GONE)), "")


class Babies(Memory):
    key, noun, tokens = "babies", "baby", LOOKS
    rule = "You choose which to keep, and a wrong baby costs MP at evaluation. " + Memory.rule

    def answers(self, puzzle: Puzzle, spare: bool) -> list[str]:
        return [KEEP] * bool(puzzle.card and face_up(puzzle)) + super().answers(puzzle, spare)

    def menus(self, puzzle: Puzzle, spare: bool) -> tuple[Menu, ...]:
        menu = super().menus(puzzle, spare)[0]
        flips = replace(menu, choices=tuple(one for one in menu.choices if one.move != f"{ANSWER} {KEEP}"))
        keep = Menu("Keep", (Choice("Keep this baby", f"{ANSWER} {KEEP}"),) * (flips != menu), buttons=True)
        return tuple(one for one in (keep, flips) if one.choices)

    def lines(self, puzzle: Puzzle) -> list[str]:
        kept = [f"Kept: {look}" for look in puzzle.entered]
        return super().lines(replace(puzzle, card=(", then ".join(puzzle.card),) * bool(puzzle.card))) + kept


class Delivery(Procedure):
    key, title, slot = "deliver", "Delivery", "organs"
    kind: Babies

    def __init__(self) -> None:
        super().__init__(Babies())

    def about(self, box: Box) -> str:
        return (
            "After Labor Monitoring, a doctor delivers in an operating room. Study 12 babies, turn them over, flip, "
            "and keep the one on the card; both, for twins. At evaluation the right babies earn its Reputation, "
            f"and wrong ones cost {box.numbers.wrong_babies.value} MP."
        )

    def suits(self, position: Position, patient: Patient) -> bool:
        return bool(patient.has(LABOR) and not patient.has(BABIES))

    def effect(self, position: Position, move: Move) -> str:
        return "A puzzle, in an operating room"

    def tries_a_placement(self, position: Position) -> int:
        return position.box.numbers.flips.value

    def deal(self, state: State, seat: int, card: str) -> tuple[Puzzle, tuple[str, ...]]:
        gone = babies_in_beds(state)
        return self.kind.lay_out(state.chance, (look for baby, look in enumerate(LOOKS, 1) if baby not in gone)), ()

    def play(self, state: State, seat: int, move: Move) -> list[Event]:
        mother = state.patients[move.patient]
        if not set(expected(state, mother)) & set(babies_in_beds(state)):
            return super().play(state, seat, move)
        state.put_under(deck_of(mother.has(LABOR)[0]), mother.has(LABOR)[0])
        state.keep(mother.number, LABOR)
        state.change(mother.number, examined=())
        return [Event(f"found the baby of {called(state, mother)} in another bed. She must be monitored again", seat)]

    def _keep(self, state: State, seat: int) -> list[Event]:
        desk, mother = state.desks[seat], patient_of(state, seat)
        puzzle, look = desk.puzzle, face_up(desk.puzzle)
        kept = (*puzzle.entered, look)
        if {LOOKS.index(one) + 1 for one in kept} & set(babies_in_beds(state)):
            return self.lose(state, seat, f"reached for a baby that is in another bed{was_first(state, BABIES)}")
        if len(kept) < len(puzzle.card):
            state.chance.reveal()
            desk.puzzle = replace(
                puzzle, entered=kept, tiles=tuple(GONE if one == look else one for one in puzzle.tiles)
            )
            return [] if self.can_try(state, seat, puzzle) else self.lose(state, seat, "ran out of flips")
        self.close(state, seat)
        state.last_taken[BABIES] = seat
        state.keep(mother.number, BABIES, *(str(LOOKS.index(one) + 1) for one in kept))
        babies = listed(f"the baby with the {one}" for one in kept)
        return [
            Event(f"delivered {babies} to {called(state, mother)}", seat, rule="twins" if kept[1:] else "delivered")
        ]

    def answer(self, state: State, seat: int, answer: str) -> list[Event]:
        desk = state.desks[seat]
        if answer == KEEP:
            return self._keep(state, seat)
        if answer == READY:
            state.chance.reveal()
            self.kind.turn_over(desk, tuple(LOOKS[baby - 1] for baby in expected(state, patient_of(state, seat))))
            return []
        events = self.pay_for_try(state, seat)
        self.kind.flip(desk, int(answer) - 1)
        return events
