"""A player's latest scores at one game."""

from collections.abc import Sequence
from functools import partial

from render import palette
from render.canvas import SIZE, Area, Canvas
from render.picture import Picture

_BARS = 10
_PLOT = Area(40, 250, 880, 560)


def _paint(title: str, scores: Sequence[tuple[int, bool]], first: int, canvas: Canvas) -> None:
    canvas.fill(Area(0, 0, SIZE, 104), palette.NAVY)
    canvas.text(title, 32, 52, 52, palette.WHITE, room=896)
    canvas.card(Area(20, 124, 920, 812), radius=20)
    top, bottom = max(1, *(score for score, _ in scores)), min(0, *(score for score, _ in scores))
    scale = _PLOT.height / (top - bottom)
    zero = _PLOT.y + round(top * scale)
    canvas.fill(Area(_PLOT.x, zero - 1, _PLOT.width, 3), palette.MIST)
    for number, ((score, won), lane) in enumerate(
        zip(scores, _PLOT.grid(max(len(scores), 4), 1, 16), strict=False), first
    ):
        height = max(4, round(abs(score) * scale))
        bar = Area(lane.x, zero - height if score >= 0 else zero, lane.width, height)
        canvas.fill(bar, palette.GOLD if won else palette.TEAL, 10)
        canvas.text(str(score).replace("-", "−"), lane.centre, bar.y - 28, 38, align="centre")
        if won:
            canvas.icon("trophy", lane.centre, bar.y - 78, 52, palette.GOLD)
        canvas.text(str(number), lane.centre, 850, 32, palette.SLATE, align="centre")
    canvas.text("Score in each game, oldest first", SIZE // 2, 900, 32, palette.SLATE, bold=False, align="centre")


def score_chart(subject: str, title: str, scores: Sequence[tuple[int, bool]]) -> Picture:
    """From each score and whether it won, oldest first."""
    latest = scores[-_BARS:]
    line = "Latest scores, oldest first: " + ", ".join(f"{score}{' (won)' * won}" for score, won in latest)
    return Picture(subject, title, [line], partial(_paint, title, latest, len(scores) - len(latest) + 1))
