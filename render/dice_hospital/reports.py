"""The solo game's medical reports, as sheets on clipboards."""

from functools import partial

from msgspec.structs import replace

from engine.wording import signed
from games.dice_hospital.patients import Colour
from games.dice_hospital.rules.reports import DealtReport, dealt_reports, open_reports
from games.dice_hospital.rules.scoring import report_points
from games.dice_hospital.state import View
from render import palette
from render.art.scenery import paint_room
from render.canvas import Area, Canvas
from render.dice_hospital.dice import INKS, paint_colours
from render.dice_hospital.layout import Section, inset

_COLUMNS = 3
_SHEETS = {"open": palette.WHITE, "covered": palette.MIST, "filed": palette.light(palette.GRASS)}


def _wanted(report: DealtReport) -> list[Colour]:
    return [colour for colour in Colour for _ in range(report.card.wanted[colour])]


def paint_open_reports(canvas: Canvas, view: View, area: Area) -> None:
    """Draw the colours that each open report wants, on one card among a hospital's."""
    canvas.card(area, palette.WHITE, radius=8)
    canvas.box(replace(area, height=38), palette.SLATE, radius=8)
    canvas.text("Open reports", area.centre, area.y + 19, ink=palette.WHITE, align="centre")
    rows = area.part(12, 39, area.width - 24, area.height - 43).grid(1, _COLUMNS, 0)
    for report, row in zip(open_reports(view), rows, strict=False):
        canvas.text(report.place, row.x, row.middle, bold=False)
        for index, colour in enumerate(_wanted(report)):
            tile = row.part(54 + index * 44, 1, 41, row.height - 1)
            canvas.fill(tile, INKS[colour], 8)
            canvas.text(colour.letter, tile.centre, row.middle, ink=palette.on(INKS[colour]), align="centre")
        canvas.text(signed(report.card.points), row.right, row.middle, align="right")


def _paint_report(canvas: Canvas, view: View, report: DealtReport, area: Area) -> None:
    canvas.card(area, palette.WOOD, radius=10)
    sheet = area.grown(-7)
    canvas.box(sheet, _SHEETS[report.status], 4)
    canvas.box(Area(area.centre - 30, area.y - 3, 60, 16), palette.MIST, 6)
    canvas.text(report.card.name, sheet.x + 10, sheet.y + 28, 32, room=sheet.width - 64)
    canvas.text(report.place, sheet.right - 8, sheet.y + 28, bold=False, align="right")
    paint_colours(canvas, _wanted(report), sheet.x + 10, sheet.y + 70)
    canvas.text(report.status, sheet.x + 10, sheet.bottom - 22)
    canvas.text(signed(report.card.points), sheet.right - 8, sheet.y + 70, 44, align="right")
    if report.status != "filed":
        cost = signed(report_points(view, report))
        canvas.text(f"else {cost}", sheet.right - 8, sheet.bottom - 22, bold=False, align="right")


def _paint_reports(view: View, canvas: Canvas, area: Area) -> None:
    floor = paint_room(canvas, inset(area), palette.SLATE, "Medical reports · send these home in one round")
    places = floor.grown(-12).grid(_COLUMNS, 2, 12)
    rows_from_the_bottom = [places[_COLUMNS:], places[:_COLUMNS]]
    for report in dealt_reports(view):
        _paint_report(canvas, view, report, rows_from_the_bottom[report.row][report.column])


def reports(view: View) -> list[Section]:
    return [Section(390, partial(_paint_reports, view))] if view.columns else []
