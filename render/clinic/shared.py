"""The shared table: the appointment book with the university, and the tracks with the supply."""

from collections.abc import Sequence

from games.clinic.goals import goal_lines
from games.clinic.pieces import LEVELS, Role
from games.clinic.rules.scoring import result, solo_target
from games.clinic.state import BOOK_PLACES, Phase, View
from games.clinic.ui.summary import headline
from render import palette
from render.boards import paint_banner, paint_podium
from render.canvas import Area, Canvas
from render.clinic.tokens import LEVEL_INKS, ROLE_ICONS, look_of


def _person(canvas: Canvas, area: Area, role: Role, level: int | None) -> None:
    radius = 14 if role is Role.PATIENT else area.height
    if level is None:
        return canvas.slot(area, radius)
    ink = LEVEL_INKS[level]
    canvas.fill(area, palette.NAVY, radius)
    canvas.fill(area.grown(-3), ink, radius - 3)
    canvas.icon(ROLE_ICONS[role], area.centre - 24, area.middle, 48, palette.on(ink))
    canvas.text(LEVELS[level][0].upper(), area.centre + 26, area.middle, 44, palette.on(ink), align="centre")
    return None


def paint_book(view: View, canvas: Canvas) -> None:
    paint_banner(canvas, headline(view), view.round, view.box.numbers.rounds.value)
    canvas.text("Appointment book", 24, 138, 34, palette.SLATE)
    canvas.text("front", 866, 138, 34, palette.SLATE, align="centre")
    rows = Area(20, 166, 920, 500).grid(1, max(3, len(view.book)), 12)
    for service, row, area in zip(view.services, view.book, rows, strict=False):
        canvas.card(area)
        canvas.badge(look_of(view, service).icon, area.x + 38, area.middle, palette.VIOLET, 56)
        canvas.text(service.title(), area.x + 76, area.middle, 32)
        places = Area(area.x + 340, area.middle - 36, 570, 72).grid(BOOK_PLACES, 1, 12)
        for number, spot in enumerate(reversed(places)):
            _person(canvas, spot, Role.PATIENT, row[number] if number < len(row) else None)
    canvas.text("University", 24, 700, 34, palette.SLATE)
    canvas.card(Area(20, 726, 920, 140))
    for place, (level, area) in enumerate(zip(view.university, Area(36, 740, 888, 72).grid(5, 1, 30), strict=False)):
        _person(canvas, area, Role.DOCTOR, level)
        if item := view.university_items[place]:
            canvas.badge(look_of(view, item).icon, area.right - 4, area.y + 8, look_of(view, item).ink)
        canvas.text(f"${view.box.prices.doctors.value[place]}", area.centre, 840, 36, align="centre")
    prices = view.box.prices
    helpers = (
        (Role.NURSE, view.nurses, prices.nurse.value),
        (Role.ORDERLY, view.supply[Role.ORDERLY], prices.orderly.value),
    )
    for (role, left, price), area in zip(helpers, Area(20, 882, 920, 62).grid(2, 1, 14), strict=True):
        canvas.card(area, radius=31)
        canvas.icon(ROLE_ICONS[role], area.x + 40, area.middle, 48, palette.TEAL)
        canvas.text(f"{role.title()} ${price}", area.x + 76, area.middle, 36)
        canvas.text(f"{left} left", area.right - 24, area.middle, 34, palette.SLATE, bold=False, align="right")


def _tracks(canvas: Canvas, view: View, names: Sequence[str]) -> None:
    rows = Area(20, 122, 920, 330).grid(1, 4, 10)
    for seat, area in zip(view.order, rows, strict=False):
        clinic = view.clinics[seat]
        canvas.card(area, radius=area.height // 2)
        canvas.seat(seat, area.x + 38, area.middle, 52)
        canvas.text(names[seat], area.x + 78, area.middle, 36, room=290)
        if view.phase is Phase.ACT:
            canvas.chip(
                clinic.actions[-1].title(),
                area.x + 380,
                area.middle,
                palette.GOLD if clinic.task else palette.LINEN,
                44,
            )
        canvas.text(f"${clinic.money}", area.x + 610, area.middle, 38, align="right")
        for icon, figure, x in (("star", clinic.popularity, 660), ("timer_sand", clinic.time + clinic.walked, 800)):
            canvas.icon(icon, area.x + x, area.middle, 42, palette.GOLD if icon == "star" else palette.SLATE)
            canvas.text(str(figure), area.x + x + 24, area.middle, 38)
    if view.seats == 1:
        canvas.text(
            f"Reach {solo_target(view)} points to win",
            rows[1].centre,
            rows[1].middle,
            38,
            palette.SLATE,
            align="centre",
        )
        for line in goal_lines(view):
            canvas.paragraph(line, Area(40, rows[2].y, 880, 150), 42)


def paint_supply(view: View, names: Sequence[str], canvas: Canvas) -> None:
    over = view.phase is Phase.OVER
    paint_banner(canvas, "Final score" if over else "Turn order and supply", view.round, view.box.numbers.rounds.value)
    if over:
        final = result(view)
        return paint_podium(
            canvas, final, names, f"{'Won' if final.winners else 'Lost'}. The target was {solo_target(view)}"
        )
    _tracks(canvas, view, names)
    top = 470
    if view.bonus_tiles:
        x = 24 + canvas.text("Bonus tiles", 24, top + 16, 32, palette.SLATE) + 14
        for tile in view.bonus_tiles:
            x += canvas.chip(tile.title(), x, top + 16, palette.GOLD, 44) + 8
        top += 56
    for (piece, left), area in zip(
        view.supply.items(), Area(20, top, 920, 944 - top).grid(3, max(6, (len(view.supply) + 2) // 3), 8), strict=False
    ):
        name, icon, ink = look_of(view, piece)
        sold = piece in view.sold or not left
        canvas.card(area, palette.mix(palette.FLOOR, palette.MIST, 0.6) if sold else palette.WHITE)
        canvas.icon("cancel" if sold else icon, area.x + 32, area.middle, 44, palette.SLATE if sold else ink)
        canvas.text(name, area.x + 62, area.middle, 32)
        canvas.text(str(left), area.right - 14, area.middle, 38, align="right")
    return None
