"""The shared table: the round, the new patients, the offer, the solo reports and the scores."""

from collections.abc import Sequence

from games.dice_hospital.patients import Colour
from games.dice_hospital.rules.discharge import points_for_discharging
from games.dice_hospital.rules.reports import DealtReport, dealt_reports
from games.dice_hospital.rules.scoring import result, running_score, solo_rank
from games.dice_hospital.state import Phase, View
from games.dice_hospital.ui.summary import headline
from render import palette
from render.boards import paint_banner, paint_podium
from render.canvas import Area, Canvas
from render.dice_hospital.dice import paint_colour_chip
from render.dice_hospital.road import paint_road, paint_waiting_room
from render.dice_hospital.tiles import paint_tile

_TILE_HEIGHT = 94
_REPORT_COLUMNS = 3
_REPORT_INKS = {"open": palette.WHITE, "filed": palette.TEAL, "covered": palette.LINEN}


def _paint_heading(canvas: Canvas, text: str, x: int, y: int) -> None:
    canvas.text(text, x, y, 34, palette.SLATE)


def _tile_area(area: Area) -> Area:
    return area._replace(height=min(area.height, _TILE_HEIGHT))


def _paint_offer(canvas: Canvas, view: View, areas: Sequence[Area]) -> None:
    """Departments come first. Where there is room, a card's effect is written out below it."""
    cards = sorted(view.offer, key=lambda key: key in view.box.specialists)
    for key, area in zip(cards, areas, strict=False):
        paint_tile(canvas, _tile_area(area), view.box, key)
        if area.height > 2 * _TILE_HEIGHT:
            below = area.part(6, _TILE_HEIGHT + 6, area.width - 6, area.height - _TILE_HEIGHT)
            canvas.paragraph(view.box.improvements[key].effect, below, ink=palette.SLATE)
    for area in areas[len(cards) :]:
        canvas.slot(_tile_area(area))


def _paint_discharge_table(canvas: Canvas, view: View, areas: Sequence[Area]) -> None:
    for patients, area in enumerate(areas, 1):
        canvas.card(area)
        canvas.icon("home_heart", area.x + 26, area.middle, 36, palette.GREEN)
        canvas.text(str(patients), area.x + 46, area.middle, 32, palette.SLATE)
        points = points_for_discharging(view, patients)
        width = canvas.text(str(points), area.right - 8, area.middle, 36, align="right")
        canvas.icon("star", area.right - 24 - width, area.middle, 30, palette.GOLD)


def _paint_score(canvas: Canvas, view: View, seat: int, name: str, area: Area) -> None:
    """The points and chips are laid out from the right, and the name gets the room that is left."""
    hospital = view.hospitals[seat]
    canvas.card(area, radius=area.height // 2)
    canvas.seat(seat, area.x + 32, area.middle, 48)
    left = area.right - 20
    left -= canvas.text(str(running_score(view, hospital)), left, area.middle, 40, align="right")
    canvas.icon("star", left - 22, area.middle, 38, palette.GOLD)
    left -= 48
    if seat == view.first and not view.solo:
        left -= 64
        canvas.chip("1st", left, area.middle, palette.NAVY)
    if not hospital.ambulance:
        for patient in hospital.arriving:
            left -= 84
            canvas.chip(f"+{patient.face}", left, area.middle, palette.GOLD)
    canvas.text(name, area.x + 68, area.middle, 34, room=left - area.x - 74)


def _paint_report(canvas: Canvas, report: DealtReport, area: Area) -> None:
    ink = palette.WHITE if report.status == "filed" else palette.NAVY
    canvas.card(area, _REPORT_INKS[report.status])
    canvas.text(report.card.name, area.x + 16, area.y + 28, 34, ink, room=area.width - 32)
    x = area.x + 16
    for colour in Colour:
        for _ in range(report.card.wanted[colour]):
            x += paint_colour_chip(canvas, colour, x, area.y + 72) + 5
    canvas.text(f"{report.place} {report.status}", area.x + 16, area.bottom - 26, ink=ink, bold=False)
    canvas.text(str(report.card.points), area.right - 16, area.bottom - 30, 44, ink, align="right")
    canvas.icon("star", area.right - 68, area.bottom - 30, 40, palette.GOLD)


def _paint_reports(canvas: Canvas, view: View, top: int) -> None:
    _paint_heading(canvas, "Medical reports", 24, top + 24)
    areas = Area(20, top + 54, 920, 300).grid(_REPORT_COLUMNS, 2, 14)
    rows_from_the_bottom = [areas[_REPORT_COLUMNS:], areas[:_REPORT_COLUMNS]]
    for report in dealt_reports(view):
        _paint_report(canvas, report, rows_from_the_bottom[report.row][report.column])


def _paint_final_table(canvas: Canvas, view: View, names: Sequence[str]) -> None:
    final = result(view)
    paint_podium(canvas, final, names, solo_rank(view, final.scores[0]))
    if view.solo:
        _paint_reports(canvas, view, top=570)


def _paint_solo_table(canvas: Canvas, view: View, name: str) -> None:
    if view.phase is Phase.ACTIVATION:
        _paint_heading(canvas, "Points for discharges", 24, 138)
        _paint_discharge_table(canvas, view, Area(20, 166, 920, 336).grid(4, 3, 14))
    else:
        _paint_heading(canvas, "Waiting room", 24, 138)
        paint_waiting_room(canvas, view)
        _paint_heading(canvas, "On offer", 24, 378)
        _paint_offer(canvas, view, Area(20, 406, 920, 96).grid(2, 1, 14))
    _paint_reports(canvas, view, top=512)
    _paint_score(canvas, view, 0, name, Area(20, 884, 920, 60))


def _paint_shared_table(canvas: Canvas, view: View, names: Sequence[str]) -> None:
    paint_road(canvas, view, names)
    side = Area(586, 168, 354, 624)
    if view.phase is Phase.ACTIVATION:
        _paint_heading(canvas, "Discharges score", 590, 138)
        _paint_discharge_table(canvas, view, side.grid(2, 6, 12))
    else:
        _paint_heading(canvas, "On offer", 590, 138)
        cards_in_a_full_offer = max(3, 2 * (view.seats - 1))
        _paint_offer(canvas, view, side.grid(1, cards_in_a_full_offer, 12))
    columns = 2 if view.seats > 2 else 1
    areas = Area(20, 810, 920, 134).grid(columns, 2, 12)
    for seat in range(view.seats):
        _paint_score(canvas, view, seat, names[seat], areas[seat])


def paint_table(view: View, names: Sequence[str], canvas: Canvas) -> None:
    paint_banner(canvas, headline(view), view.round, view.box.numbers.rounds.value)
    if view.phase is Phase.OVER:
        _paint_final_table(canvas, view, names)
    elif view.solo:
        _paint_solo_table(canvas, view, names[0])
    else:
        _paint_shared_table(canvas, view, names)
