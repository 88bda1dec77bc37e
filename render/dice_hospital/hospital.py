"""One player's hospital: its beds above, and its departments and staff below."""

from collections.abc import Iterator

from engine.wording import signed
from games.dice_hospital.box import NURSE
from games.dice_hospital.patients import Patient
from games.dice_hospital.rules.activation import free_workers
from games.dice_hospital.rules.scoring import score
from games.dice_hospital.state import Hospital, Phase, View
from render import palette
from render.canvas import SIZE, Area, Canvas
from render.dice_hospital.dice import INKS, die
from render.dice_hospital.tiles import tile

_BEDS = Area(20, 186, 920, 296)
_TILES = Area(20, 500, 920, 444)
_MARKS = {
    "new": ("plus_thick", palette.GOLD),
    "healed": ("check_bold", palette.TEAL),
    "worsened": ("arrow_down_bold", palette.NAVY),
}


def marked_patients(hospital: Hospital) -> Iterator[tuple[Patient, str]]:
    """Each patient with what just happened to it, if anything."""
    news = hospital.news
    recent = {"new": list(news.admitted), "healed": list(news.healed), "worsened": list(news.worsened)}
    for patient in hospital.beds:
        if mark := next((mark for mark, patients in recent.items() if patient in patients), ""):
            recent[mark].remove(patient)
        yield patient, mark


def _header(canvas: Canvas, view: View, seat: int, name: str) -> None:
    hospital = view.hospitals[seat]
    canvas.fill(Area(0, 0, SIZE, 104), palette.NAVY)
    canvas.fill(Area(0, 98, SIZE, 6), palette.SEATS[seat])
    canvas.seat(seat, 56, 50, 64)
    points = score(view, hospital) if view.phase is Phase.OVER else hospital.points
    left = 936 - canvas.text(str(points), 936, 50, 60, palette.WHITE, align="right")
    canvas.icon("star", left - 32, 50, 56, palette.GOLD)
    left -= 72
    if hospital.news.points and view.phase is not Phase.OVER:
        left -= canvas.text(signed(hospital.news.points), left, 50, 40, palette.GOLD, align="right") + 16
    canvas.text(name, 108, 50, 52, palette.WHITE, room=left - 108)


def _counters(canvas: Canvas, view: View, hospital: Hospital) -> None:
    news = hospital.news
    home = len(hospital.discharged) or news.discharged
    counters = (
        ("mother_nurse", palette.TEAL, free_workers(view, hospital).count(NURSE), "nurses", False),
        ("blood_bag", palette.RED, hospital.blood_bags, "blood", False),
        ("home_heart", palette.GREEN, home, "today", bool(home)),
        ("grave_stone", palette.SLATE, hospital.fatalities, "died", bool(news.died)),
    )
    for area, (icon, ink, number, word, marked) in zip(Area(20, 116, 920, 54).grid(4, 1, 12), counters, strict=True):
        canvas.card(area, radius=27, marked=marked)
        canvas.icon(icon, area.x + 34, area.middle, 44, ink)
        width = canvas.text(str(number), area.x + 62, area.middle, 40)
        canvas.text(
            "nurse" if (word, number) == ("nurses", 1) else word,
            area.x + 70 + width,
            area.middle + 3,
            ink=palette.SLATE,
            bold=False,
        )


def _bed(canvas: Canvas, area: Area, label: str = "", *, treated: bool = False, marked: bool = False) -> None:
    if label:
        canvas.card(area, marked=marked)
    else:
        canvas.slot(area)
    faint = palette.mix(palette.FLOOR, palette.WHITE, 0.4)
    canvas.fill(area.part(14, 8, area.width - 28, 34), palette.FLOOR if label else faint, 14)
    blanket = area.part(0, 76, area.width, area.height - 76)
    ink = palette.TEAL if treated else palette.LINEN if label else palette.mix(palette.FLOOR, palette.MIST, 0.6)
    canvas.fill(blanket, ink, 14)
    canvas.fill(blanket._replace(height=14), palette.mix(ink, palette.WHITE, 0.35))
    if label:
        canvas.text(label, area.centre - (18 if treated else 0), area.bottom - 22, 36, palette.on(ink), align="centre")
    if treated:
        canvas.icon("check_bold", area.centre + 32, area.bottom - 22, 36, palette.WHITE)


def _beds(canvas: Canvas, view: View, hospital: Hospital) -> None:
    beds = iter(_BEDS.grid(6, 2, 12)[: view.box.numbers.beds.value])
    for colour, area in zip(hospital.unset, beds, strict=False):
        _bed(canvas, area, colour.letter)
        die(canvas, colour, 0, area.centre, area.y + 51, 84)
    for (patient, mark), area in zip(marked_patients(hospital), beds, strict=False):
        _bed(canvas, area, patient.face, treated=patient.treated, marked=mark == "new")
        die(canvas, patient.colour, patient.value, area.centre, area.y + 51, 84)
        if patient.die is not patient.colour:
            canvas.chip(patient.die.letter.lower(), area.x - 2, area.y + 16, INKS[patient.die])
        if mark:
            canvas.badge(_MARKS[mark][0], area.right - 14, area.y + 16, _MARKS[mark][1], 40)
    for area in beds:
        _bed(canvas, area)


def _tiles(canvas: Canvas, view: View, seat: int) -> None:
    hospital, box = view.hospitals[seat], view.box
    used = [key for placing in hospital.placed for key in placing]
    gained = sorted(hospital.improvements, key=lambda key: key in box.specialists)
    kept = view.hand if seat == view.seat and not hospital.appointing else ()
    keys = [*box.starting, *gained, *filter(None, [hospital.administrator]), *kept]
    areas = _TILES.grid(3, 5, 10)
    for place, (key, area) in enumerate(zip(keys, areas, strict=False)):
        is_used = key in used
        if is_used:
            used.remove(key)
        tile(canvas, area, box, key, used=is_used, marked=key == hospital.news.gained and key not in keys[place + 1 :])
    for area in areas[len(keys) :]:
        canvas.slot(area)


def paint_hospital(view: View, seat: int, name: str, canvas: Canvas) -> None:
    _header(canvas, view, seat, name)
    _counters(canvas, view, view.hospitals[seat])
    _beds(canvas, view, view.hospitals[seat])
    _tiles(canvas, view, seat)
