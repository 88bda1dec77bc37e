"""The shared table: the round, the ambulances, the offer, the solo reports and the scores."""

from collections.abc import Sequence

from games.dice_hospital.patients import Colour, Patient
from games.dice_hospital.rules.ambulances import unloaded
from games.dice_hospital.rules.reports import laid_out
from games.dice_hospital.rules.scoring import rank, result
from games.dice_hospital.state import Phase, View
from games.dice_hospital.ui.summary import headline
from render import palette
from render.boards import paint_banner, paint_podium
from render.canvas import Area, Canvas
from render.dice_hospital.dice import die, letter
from render.dice_hospital.tiles import tile

_TILE = 94
_ROAD = palette.mix(palette.SLATE, palette.NAVY, 0.15)


def is_tied(view: View, number: int, patient: Patient) -> bool:
    """Whether loading may still put another colour in this patient's place."""
    if view.phase is not Phase.LOADING or number <= view.loaded:
        return False
    level = [other for other in unloaded(view) if other.value == patient.value]
    aboard = sum(other.value == patient.value for other in view.ambulances[number - 1])
    return len(set(level)) > 1 and aboard < len(level)


def _patient(canvas: Canvas, patient: Patient, x: int, y: int, size: int, *, tied: bool = False) -> None:
    die(canvas, patient.colour, patient.value, x, y, size)
    below = y + size // 2 + 22
    if tied:
        canvas.fill(Area(x - 42, below - 16, 84, 32), palette.GOLD, 16)
        canvas.icon("swap_vertical", x + 26, below, 28, palette.NAVY)
    canvas.text(patient.face, x - (12 if tied else 0), below, 32, align="centre")


def _ambulance(canvas: Canvas, view: View, names: Sequence[str], number: int, lane: Area) -> None:
    patients = view.ambulances[number - 1] if view.ambulances else ()
    taker = next((seat for seat, hospital in enumerate(view.hospitals) if hospital.ambulance == number), None)
    gone = taker is None and view.phase in (Phase.IMPROVEMENT, Phase.ACTIVATION)
    body = palette.mix(_ROAD, palette.WHITE, 0.25) if gone else palette.WHITE
    height = min(lane.height - 12, 150)
    van = Area(lane.x, lane.middle - height // 2 - 4, lane.width - 112, height)
    cab = Area(van.right - 20, van.y + 20, 132, height - 20)
    canvas.fill(Area(cab.x + 30, cab.y - 12, 36, 20), body if gone else palette.RED, 8)
    canvas.fill(cab, body, 36)
    canvas.fill(Area(cab.x, cab.bottom - 40, cab.width, 40), body, 10)
    canvas.fill(van, body, 12)
    canvas.fill(Area(cab.right - 44, cab.y + 12, 34, 36), _ROAD if gone else palette.LINEN, 14)
    canvas.fill(Area(van.x + 8, van.y + 10, 12, height - 20), _ROAD if gone else palette.RED, 6)
    for x in (van.x + 46, cab.right - 34):
        canvas.disc(x, van.bottom - 2, 36, palette.NAVY)
        canvas.disc(x, van.bottom - 2, 14, palette.MIST)
    canvas.text(str(number), cab.x + 50, cab.middle - 4, 60, _ROAD if gone else palette.RED, align="centre")
    if taker is not None:
        canvas.seat(taker, van.x + 68, van.middle - 4)
        canvas.text(names[taker], van.x + 110, van.middle - 4, 38, room=van.width - 116)
    size = min(84, height - 48)
    for place, patient in enumerate(patients):
        x = van.x + 108 + place * 112
        _patient(canvas, patient, x, van.middle - 19, size, tied=is_tied(view, number, patient))


def _road(canvas: Canvas, view: View, names: Sequence[str]) -> None:
    road = Area(20, 118, 550, 676)
    canvas.fill(road, _ROAD, 18)
    for number, lane in enumerate(road.grown(-14).grid(1, view.seats + 1, 4), 1):
        _ambulance(canvas, view, names, number, lane)


def _offer(canvas: Canvas, view: View, areas: Sequence[Area]) -> None:
    cards = sorted(view.offer, key=lambda key: key in view.box.specialists)
    for key, area in zip(cards, areas, strict=False):
        tile(canvas, area._replace(height=min(area.height, _TILE)), view.box, key)
        if area.height > 2 * _TILE:
            below = area.part(6, _TILE + 6, area.width - 6, area.height - _TILE)
            canvas.paragraph(view.box.improvements[key].effect, below, ink=palette.SLATE)
    for area in areas[len(cards) :]:
        canvas.slot(area._replace(height=min(area.height, _TILE)))


def _discharge_chart(canvas: Canvas, view: View, areas: Sequence[Area]) -> None:
    for number, (points, area) in enumerate(zip(view.box.numbers.discharge_points.value, areas, strict=True), 1):
        canvas.card(area)
        canvas.icon("home_heart", area.x + 26, area.middle, 36, palette.GREEN)
        canvas.text(str(number), area.x + 46, area.middle, 32, palette.SLATE)
        width = canvas.text(str(points), area.right - 8, area.middle, 36, align="right")
        canvas.icon("star", area.right - 24 - width, area.middle, 30, palette.GOLD)


def _scores(canvas: Canvas, view: View, names: Sequence[str], areas: Sequence[Area]) -> None:
    for seat, (hospital, area) in enumerate(zip(view.hospitals, areas, strict=False)):
        canvas.card(area, radius=area.height // 2)
        canvas.seat(seat, area.x + 32, area.middle, 48)
        left = area.right - 20
        left -= canvas.text(str(hospital.points), left, area.middle, 40, align="right")
        canvas.icon("star", left - 22, area.middle, 38, palette.GOLD)
        left -= 48
        if seat == view.first and not view.solo:
            left -= 64
            canvas.chip("1st", left, area.middle, palette.NAVY)
        for patient in hospital.arriving if not hospital.ambulance else ():
            left -= 84
            canvas.chip(f"+{patient.face}", left, area.middle, palette.GOLD)
        canvas.text(names[seat], area.x + 68, area.middle, 34, room=left - area.x - 74)


def _waiting_room(canvas: Canvas, view: View) -> None:
    room = Area(20, 166, 920, 176)
    rolled = view.ambulances[0] if view.ambulances else ()
    canvas.text("Waiting room", 24, 138, 34, palette.SLATE)
    places = room.grid(view.box.numbers.solo_dice.value, 1, 14)
    for patient, area in zip(rolled, places, strict=False):
        canvas.card(area)
        _patient(canvas, patient, area.centre, area.middle - 20, 104)
    for area in places[len(rolled) :]:
        canvas.slot(area)
        canvas.icon("seat", area.centre, area.middle, 84, palette.MIST)


def _reports(canvas: Canvas, view: View, top: int) -> None:
    canvas.text("Medical reports", 24, top + 24, 34, palette.SLATE)
    places = Area(20, top + 54, 920, 300).grid(3, 2, 14)
    for number, (place, report, status) in enumerate(laid_out(view)):
        area = places[number // 2 + (0 if number % 2 else 3)]
        canvas.card(area, {"open": palette.WHITE, "filed": palette.TEAL, "covered": palette.LINEN}[status])
        ink = palette.WHITE if status == "filed" else palette.NAVY
        canvas.text(report.name, area.x + 16, area.y + 28, 34, ink, room=area.width - 32)
        x = area.x + 16
        for colour in Colour:
            for _ in range(report.wanted[colour]):
                x += letter(canvas, colour, x, area.y + 72) + 5
        canvas.text(f"{place} {status}", area.x + 16, area.bottom - 26, ink=ink, bold=False)
        canvas.text(str(report.points), area.right - 16, area.bottom - 30, 44, ink, align="right")
        canvas.icon("star", area.right - 68, area.bottom - 30, 40, palette.GOLD)


def paint_table(view: View, names: Sequence[str], canvas: Canvas) -> None:
    paint_banner(canvas, headline(view), view.round, view.box.numbers.rounds.value)
    if view.phase is Phase.OVER:
        final = result(view)
        paint_podium(canvas, final, names, rank(view, final.scores[0]))
        if view.solo:
            _reports(canvas, view, 570)
    elif view.solo:
        if view.phase is Phase.ACTIVATION:
            canvas.text("Points for discharges", 24, 138, 34, palette.SLATE)
            _discharge_chart(canvas, view, Area(20, 166, 920, 336).grid(4, 3, 14))
        else:
            _waiting_room(canvas, view)
            canvas.text("On offer", 24, 378, 34, palette.SLATE)
            _offer(canvas, view, Area(20, 406, 920, 96).grid(2, 1, 14))
        _reports(canvas, view, 512)
        _scores(canvas, view, names, [Area(20, 884, 920, 60)])
    else:
        _road(canvas, view, names)
        side = Area(586, 168, 354, 624)
        if view.phase is Phase.ACTIVATION:
            canvas.text("Discharges score", 590, 138, 34, palette.SLATE)
            _discharge_chart(canvas, view, side.grid(2, 6, 12))
        else:
            canvas.text("On offer", 590, 138, 34, palette.SLATE)
            _offer(canvas, view, side.grid(1, max(3, 2 * (view.seats - 1)), 12))
        _scores(canvas, view, names, Area(20, 810, 920, 134).grid(2 if view.seats > 2 else 1, 2, 12))
