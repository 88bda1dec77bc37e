"""A season's standings on a clipboard."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from engine.wording import count
from render import palette
from render.art.scenery import paint_clipboard
from render.art.tokens import STAR
from render.boards import paint_banner
from render.canvas import HEIGHTS, Area, Canvas, square
from render.lettering import figure
from render.picture import Picture, Player, drawn_names

_MOST_ROWS = 16
_ROW = 55
_TALLEST_ROW = 76
_FIRST_ROW = 214
_FOOT = 100
_COLUMN = 116


class Row(NamedTuple):
    player: Player
    points: int
    wins: int
    played: int
    withdrawn: bool = False
    opposition: float = 0.0
    """The average points of the opponents faced."""
    score: int = 0


class _Entry(NamedTuple):
    place: str
    """It is empty for someone who has withdrawn, and for everyone until a game has ended."""
    name: str
    row: Row
    finalist: bool


def _figures(row: Row, team: bool) -> dict[str, str]:
    """Return the figures that stand before the points, by heading."""
    if team:
        return {"Games": str(row.played), "Score": figure(row.score)}
    return {"Games": str(row.played), "Wins": str(row.wins), "Opp.": f"{row.opposition:.1f}"}


def _column_x(area: Area, from_right: int) -> int:
    return area.right - _COLUMN // 2 - from_right * _COLUMN


def _paint_entry(canvas: Canvas, area: Area, entry: _Entry, team: bool) -> None:
    row = entry.row
    ink = palette.SLATE if row.withdrawn else palette.NAVY
    if entry.finalist:
        canvas.fill(area, palette.pale(palette.GOLD))
    canvas.fill(area.part(0, -1, area.width, 2), palette.MIST)
    canvas.text(entry.place or "–", area.x + 56, area.middle, 36, palette.SLATE, align="right")

    figures = list(_figures(row, team).values())
    for from_right, text in enumerate(reversed(figures), 1):
        canvas.text(text, _column_x(area, from_right), area.middle, 34, palette.SLATE, bold=False, align="centre")
    canvas.text(str(row.points), _column_x(area, 0), area.middle, 42, ink, align="centre")

    left = area.x + 74
    room = area.right - (len(figures) + 1) * _COLUMN + 12 - left
    if row.withdrawn:
        width = canvas.text(entry.name, left, area.middle, 38, ink, bold=False, room=room - 80)
        canvas.chip("out", left + width + 14, area.middle, palette.MIST)
    elif entry.finalist:
        width = canvas.text(entry.name, left, area.middle, 38, room=room - 46)
        canvas.put(STAR, square(left + width + 28, area.middle - 2, 36), palette.GOLD)
    else:
        canvas.text(entry.name, left, area.middle, 38, room=room)


def _row_height(rows: int) -> int:
    return min(_TALLEST_ROW, _ROW * _MOST_ROWS // rows)


def _paint(title: str, stage: str, entries: Sequence[_Entry], team: bool, canvas: Canvas) -> None:
    paint_banner(canvas, title, reached=1, rounds=1)
    paint_clipboard(canvas, Area(12, 124, 934, canvas.area.height - 134))
    first = Area(42, _FIRST_ROW, 874, _row_height(len(entries)))
    headings = [*_figures(entries[0].row, team), "Points"]
    for from_right, heading in enumerate(reversed(headings)):
        canvas.text(heading, _column_x(first, from_right), 186, ink=palette.SLATE, bold=not from_right, align="centre")
    canvas.text(stage, 54, 186, 34, palette.TEAL, room=first.width - len(headings) * _COLUMN - 16)
    for number, entry in enumerate(entries):
        _paint_entry(canvas, first.lowered(number * first.height), entry, team)

    key_y = canvas.area.height - 62
    if any(entry.finalist for entry in entries):
        canvas.put(STAR, square(72, key_y - 2, 36), palette.GOLD)
        canvas.text("Finalist’s place", 98, key_y, ink=palette.SLATE, bold=False)
    if not team:
        canvas.text("Opp. = opponents’ average points", 904, key_y, ink=palette.SLATE, bold=False, align="right")


def _in_words(entry: _Entry, team: bool) -> str:
    row = entry.row
    who = f"#{entry.place} {entry.name}" if entry.place else entry.name
    if row.withdrawn:
        who += " (withdrawn)"
    if entry.finalist:
        who += " (finalist's place)"
    facts = [f"{count(row.points, 'point')} from {count(row.played, 'game')}"]
    if not team:
        facts += [count(row.wins, "win"), f"opponents {row.opposition:.1f}"]
    return f"{who}: {', '.join(facts)}, score {figure(row.score)}"


def standings_picture(title: str, stage: str, rows: Sequence[Row], finalists: int, team: bool) -> list[Picture]:
    """Draw the rows, best first, on as few pages as hold them. The first `finalists` are starred."""
    begun = any(row.played for row in rows)
    entries = []
    for place, (row, name) in enumerate(zip(rows, drawn_names([row.player for row in rows]), strict=True), 1):
        ranked = begun and not row.withdrawn
        entries.append(_Entry(str(place) if ranked else "", name, row, ranked and place <= finalists))

    pages = -(-len(rows) // _MOST_ROWS)
    pictures = []
    for page in range(pages):
        shown = entries[len(rows) * page // pages : len(rows) * (page + 1) // pages]
        lines = [stage, *(_in_words(entry, team) for entry in shown)]
        height = max(HEIGHTS[0], _FIRST_ROW + len(shown) * _row_height(len(shown)) + _FOOT)
        paint = partial(_paint, title, stage, shown, team)
        pictures.append(Picture(f"standings-{page + 1}", title, lines, paint, height=height, alone=True))
    return pictures
