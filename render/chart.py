"""A bar chart of a player's latest scores at one game."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from render import palette
from render.art.scenery import paint_clipboard
from render.art.tokens import TROPHY
from render.boards import paint_banner
from render.canvas import SIZE, Area, Canvas
from render.lettering import figure
from render.picture import Picture

_MOST_BARS = 10
_FEWEST_LANES = 4
_SHORTEST_BAR = 8
_PLOT = Area(44, 290, 872, 520)


class _Bar(NamedTuple):
    game_number: int
    score: int
    won: bool


def _paint_bar(canvas: Canvas, bar: _Bar, lane: Area, zero_y: int, pixels_a_point: float) -> None:
    height = max(_SHORTEST_BAR, round(abs(bar.score) * pixels_a_point))
    top = zero_y - height if bar.score >= 0 else zero_y
    canvas.box(Area(lane.x, top, lane.width, height), palette.GOLD if bar.won else palette.TEAL, 10)
    canvas.text(figure(bar.score), lane.centre, top - 28, 38, align="centre")
    if bar.won:
        canvas.put(TROPHY, Area(lane.x, top - 118, lane.width, 64))
    canvas.text(str(bar.game_number), lane.centre, 850, 32, palette.SLATE, align="centre")


def _paint_chart(title: str, bars: Sequence[_Bar], canvas: Canvas) -> None:
    paint_banner(canvas, title, reached=1, rounds=1)
    paint_clipboard(canvas, Area(12, 124, 934, 826))
    scores = [bar.score for bar in bars]
    highest = max(1, *scores)
    lowest = min(0, *scores)
    pixels_a_point = _PLOT.height / (highest - lowest)
    zero_y = _PLOT.y + round(highest * pixels_a_point)
    canvas.fill(Area(_PLOT.x, zero_y - 1, _PLOT.width, 3), palette.MIST)
    lanes = _PLOT.grid(max(len(bars), _FEWEST_LANES), 1, 16)
    for bar, lane in zip(bars, lanes, strict=False):
        _paint_bar(canvas, bar, lane, zero_y, pixels_a_point)
    canvas.text("Score in each game, oldest first", SIZE // 2, 900, 32, palette.SLATE, bold=False, align="centre")


def score_chart(subject: str, title: str, scores: Sequence[tuple[int, bool]]) -> Picture:
    """Make the chart from each game's score and whether it won, oldest first."""
    bars = [_Bar(number, score, won) for number, (score, won) in enumerate(scores, 1)]
    latest = bars[-_MOST_BARS:]
    entries = [f"{bar.score} (won)" if bar.won else str(bar.score) for bar in latest]
    line = f"Latest scores, oldest first: {', '.join(entries)}"
    return Picture(subject, title, [line], partial(_paint_chart, title, latest))
