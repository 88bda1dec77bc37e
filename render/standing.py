"""A line chart of how each player stood through one game."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from engine.game import Scoreboard
from render import palette
from render.art.people import DOCTOR
from render.art.scenery import paint_clipboard, paint_plaque
from render.boards import paint_banner
from render.canvas import SIZE, Area, Canvas
from render.lettering import figure
from render.picture import Picture, Player, drawn_names

_TITLE = "Score if the game ended then"
_PLOT = Area(130, 260, 750, 470)
_KEY = Area(50, 815, 860, 110)
_MARKER_SPACING = 78
_SCORES_IN_TEXT = 8


class Marker(NamedTuple):
    """A marker puts a costly decision's number over its phase."""

    number: int
    phase: int


class _Series(NamedTuple):
    name: str
    seat: int | None
    """A team has no seat."""
    scores: list[int]


class _Scale(NamedTuple):
    phases: int
    lowest: int
    highest: int

    def x(self, phase: int) -> int:
        return _PLOT.x + round(_PLOT.width * phase / max(1, self.phases - 1))

    def y(self, score: int) -> int:
        return _PLOT.bottom - round(_PLOT.height * (score - self.lowest) / (self.highest - self.lowest))


def _paint_axes(canvas: Canvas, scale: _Scale, target: int | None) -> None:
    labelled: list[int] = []
    for score in (0, scale.highest, scale.lowest, (scale.highest + scale.lowest) // 2):
        y = scale.y(score)
        if all(abs(y - other) > 50 for other in labelled):
            labelled.append(y)
            canvas.fill(Area(_PLOT.x, y - 1, _PLOT.width, 3), palette.MIST)
            canvas.text(figure(score), _PLOT.x - 16, y, 36, palette.SLATE, align="right")
    canvas.text("Start", _PLOT.x, _PLOT.bottom + 48, 34, palette.SLATE, bold=False)
    canvas.text("End", _PLOT.right, _PLOT.bottom + 48, 34, palette.SLATE, bold=False, align="right")
    if target is not None:
        for x in range(_PLOT.x, _PLOT.right, 40):
            canvas.fill(Area(x, scale.y(target) - 3, 24, 6), palette.GREEN)
        canvas.text(f"Target {target}", _PLOT.x + 8, scale.y(target) + 30, 36, palette.GREEN)


def _paint_markers(canvas: Canvas, scale: _Scale, markers: Sequence[Marker]) -> None:
    """Draw the markers from the right, and move one aside if it would cover another."""
    free_x = SIZE
    in_order = sorted(markers, key=lambda marker: marker.phase)
    for markers_before, marker in reversed(list(enumerate(in_order))):
        phase_x = scale.x(marker.phase)
        x = max(min(phase_x, free_x), _PLOT.x + markers_before * _MARKER_SPACING)
        free_x = x - _MARKER_SPACING
        canvas.line([(x, 190), (phase_x, _PLOT.y - 15), (phase_x, _PLOT.bottom)], palette.RED, 3)
        paint_plaque(canvas, f"#{marker.number}", x, 196, palette.RED, 38)


def _paint_series(canvas: Canvas, scale: _Scale, series: _Series, key: Area) -> None:
    ink = palette.TEAL if series.seat is None else palette.SEATS[series.seat]
    points = [(scale.x(phase), scale.y(score)) for phase, score in enumerate(series.scores)]
    canvas.line(points, ink, 10)
    for x, y in (points[-1], (key.x + 24, key.middle)):
        if series.seat is None:
            canvas.put(DOCTOR, Area(x - 26, y - 44, 52, 78), ink)
        else:
            canvas.seat(series.seat, x, y, 44)
    width = canvas.text(f"{series.name}:", key.x + 60, key.middle, 38, bold=False, room=key.width - 160)
    canvas.text(figure(series.scores[-1]), key.x + 76 + width, key.middle, 38)


def _paint(all_series: Sequence[_Series], target: int | None, markers: Sequence[Marker], canvas: Canvas) -> None:
    paint_banner(canvas, _TITLE, reached=1, rounds=1)
    paint_clipboard(canvas, Area(12, 124, 934, 826))
    scores = [score for series in all_series for score in series.scores]
    scale = _Scale(len(all_series[0].scores), min(0, *scores), max(1, target or 0, *scores))
    _paint_axes(canvas, scale, target)
    _paint_markers(canvas, scale, markers)
    for series, key in zip(all_series, _KEY.grid(2, 2, 6), strict=False):
        _paint_series(canvas, scale, series, key)


def _in_words(series: _Series) -> str:
    stride = len(series.scores) // _SCORES_IN_TEXT + 1
    sampled = [*series.scores[:-1:stride], series.scores[-1]]
    return f"{series.name}, from start to end: {', '.join(map(figure, sampled))}"


def standing_chart(scoreboards: Sequence[Scoreboard], players: Sequence[Player], markers: Sequence[Marker]) -> Picture:
    """Make the chart from the scoreboard at the start of each phase, and at the end."""
    last = scoreboards[-1]
    if last.team:
        all_series = [_Series("The team", None, [scoreboard.scores[0] for scoreboard in scoreboards])]
    else:
        all_series = [
            _Series(name, seat, [scoreboard.scores[seat] for scoreboard in scoreboards])
            for seat, name in enumerate(drawn_names(players))
        ]
    lines = [_in_words(series) for series in all_series]
    if last.target is not None:
        lines.append(f"Target: {last.target} {last.unit}")
    return Picture("standing", _TITLE, lines, partial(_paint, all_series, last.target, markers), shared=True)
