"""Actions that are done by solving a puzzle. On the table a slow search costs time; here a miss costs a placement."""

from msgspec.structs import replace

from engine import Deck, Event
from games.rush_md.hooks import Action, actions_of
from games.rush_md.moves import Move
from games.rush_md.puzzles.kinds import KINDS, Kind
from games.rush_md.rules.needs import called
from games.rush_md.state import Desk, Patient, Position, Puzzle, State, Task


def task_of(position: Position, seat: int) -> Task:
    task = position.medics[seat].task
    assert task, "only asked of a player with an open puzzle"
    return task


def procedure_of(position: Position, seat: int) -> "Procedure":
    action = actions_of(position)[task_of(position, seat).verb]
    assert isinstance(action, Procedure)
    return action


def patient_of(position: Position, seat: int) -> Patient:
    return position.patients[task_of(position, seat).patient]


class Procedure(Action):
    """By itself: a puzzle whose picture holds its answer, dealt afresh after a miss."""

    pile = ""
    """Whose top card it sets aside."""
    fall = False
    """A miss wastes the action."""

    def __init__(self, *kinds: Kind) -> None:
        self.kind = kinds[0]
        KINDS.update({kind.key: kind for kind in kinds})

    def why_not(self, position: Position, move: Move) -> str:
        return f"No {self.title} card is left, so it must wait" * bool(self.pile and not position.piles[self.pile])

    def deal(self, state: State, seat: int, card: str) -> tuple[Puzzle, tuple[str, ...]]:
        """The puzzle, and what lies hidden in it."""
        return self.kind.deal(state.chance, patient_of(state, seat).bed), ()

    def open(self, state: State, seat: int, number: int, pile: str) -> None:
        state.medics[seat].task, cards = Task(self.key, number, pile), (state.draw(pile),) if pile else ()
        puzzle, hidden = self.deal(state, seat, "".join(cards))
        state.desks[seat] = Desk(puzzle, Deck(cards), Deck(hidden))
        state.chance.reveal()

    def close(self, state: State, seat: int, won: bool = False) -> str:
        """Gives the card that was set aside. Unless it is won, it goes under its pile."""
        card, pile = "".join(state.desks.pop(seat).card.cards), task_of(state, seat).pile
        if card and not won:
            state.put_under(pile, card)
        state.medics[seat].task = None
        state.chance.reveal()
        return card

    def redeal(self, state: State, seat: int) -> None:
        task = task_of(state, seat)
        self.close(state, seat)
        self.open(state, seat, task.patient, task.pile)

    def play(self, state: State, seat: int, move: Move) -> list[Event]:
        self.open(state, seat, move.patient, self.pile)
        return []

    def tries_a_placement(self, position: Position) -> int:
        """For a puzzle that counts flips or looks."""
        return 0

    def next_try_costs(self, position: Position, puzzle: Puzzle) -> bool:
        each = self.tries_a_placement(position)
        return bool(each and puzzle.tries and puzzle.tries % each == 0)

    def can_try(self, position: Position, seat: int, puzzle: Puzzle) -> bool:
        return position.medics[seat].placements >= self.next_try_costs(position, puzzle)

    def pay_for_try(self, state: State, seat: int) -> list[Event]:
        state.chance.reveal()
        state.medics[seat].placements -= (costs := self.next_try_costs(state, state.desks[seat].puzzle))
        return [Event(f"took a placement more over {self.title}", seat, rule="slow")] * costs

    def lose(self, state: State, seat: int, how: str, rule: str = "lost") -> list[Event]:
        patient = patient_of(state, seat)
        self.close(state, seat)
        return [Event(f"{how}, and lost {self.title} for {called(state, patient)}", seat, rule=rule)]

    def miss(self, state: State, seat: int) -> list[Event]:
        if self.fall:
            return self.lose(state, seat, "let the hourglass fall", "fall")
        if not state.medics[seat].placements:
            return self.lose(state, seat, "missed with no placement left")
        state.medics[seat].placements -= 1
        self.redeal(state, seat)
        return [Event(f"missed at {self.title}, which cost a placement", seat, rule="miss")]

    def succeed(self, state: State, seat: int) -> list[Event]:
        raise NotImplementedError

    def answer(self, state: State, seat: int, answer: str) -> list[Event]:
        """One of those that the puzzle lists."""
        desk = state.desks[seat]
        kind, desk.puzzle = KINDS[desk.puzzle.kind], replace(desk.puzzle, entered=(*desk.puzzle.entered, answer))
        if len(desk.puzzle.entered) < kind.entries:
            return []
        return (self.succeed if desk.puzzle.entered == kind.solution(desk.puzzle) else self.miss)(state, seat)
