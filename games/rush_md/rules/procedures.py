"""Actions that are done by solving a puzzle. On the table a slow search costs time; here a miss costs a placement."""

from msgspec.structs import replace

from engine import Event
from engine.wording import count
from games.rush_md.box import Box
from games.rush_md.hooks import Action
from games.rush_md.lineup import actions_of
from games.rush_md.moves import ANSWER, Move, answer_move
from games.rush_md.puzzles.kinds import PuzzleKind
from games.rush_md.rules.needs import full_name
from games.rush_md.state import Desk, Patient, Position, Puzzle, State, Task


def task_of(position: Position, seat: int) -> Task:
    task = position.medics[seat].task
    assert task, "only asked of a player with an open puzzle"
    return task


def patient_of(position: Position, seat: int) -> Patient:
    return position.patients[task_of(position, seat).patient]


class Procedure(Action):
    """An action with a puzzle. Unless a subclass says otherwise, the puzzle is dealt afresh after a miss."""

    pile = ""
    """The pile whose top card it sets aside, if any."""

    def __init__(self, kind: PuzzleKind, *other_kinds: PuzzleKind) -> None:
        self.kind = kind
        self._kinds = {each.key: each for each in (kind, *other_kinds)}

    def kind_of(self, puzzle: Puzzle) -> PuzzleKind:
        return self._kinds[puzzle.kind]

    def why_not(self, position: Position, move: Move) -> str:
        if self.pile and not position.piles[self.pile]:
            return f"No {self.title} card is left, so it must wait"
        return ""

    def play(self, state: State, seat: int, move: Move) -> list[Event]:
        self.open(state, seat, move.patient, self.pile)
        return []

    # Opening and closing the puzzle

    def deal(self, state: State, seat: int, card: str) -> Desk:
        """Deal a puzzle for the card that is set aside, if any."""
        return Desk.of(self.kind.deal(state.chance, patient_of(state, seat).bed), card)

    def open(self, state: State, seat: int, number: int, pile: str) -> None:
        state.medics[seat].task = Task(self.key, number, pile)
        card = state.draw(pile) if pile else ""
        state.desks[seat] = self.deal(state, seat, card)
        state.chance.reveal()

    def close(self, state: State, seat: int, won: bool = False) -> str:
        """Close the puzzle, and return the card that was set aside. Unless it is won, it goes under its pile."""
        card = state.desks.pop(seat).card_key
        if card and not won:
            state.put_under(task_of(state, seat).pile, card)
        state.medics[seat].task = None
        state.chance.reveal()
        return card

    def redeal(self, state: State, seat: int) -> None:
        task = task_of(state, seat)
        self.close(state, seat)
        self.open(state, seat, task.patient, task.pile)

    # Flips and looks

    def tries_a_placement(self, box: Box) -> int:
        """Return how many flips or looks come with each placement, or 0 if the puzzle does not count them."""
        return 0

    def allowance(self, box: Box, kind: PuzzleKind) -> str:
        """Return a sentence on what flips or looks cost, or nothing if the puzzle does not count them."""
        if tries := self.tries_a_placement(box):
            return f"You get {count(tries, kind.try_noun)} free, then {tries} for each placement."
        return ""

    def rule_of(self, box: Box, kind: PuzzleKind) -> str:
        """Return the rule of one of its kinds of puzzle, with the flips or looks that the components allow."""
        return f"{kind.rule} {self.allowance(box, kind)}".strip()

    def stakes_of(self, box: Box, kind: PuzzleKind) -> str:
        return f"{kind.stakes} {self.allowance(box, kind)}".strip()

    def next_try_costs(self, position: Position, puzzle: Puzzle) -> bool:
        allowance = self.tries_a_placement(position.box)
        return allowance > 0 and puzzle.tries > 0 and puzzle.tries % allowance == 0

    def can_try(self, position: Position, seat: int, puzzle: Puzzle) -> bool:
        return position.medics[seat].placements > 0 or not self.next_try_costs(position, puzzle)

    def pay_for_try(self, state: State, seat: int) -> list[Event]:
        state.chance.reveal()
        if not self.next_try_costs(state, state.desks[seat].puzzle):
            return []
        state.medics[seat].placements -= 1
        return [Event(f"took a placement more over {self.title}", seat, rule="slow")]

    # Answers

    def answer(self, state: State, seat: int, answer: str) -> list[Event]:
        """Play one of the answers that the puzzle lists."""
        desk = state.desks[seat]
        kind = self.kind_of(desk.puzzle)
        desk.puzzle = replace(desk.puzzle, entered=(*desk.puzzle.entered, answer))
        if len(desk.puzzle.entered) < kind.entries:
            return []
        if desk.puzzle.entered == kind.solution(desk.puzzle):
            return self.succeed(state, seat)
        return self.miss(state, seat)

    def succeed(self, state: State, seat: int) -> list[Event]:
        raise NotImplementedError

    def miss(self, state: State, seat: int) -> list[Event]:
        if self.kind.can_fall:
            return self.lose(state, seat, "let the hourglass fall", "fall")
        if not state.medics[seat].placements:
            return self.lose(state, seat, "missed with no placement left")
        state.medics[seat].placements -= 1
        self.redeal(state, seat)
        return [Event(f"missed at {self.title}, which cost a placement", seat, rule="miss")]

    def lose(self, state: State, seat: int, how: str, rule: str = "lost") -> list[Event]:
        patient = patient_of(state, seat)
        self.close(state, seat)
        return [Event(f"{how}, and lost {self.title} for {full_name(state, patient)}", seat, rule=rule)]


def procedure_of(position: Position, seat: int) -> Procedure:
    action = actions_of(position)[task_of(position, seat).verb]
    assert isinstance(action, Procedure)
    return action


def why_spent(position: Position, seat: int, puzzle: Puzzle, move: Move) -> str:
    if move.verb != ANSWER:
        return ""
    return procedure_of(position, seat).kind_of(puzzle).why_spent(puzzle, " ".join(move.words))


def legal_answers(position: Position, seat: int, puzzle: Puzzle) -> list[Move]:
    procedure = procedure_of(position, seat)
    answers = procedure.kind_of(puzzle).answers(puzzle, procedure.can_try(position, seat, puzzle))
    return [answer_move(answer) for answer in answers]
