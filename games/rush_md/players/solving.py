"""Solving a puzzle from what its solver is shown, with notes in place of a memory."""

from engine import Chance
from games.rush_md.maternity_dental.delivery import KEEP, face_up
from games.rush_md.maternity_dental.prenatal import Scan
from games.rush_md.moves import ANSWER, QUIT, Move
from games.rush_md.puzzles.kinds import FACE_DOWN, KINDS
from games.rush_md.puzzles.memory import READY, Memory
from games.rush_md.rules.rounds import answers
from games.rush_md.state import Position, Puzzle


def _right_answer(puzzle: Puzzle, studied: list[str]) -> str:
    """Nothing if the player has forgotten."""
    kind = KINDS[puzzle.kind]
    if not isinstance(kind, Memory):
        return kind.solution(puzzle)[len(puzzle.entered)]
    if not puzzle.card:
        return READY
    wanted = puzzle.card[len(puzzle.entered)]
    if face_up(puzzle) == wanted:
        return KEEP
    places = enumerate(zip(puzzle.tiles, studied, strict=False), 1)
    return next(
        (str(place) for place, (tile, token) in places if tile == FACE_DOWN and kind.matches(token, wanted)), ""
    )


def solve(position: Position, seat: int, puzzle: Puzzle, notes: str, slip: float, chance: Chance) -> tuple[Move, str]:
    """Gives the answer and the new notes. `slip` is the chance that a whole answer is a wrong one."""
    legal, kind = answers(position, seat, puzzle), KINDS[puzzle.kind]
    notes = "|".join(puzzle.tiles) if isinstance(kind, Memory) and not puzzle.card else notes
    right = Move(ANSWER, 0, tuple(_right_answer(puzzle, notes.split("|")).split()))
    if isinstance(kind, Scan) and right not in legal:
        right = Move(ANSWER, 0, tuple(kind.best_guess(puzzle).split()))
    wrong = [move for move in legal if move != right]
    if right in legal and not (wrong and chance.below(1000) < 1000 * slip / kind.entries):
        return right, notes
    return chance.roll(wrong or [Move(QUIT)]), notes
