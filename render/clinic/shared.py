"""The two pictures of the shared table: the appointment book with the university, and the tracks with the supply."""

from collections.abc import Sequence
from math import ceil

from games.clinic.goals import goal_lines
from games.clinic.pieces import LEVELS, Role
from games.clinic.rules.scoring import result, solo_target
from games.clinic.state import BOOK_PLACES, Phase, View
from games.clinic.ui.summary import headline
from render import palette
from render.boards import paint_banner, paint_podium
from render.canvas import Area, Canvas, square
from render.clinic.figures import LEVEL_INKS
from render.clinic.tokens import look_of

ROLE_ICONS = {Role.DOCTOR: "stethoscope", Role.NURSE: "mother_nurse", Role.ORDERLY: "broom", Role.PATIENT: "bed"}
_SOLD_OUT = palette.mix(palette.FLOOR, palette.MIST, 0.6)
_SUPPLY_COLUMNS = 3


# The appointment book and the university


def paint_book(view: View, canvas: Canvas) -> None:
    paint_banner(canvas, headline(view), view.round, view.box.numbers.rounds.value)
    _paint_rows(canvas, view)
    _paint_university(canvas, view)
    left, right = Area(20, 882, 920, 62).grid(2, 1, 14)
    _paint_staff_for_hire(canvas, left, Role.NURSE, view.nurses, view.box.prices.nurse.value)
    _paint_staff_for_hire(canvas, right, Role.ORDERLY, view.supply[Role.ORDERLY], view.box.prices.orderly.value)


def _paint_place(canvas: Canvas, area: Area, role: Role, level: int | None) -> None:
    """Paint a place of the book or the university, which is empty if it has no level."""
    radius = 14 if role is Role.PATIENT else area.height
    if level is None:
        canvas.slot(area, radius)
        return
    ink = LEVEL_INKS[level]
    canvas.fill(area, palette.NAVY, radius)
    canvas.fill(area.grown(-3), ink, radius - 3)
    canvas.icon(ROLE_ICONS[role], area.centre - 24, area.middle, 48, palette.on(ink))
    canvas.text(LEVELS[level][0].upper(), area.centre + 26, area.middle, 44, palette.on(ink), align="centre")


def _paint_rows(canvas: Canvas, view: View) -> None:
    canvas.text("Appointment book", 24, 138, 34, palette.SLATE)
    canvas.text("front", 866, 138, 34, palette.SLATE, align="centre")
    areas = Area(20, 166, 920, 500).grid(1, max(3, len(view.book)), 12)
    for service, row, area in zip(view.services, view.book, areas, strict=False):
        canvas.card(area)
        canvas.put(look_of(view, service).piece, square(area.x + 38, area.middle, 56))
        canvas.text(service.title(), area.x + 76, area.middle, 32)
        places = Area(area.x + 340, area.middle - 36, 570, 72).grid(BOOK_PLACES, 1, 12)
        # The front of a row is on the right.
        for index, place in enumerate(reversed(places)):
            _paint_place(canvas, place, Role.PATIENT, row[index] if index < len(row) else None)


def _paint_university(canvas: Canvas, view: View) -> None:
    canvas.text("University", 24, 700, 34, palette.SLATE)
    canvas.card(Area(20, 726, 920, 140))
    prices = view.box.prices.doctors.value
    areas = Area(36, 740, 888, 72).grid(len(prices), 1, 30)
    for index, level in enumerate(view.university):
        area = areas[index]
        _paint_place(canvas, area, Role.DOCTOR, level)
        if item := view.university_items[index]:
            look = look_of(view, item)
            canvas.put(look.piece, square(area.right - 4, area.y + 8, 46), look.ink)
        canvas.text(f"${prices[index]}", area.centre, 840, 36, align="centre")


def _paint_staff_for_hire(canvas: Canvas, area: Area, role: Role, left: int, price: int) -> None:
    canvas.card(area, radius=31)
    canvas.icon(ROLE_ICONS[role], area.x + 40, area.middle, 48, palette.TEAL)
    canvas.text(f"{role.title()} ${price}", area.x + 76, area.middle, 36)
    canvas.text(f"{left} left", area.right - 24, area.middle, 34, palette.SLATE, bold=False, align="right")


# The tracks and the supply


def paint_supply(view: View, names: Sequence[str], canvas: Canvas) -> None:
    """Paint the tracks and the supply, or the final score once the game is over."""
    if view.phase is Phase.OVER:
        _paint_final_score(canvas, view, names)
        return
    paint_banner(canvas, "Turn order and supply", view.round, view.box.numbers.rounds.value)
    rows = Area(20, 122, 920, 330).grid(1, 4, 10)
    for seat, row in zip(view.order, rows, strict=False):
        _paint_tracks(canvas, row, view, seat, names[seat])
    if view.seats == 1:
        _paint_solo_aims(canvas, view, target_row=rows[1], goal_row=rows[2])
    top = 470
    if view.bonus_tiles:
        _paint_bonus_tiles(canvas, view, top + 16)
        top += 56
    _paint_stock(canvas, view, Area(20, top, 920, 944 - top))


def _paint_final_score(canvas: Canvas, view: View, names: Sequence[str]) -> None:
    paint_banner(canvas, "Final score", view.round, view.box.numbers.rounds.value)
    final = result(view)
    solo_outcome = "Won" if final.winners else "Lost"
    paint_podium(canvas, final, names, f"{solo_outcome}. The target was {solo_target(view)}")


def _paint_tracks(canvas: Canvas, area: Area, view: View, seat: int, name: str) -> None:
    clinic = view.clinics[seat]
    canvas.card(area, radius=area.height // 2)
    canvas.seat(seat, area.x + 38, area.middle, 52)
    canvas.text(name, area.x + 78, area.middle, 36, room=290)
    if view.phase is Phase.ACT:
        ink = palette.GOLD if clinic.task else palette.LINEN
        canvas.chip(clinic.actions[-1].title(), area.x + 380, area.middle, ink, 44)
    canvas.text(f"${clinic.money}", area.x + 610, area.middle, 38, align="right")
    canvas.icon("star", area.x + 660, area.middle, 42, palette.GOLD)
    canvas.text(str(clinic.popularity), area.x + 684, area.middle, 38)
    canvas.icon("timer_sand", area.x + 800, area.middle, 42, palette.SLATE)
    canvas.text(str(clinic.time + clinic.walked), area.x + 824, area.middle, 38)


def _paint_solo_aims(canvas: Canvas, view: View, target_row: Area, goal_row: Area) -> None:
    target = f"Reach {solo_target(view)} points to win"
    canvas.text(target, target_row.centre, target_row.middle, 38, palette.SLATE, align="centre")
    for line in goal_lines(view):
        canvas.paragraph(line, Area(40, goal_row.y, 880, 150), 42)


def _paint_bonus_tiles(canvas: Canvas, view: View, y: int) -> None:
    x = 24
    x += canvas.text("Bonus tiles", x, y, 32, palette.SLATE) + 14
    for tile in view.bonus_tiles:
        x += canvas.chip(tile.title(), x, y, palette.GOLD, 44) + 8


def _paint_stock(canvas: Canvas, view: View, area: Area) -> None:
    rows = max(6, ceil(len(view.supply) / _SUPPLY_COLUMNS))
    for (piece, left), card in zip(view.supply.items(), area.grid(_SUPPLY_COLUMNS, rows, 8), strict=False):
        look = look_of(view, piece)
        if piece in view.sold or not left:
            canvas.card(card, _SOLD_OUT)
            canvas.icon("cancel", card.x + 32, card.middle, 44, palette.SLATE)
        else:
            canvas.card(card)
            canvas.put(look.piece, square(card.x + 32, card.middle, 44), look.ink)
        canvas.text(look.name, card.x + 62, card.middle, 32)
        canvas.text(str(left), card.right - 14, card.middle, 38, align="right")
