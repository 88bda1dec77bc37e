"""The chart of a play log: how often its owner plays, and how each game's scores have gone."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from render import palette
from render.boards import paint_banner
from render.canvas import Area, Canvas
from render.picture import Picture

_BARS = Area(20, 124, 920, 330)
_TALLEST_BAR = 170
_RECORD_HEIGHT = 220
_MOST_RECORDS = 3
_GAP = 16


class Bar(NamedTuple):
    label: str
    period: str
    plays: int


class GameRecord(NamedTuple):
    title: str
    plays: int
    wins: int
    best: float | None
    scores: list[float]
    """These are the latest scores, oldest first."""


def _plays(number: int) -> str:
    return "1 play" if number == 1 else f"{number:,} plays"


def _score(score: float) -> str:
    return f"{score:g}".replace("-", "−")


def _short(number: int) -> str:
    if number < 1000:
        return str(number)
    return f"{number / 1000:.1f}k" if number < 9950 else f"{number / 1000:.0f}k"


def _paint_bars(canvas: Canvas, bars: Sequence[Bar]) -> None:
    canvas.card(_BARS, radius=20)
    canvas.text(f"Plays since {bars[0].period}", _BARS.x + 24, _BARS.y + 38, 38)
    foot = _BARS.bottom - 52
    most = max(bar.plays for bar in bars) or 1
    for bar, column in zip(bars, _BARS.grown(-12).grid(len(bars), 1, 0), strict=True):
        width = min(column.width - 16, 120)
        height = max(_TALLEST_BAR * bar.plays // most, 8) if bar.plays else 4
        ink = palette.TEAL if bar.plays else palette.MIST
        canvas.fill(Area(column.centre - width // 2, foot - height, width, height), ink, 2)
        canvas.text(bar.label, column.centre, foot + 26, ink=palette.SLATE, bold=False, align="centre")
        if bar.plays:
            canvas.text(_short(bar.plays), column.centre, foot - height - 22, 32, align="centre")


def _paint_scores(canvas: Canvas, scores: Sequence[float], area: Area) -> None:
    """Draw the scores as a line, with the highest and the lowest written beside it."""
    low, high = min(scores), max(scores)
    points = []
    for number, score in enumerate(scores):
        x = area.x + area.width * number // (len(scores) - 1) if len(scores) > 1 else area.centre
        y = area.bottom - round(area.height * (score - low) / (high - low)) if high > low else area.middle
        points.append((x, y))
    for score in dict.fromkeys((low, high)):
        y = points[scores.index(score)][1]
        canvas.fill(Area(area.x, y - 1, area.width, 2), palette.MIST)
        canvas.text(_score(score), area.right + 18, y, 32, palette.SLATE, room=90)
    if len(points) > 1:
        canvas.line(points, palette.TEAL, 6)
    for point in points:
        canvas.disc(*point, 14, palette.TEAL)
    canvas.disc(*points[-1], 26, palette.NAVY)
    canvas.disc(*points[-1], 18, palette.GOLD)


def _paint_record(canvas: Canvas, record: GameRecord, area: Area) -> None:
    canvas.card(area, radius=20)
    left = area.x + 24
    canvas.text(record.title, left, area.y + 44, 48, room=350)
    canvas.text(_plays(record.plays), left, area.y + 98, 38, palette.SLATE, bold=False)
    canvas.text(f"{record.wins:,} won", left, area.y + 141, 38, palette.SLATE, bold=False)
    chart = area.part(400, 80, 400, 106)
    if record.best is None:
        canvas.text("No scores yet", chart.centre, area.middle, 38, palette.SLATE, bold=False, align="centre")
        return
    canvas.text(f"Best {_score(record.best)}", left, area.y + 184, 38)
    caption = f"Last {len(record.scores)} scores" if len(record.scores) > 1 else "Score"
    canvas.text(caption, chart.x, area.y + 40, 32, palette.SLATE, bold=False)
    _paint_scores(canvas, record.scores, chart)


def _record_area(number: int) -> Area:
    return Area(_BARS.x, _BARS.bottom + _GAP + number * (_RECORD_HEIGHT + _GAP), _BARS.width, _RECORD_HEIGHT)


def _paint(title: str, bars: Sequence[Bar], records: Sequence[GameRecord], canvas: Canvas) -> None:
    paint_banner(canvas, title, reached=1, rounds=1)
    _paint_bars(canvas, bars)
    for number, record in enumerate(records):
        _paint_record(canvas, record, _record_area(number))


def _record_line(record: GameRecord) -> str:
    line = f"{record.title}: {_plays(record.plays)}, {record.wins:,} won"
    if record.best is not None:
        line += f", best {_score(record.best)}. Latest scores: {', '.join(map(_score, record.scores))}"
    return line


def play_chart(bars: Sequence[Bar], records: Sequence[GameRecord]) -> Picture:
    title = f"Play log: {_plays(sum(record.plays for record in records))}"
    lines = [_record_line(record) for record in records]
    lines += [f"{bar.period}: {_plays(bar.plays)}" for bar in bars if bar.plays]
    drawn = records[:_MOST_RECORDS]
    height = _record_area(len(drawn)).y + 6
    return Picture("plays", title, lines, partial(_paint, title, bars, drawn), shared=True, height=height)
