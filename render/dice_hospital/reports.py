"""The solo game's medical reports, as sheets on clipboards."""

from functools import partial

from engine.wording import signed
from games.dice_hospital.patients import Colour
from games.dice_hospital.rules.reports import DealtReport, dealt_reports
from games.dice_hospital.rules.scoring import report_points
from games.dice_hospital.state import View
from render import palette
from render.art.scenery import paint_room
from render.canvas import Area, Canvas
from render.dice_hospital.dice import paint_colours
from render.dice_hospital.layout import Section, inset

_COLUMNS = 3
_SHEETS = {"open": palette.WHITE, "covered": palette.MIST, "filed": palette.light(palette.GRASS)}


def _paint_report(canvas: Canvas, view: View, report: DealtReport, area: Area) -> None:
    canvas.card(area, palette.WOOD, radius=10)
    sheet = area.grown(-7)
    canvas.box(sheet, _SHEETS[report.status], 4)
    canvas.box(Area(area.centre - 30, area.y - 3, 60, 16), palette.MIST, 6)
    canvas.text(report.card.name, sheet.x + 10, sheet.y + 26, 32, room=sheet.width - 20)
    wanted = [colour for colour in Colour for _ in range(report.card.wanted[colour])]
    paint_colours(canvas, wanted, sheet.x + 10, sheet.y + 68)
    canvas.text(f"{report.place} {report.status}", sheet.x + 10, sheet.bottom - 22, bold=False)
    canvas.text(signed(report.card.points), sheet.right - 8, sheet.y + 68, 44, align="right")
    if report.status != "filed":
        cost = signed(report_points(view, report))
        canvas.text(f"or {cost}", sheet.right - 8, sheet.bottom - 22, bold=False, align="right")


def _paint_reports(view: View, canvas: Canvas, area: Area) -> None:
    floor = paint_room(canvas, inset(area), palette.SLATE, "Medical reports · send these home in one round")
    places = floor.grown(-12).grid(_COLUMNS, 2, 12)
    rows_from_the_bottom = [places[_COLUMNS:], places[:_COLUMNS]]
    for report in dealt_reports(view):
        _paint_report(canvas, view, report, rows_from_the_bottom[report.row][report.column])


def reports(view: View) -> list[Section]:
    return [Section(390, partial(_paint_reports, view))] if view.columns else []
