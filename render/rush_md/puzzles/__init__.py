"""The picture of a player's open puzzle. A painter has only the `Puzzle`, with no answer."""

from collections.abc import Mapping

from games.rush_md.rules.procedures import procedure_of
from games.rush_md.state import Puzzle, View
from games.rush_md.ui import subjects
from render.boards import paint_banner
from render.canvas import Canvas
from render.picture import Picture
from render.rush_md.puzzles import imaging, laboratory
from render.rush_md.puzzles.layout import PuzzlePainter

__all__ = ["PAINTERS", "PuzzlePainter", "puzzle_picture"]

PAINTERS = laboratory.PAINTERS | imaging.PAINTERS


def puzzle_picture(painters: Mapping[str, PuzzlePainter], view: View, seat: int, puzzle: Puzzle) -> Picture:
    procedure = procedure_of(view, seat)

    def paint(canvas: Canvas) -> None:
        paint_banner(canvas, procedure.title, 1, 1)
        painters[puzzle.kind](canvas, puzzle)

    lines = procedure.kind_of(puzzle).lines(puzzle)
    return Picture(subjects.PUZZLE, procedure.title, lines, paint, shared=True, on_board=False)
