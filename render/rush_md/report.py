"""The picture of an evaluation."""

from collections.abc import Sequence

from engine.wording import signed
from games.rush_md.state import Verdict
from render import palette
from render.boards import paint_banner
from render.canvas import Area, Canvas
from render.rush_md.art import Art

VERDICTS_ON_A_PICTURE = 14
_FEWEST_ROWS = 8
_FIGURE_WIDTH = 130


def _paint_figure(canvas: Canvas, verdict: Verdict, area: Area) -> None:
    if verdict.points:
        canvas.icon("heart_pulse", area.right - 108, area.middle, 42, palette.RED)
    else:
        canvas.icon("star", area.right - 108, area.middle, 42, palette.GOLD)
    canvas.text(signed(verdict.points or verdict.reputation), area.right - 16, area.middle, 38, align="right")


def _paint_verdict(canvas: Canvas, art: Art, verdict: Verdict, area: Area) -> None:
    canvas.card(area, radius=14)
    right = area.right
    if verdict.points or verdict.reputation:
        _paint_figure(canvas, verdict, area)
        right -= _FIGURE_WIDTH
    subject_width = canvas.text(verdict.subject, area.x + 16, area.middle)
    x = area.x + 28 + subject_width
    first_clause = verdict.words.partition(":")[0].partition(",")[0]
    words = art.short_verdicts.get(verdict.words, first_clause)
    ink = palette.RED if verdict.points else palette.SLATE
    canvas.text(words, x, area.middle, ink=ink, bold=False, room=right - x)


def paint_report(art: Art, title: str, verdicts: Sequence[Verdict], canvas: Canvas) -> None:
    paint_banner(canvas, title, 1, 1)
    rows = Area(18, 122, 924, 820).grid(1, max(len(verdicts), _FEWEST_ROWS), 8)
    for verdict, row in zip(verdicts, rows, strict=False):
        _paint_verdict(canvas, art, verdict, row)
