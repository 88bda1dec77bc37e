"""Solving a puzzle from what its solver is shown, with notes in place of a memory."""

from typing import NamedTuple

from engine import Chance
from games.rush_md.moves import QUIT, Move, answer_move
from games.rush_md.rules.procedures import legal_answers, procedure_of
from games.rush_md.state import Puzzle, View

_PER_MILLE = 1000


class Answer(NamedTuple):
    move: Move
    notes: str


def solve(view: View, seat: int, puzzle: Puzzle, notes: str, slip: float, chance: Chance) -> Answer:
    """Choose the next answer. `slip` is the chance that a whole answer is a wrong one."""
    procedure = procedure_of(view, seat)
    kind = procedure.kind_of(puzzle)
    notes = kind.study(puzzle, notes)
    right = answer_move(kind.best_answer(puzzle, notes, procedure.can_try(view, seat, puzzle)))
    legal = legal_answers(view, seat, puzzle)
    wrong = [move for move in legal if move != right]
    if not wrong:
        return Answer(right if legal else Move(QUIT), notes)
    if right not in legal or chance.below(_PER_MILLE) < _PER_MILLE * slip / kind.entries:
        return Answer(chance.roll(wrong), notes)
    return Answer(right, notes)
