"""A line chart of a player's rating at one game."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from render import palette
from render.art.scenery import paint_clipboard, paint_plaque
from render.boards import paint_banner
from render.canvas import Area, Canvas, square
from render.lettering import figure
from render.picture import Picture

_HEIGHT = 720
_PLOT = Area(170, 250, 670, 320)
_GRID_STEPS = (10, 20, 50, 100, 200, 500, 1000)
_MOST_GAPS = 4
_MOST_DOTS = 25
_RATINGS_IN_TEXT = 10


class _Scale(NamedTuple):
    games: int
    grid: range

    def x(self, game: float) -> int:
        return _PLOT.x + round(_PLOT.width * game / self.games)

    def y(self, rating: int) -> int:
        return _PLOT.bottom - round(_PLOT.height * (rating - self.grid[0]) / (self.grid[-1] - self.grid[0]))


def _grid(ratings: Sequence[int]) -> range:
    """Return a few round ratings, of which the first and last enclose the curve."""
    for step in _GRID_STEPS:
        grid = range(min(ratings) // step * step, (max(ratings) // step + 1) * step + 1, step)
        if len(grid) <= _MOST_GAPS + 1:
            break
    return grid


def _paint_provisional(canvas: Canvas, scale: _Scale, provisional: int) -> None:
    right = min(scale.x(provisional + 0.5), _PLOT.right)
    canvas.fill(Area(_PLOT.x, _PLOT.y, right - _PLOT.x, _PLOT.height), palette.pale(palette.SKY))
    canvas.box(Area(_PLOT.x, 184, 34, 34), palette.pale(palette.SKY), 6)
    canvas.text("Provisional", _PLOT.x + 46, 200, 32, palette.SLATE, bold=False)


def _paint_axes(canvas: Canvas, scale: _Scale) -> None:
    for rating in scale.grid:
        canvas.fill(Area(_PLOT.x, scale.y(rating) - 1, _PLOT.width, 3), palette.MIST)
        canvas.text(figure(rating), _PLOT.x - 22, scale.y(rating), 36, palette.SLATE, align="right")
    y = _PLOT.bottom + 52
    canvas.text("Start", _PLOT.x, y, 34, palette.SLATE, bold=False)
    canvas.text(f"Game {scale.games}", _PLOT.right, y, 34, palette.SLATE, bold=False, align="right")


def _paint(title: str, ratings: Sequence[int], provisional: int, canvas: Canvas) -> None:
    paint_banner(canvas, title, reached=1, rounds=1)
    paint_clipboard(canvas, Area(12, 124, 934, _HEIGHT - 134))
    scale = _Scale(len(ratings) - 1, _grid(ratings))
    _paint_provisional(canvas, scale, provisional)
    _paint_axes(canvas, scale)
    points = [(scale.x(game), scale.y(rating)) for game, rating in enumerate(ratings)]
    canvas.line(points, palette.TEAL, 10)
    if len(points) <= _MOST_DOTS:
        for x, y in points:
            canvas.box(square(x, y, 24), palette.WHITE, 12)
    x, y = points[-1]
    canvas.box(square(x, y, 32), palette.GOLD, 16)
    paint_plaque(canvas, figure(ratings[-1]), x, y - 54, palette.GOLD, 44)


def rating_curve(subject: str, title: str, ratings: Sequence[int], provisional: int) -> Picture:
    """Make the chart from the rating at the start and after each game. It was provisional for that many games."""
    games = len(ratings) - 1
    latest = ratings[1:][-_RATINGS_IN_TEXT:]
    which = "each game" if len(latest) == games else f"the last {len(latest)} of {games} games"
    lines = [
        f"Rating after {which}, oldest first: {', '.join(map(figure, latest))}",
        f"It began at {figure(ratings[0])}, and its highest was {figure(max(ratings))}",
    ]
    if games <= provisional:
        lines.append("It is still provisional")
    return Picture(subject, title, lines, partial(_paint, title, ratings, provisional), height=_HEIGHT)
