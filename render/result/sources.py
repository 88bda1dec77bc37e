"""The score sheet on a clipboard: a row for each source of points, and a column for each player."""

from collections.abc import Sequence

from engine.finale import Finale
from engine.wording import signed
from render import palette
from render.art.furniture import COT_WITH_PATIENT
from render.canvas import SMALLEST_TEXT, Area, Canvas
from render.lettering import figure, width_of
from render.result.tags import paint_tag
from render.result.words import is_contest, scorers

_MOST_ROWS = 7
_HEADER = 68
_ALL_ELSE = "All else"


def rows_of(finale: Finale) -> dict[str, list[int]]:
    """Return each source's points for each scorer, gains first. The least of too many sources share a row."""
    sheets = [finale.sources[seat] for seat in scorers(finale.result)]
    sources = dict.fromkeys(source for sheet in sheets for source, points in sheet.items() if points)
    rows = {source: [sheet.get(source, 0) for sheet in sheets] for source in sources}
    by_size = sorted(rows, key=lambda source: -sum(map(abs, rows[source])))
    kept = by_size if len(rows) <= _MOST_ROWS else by_size[: _MOST_ROWS - 1]
    shown = {source: rows[source] for source in sorted(kept, key=lambda source: -sum(rows[source]))}
    if rest := [rows[source] for source in by_size if source not in kept]:
        shown[_ALL_ELSE] = [sum(column) for column in zip(*rest, strict=True)]
    return shown


def _label_size(columns: int) -> int:
    return 34 if columns < 3 else SMALLEST_TEXT


def _figures_size(rows: dict[str, list[int]], column: int, height: int) -> int:
    """Return the largest size at which every figure stands clear of its neighbours."""
    figures = [figure(own) for points in rows.values() for own in points]
    for size in (42, 36, 32):
        if size + 14 <= height and all(width_of(each, size, True) <= column - 22 for each in figures):
            return size
    return SMALLEST_TEXT


def _paint_columns(canvas: Canvas, row: Area, source: str, points: list[int], column: int, figures: int) -> None:
    """The best figure of a row is on a gold ground, if only one player has it."""
    left = row.right - column * len(points)
    canvas.text(source, row.x + 10, row.middle, _label_size(len(points)), bold=False, room=left - row.x - 10)
    for number, own in enumerate(points):
        cell = Area(left + number * column, row.middle - figures // 2 - 4, column, figures + 8)
        if own == max(points) and points.count(own) == 1:
            canvas.fill(cell, palette.YELLOW, 12)
        ink = palette.NAVY if own else palette.SLATE
        canvas.text(figure(own), cell.centre, row.middle, figures, ink, align="centre")


def _paint_bar(canvas: Canvas, row: Area, source: str, points: int, largest: int) -> None:
    """The bar runs under the source's name, and is red for a loss."""
    thickness = max(6, min(44, row.height // 2 - 22))
    y = row.middle - thickness // 2 - 2
    width = canvas.text(signed(points), row.right - 10, y, 36, align="right")
    canvas.text(source, row.x + 10, y, 34, bold=False, room=row.width - width - 30)
    length = max(10, (row.width - 20) * abs(points) // largest)
    canvas.fill(Area(row.x + 10, y + 22, length, thickness), palette.GREEN if points > 0 else palette.RED, 8)


def paint_sources(canvas: Canvas, area: Area, finale: Finale, tags: Sequence[str]) -> None:
    canvas.card(area, palette.WOOD, radius=18)
    paper = area.grown(-10)
    canvas.box(paper, palette.WHITE, radius=10)
    canvas.box(Area(area.x + 70, area.y - 8, 110, 26), palette.MIST, radius=10)
    heading = f"{finale.unit[:1].upper()}{finale.unit[1:]} from"
    canvas.text(heading, paper.x + 18, paper.y + 38, 36)

    seats = scorers(finale.result)
    rows = rows_of(finale)
    if not rows:
        canvas.text("Nothing was scored", paper.centre, paper.bottom - 60, 38, palette.SLATE, align="centre")
        canvas.put(COT_WITH_PATIENT, paper.part(0, 100, paper.width, 180))
        return
    body = paper.part(8, _HEADER, paper.width - 16, paper.height - _HEADER - 8)
    lanes = body.grid(1, len(rows), 0)
    if not is_contest(finale.result):
        largest = max(1, *(abs(points[0]) for points in rows.values()))
        for lane, (source, points) in zip(lanes, rows.items(), strict=True):
            _paint_bar(canvas, lane, source, points[0], largest)
        return

    size = _label_size(len(seats))
    widest_label = max(width_of(heading, 36, True), *(width_of(source, size, False) for source in rows))
    column = max(70, min(100, (body.width - widest_label - 20) // len(seats)))
    figures = _figures_size(rows, column, lanes[0].height)
    for place, seat in enumerate(seats):
        paint_tag(canvas, tags, seat, body.right - column * (len(seats) - place) + column // 2, paper.y + 37)
    for number, (lane, (source, points)) in enumerate(zip(lanes, rows.items(), strict=True)):
        if number % 2 == 0:
            canvas.fill(lane, palette.pale(palette.SKY), 8)
        _paint_columns(canvas, lane, source, points, column, figures)
