"""One player's hospital: its beds above, and its departments and staff below."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.wording import signed
from games.dice_hospital.patients import Patient
from games.dice_hospital.rules.scoring import running_score
from games.dice_hospital.state import Hospital, Phase, View
from render import palette
from render.canvas import SIZE, Area, Canvas
from render.dice_hospital.dice import INKS, paint_die
from render.dice_hospital.holdings import administrators_shown, free_nurses, held_cards
from render.dice_hospital.tiles import paint_tile
from render.palette import Ink

_COUNTERS = Area(20, 116, 920, 54)
_BEDS = Area(20, 186, 920, 296)
_TILES = Area(20, 500, 920, 444)
_RIGHT_MARGIN = 936
_DIE_SIZE = 84
_DIE_DEPTH = 51
"""The middle of a patient's die is this far below the head of the bed."""
_EMPTY_PILLOW = palette.mix(palette.FLOOR, palette.WHITE, 0.4)
_EMPTY_BLANKET = palette.mix(palette.FLOOR, palette.MIST, 0.6)


class _Badge(NamedTuple):
    icon: str
    ink: Ink


_ADMITTED = _Badge("plus_thick", palette.GOLD)
_HEALED = _Badge("check_bold", palette.TEAL)
_WORSENED = _Badge("arrow_down_bold", palette.NAVY)


class _Counter(NamedTuple):
    icon: str
    ink: Ink
    number: int
    word: str
    highlighted: bool = False


def _paint_header(canvas: Canvas, view: View, seat: int, name: str) -> None:
    """The points are laid out from the right, and the name gets the room that is left."""
    hospital = view.hospitals[seat]
    is_over = view.phase is Phase.OVER
    canvas.fill(Area(0, 0, SIZE, 104), palette.NAVY)
    canvas.fill(Area(0, 98, SIZE, 6), palette.SEATS[seat])
    canvas.seat(seat, 56, 50, 64)
    points = running_score(view, hospital)
    left = _RIGHT_MARGIN - canvas.text(str(points), _RIGHT_MARGIN, 50, 60, palette.WHITE, align="right")
    canvas.icon("star", left - 32, 50, 56, palette.GOLD)
    left -= 72
    if hospital.news.points and not is_over:
        left -= canvas.text(signed(hospital.news.points), left, 50, 40, palette.GOLD, align="right") + 16
    canvas.text(name, 108, 50, 52, palette.WHITE, room=left - 108)


def _paint_counters(canvas: Canvas, view: View, hospital: Hospital) -> None:
    nurses = free_nurses(view, hospital)
    discharged = len(hospital.discharged) or hospital.news.discharged
    counters = [
        _Counter("mother_nurse", palette.TEAL, nurses, "nurse" if nurses == 1 else "nurses"),
        _Counter("blood_bag", palette.RED, hospital.blood_bags, "blood"),
        _Counter("home_heart", palette.GREEN, discharged, "today", highlighted=discharged > 0),
        _Counter("grave_stone", palette.SLATE, hospital.fatalities, "died", highlighted=hospital.news.died > 0),
    ]
    for counter, area in zip(counters, _COUNTERS.grid(len(counters), 1, 12), strict=True):
        canvas.card(area, radius=27, highlighted=counter.highlighted)
        canvas.icon(counter.icon, area.x + 34, area.middle, 44, counter.ink)
        width = canvas.text(str(counter.number), area.x + 62, area.middle, 40)
        canvas.text(counter.word, area.x + 70 + width, area.middle + 3, ink=palette.SLATE, bold=False)


def _paint_bedding(canvas: Canvas, bed: Area, pillow_ink: Ink, blanket_ink: Ink) -> None:
    canvas.fill(bed.part(14, 8, bed.width - 28, 34), pillow_ink, 14)
    blanket = bed.part(0, 76, bed.width, bed.height - 76)
    canvas.fill(blanket, blanket_ink, 14)
    canvas.fill(blanket._replace(height=14), palette.mix(blanket_ink, palette.WHITE, 0.35))


def _paint_taken_bed(canvas: Canvas, bed: Area, label: str, *, treated: bool = False, new: bool = False) -> None:
    canvas.card(bed, highlighted=new)
    blanket_ink = palette.TEAL if treated else palette.LINEN
    _paint_bedding(canvas, bed, palette.FLOOR, blanket_ink)
    y = bed.bottom - 22
    if treated:
        canvas.text(label, bed.centre - 18, y, 36, palette.on(blanket_ink), align="centre")
        canvas.icon("check_bold", bed.centre + 32, y, 36, palette.WHITE)
    else:
        canvas.text(label, bed.centre, y, 36, palette.on(blanket_ink), align="centre")


def _paint_patient(canvas: Canvas, bed: Area, patient: Patient, badge: _Badge | None) -> None:
    _paint_taken_bed(canvas, bed, patient.face, treated=patient.treated, new=badge is _ADMITTED)
    paint_die(canvas, patient.colour, patient.value, bed.centre, bed.y + _DIE_DEPTH, _DIE_SIZE)
    if patient.is_recoloured:
        canvas.chip(patient.die.letter.lower(), bed.x - 2, bed.y + 16, INKS[patient.die])
    if badge:
        canvas.badge(badge.icon, bed.right - 14, bed.y + 16, badge.ink, 40)


def _badges(hospital: Hospital) -> Iterator[_Badge | None]:
    """Yield, for each patient in a bed, the badge for what has just happened to them, if anything has."""
    news = hospital.news
    unclaimed = {_ADMITTED: list(news.admitted), _HEALED: list(news.healed), _WORSENED: list(news.worsened)}
    for patient in hospital.beds:
        badge = next((badge for badge, patients in unclaimed.items() if patient in patients), None)
        if badge:
            unclaimed[badge].remove(patient)
        yield badge


def _paint_beds(canvas: Canvas, view: View, hospital: Hospital) -> None:
    """Each loop takes the beds that the one before it left."""
    beds = iter(_BEDS.grid(6, 2, 12)[: view.box.numbers.beds.value])
    for colour, bed in zip(hospital.unset, beds, strict=False):
        _paint_taken_bed(canvas, bed, colour.letter)
        paint_die(canvas, colour, None, bed.centre, bed.y + _DIE_DEPTH, _DIE_SIZE)
    for patient, badge, bed in zip(hospital.beds, _badges(hospital), beds, strict=False):
        _paint_patient(canvas, bed, patient, badge)
    for bed in beds:
        canvas.slot(bed)
        _paint_bedding(canvas, bed, _EMPTY_PILLOW, _EMPTY_BLANKET)


def _paint_tiles(canvas: Canvas, view: View, seat: int) -> None:
    """Departments come first, then specialists, then the administrator."""
    hospital = view.hospitals[seat]
    cards = sorted(held_cards(view, hospital), key=lambda card: card.key in view.box.specialists)
    areas = iter(_TILES.grid(3, 5, 10))
    for card, area in zip(cards, areas, strict=False):
        paint_tile(canvas, area, view.box, card.key, used=card.used, highlighted=card.just_gained)
    for key, area in zip(administrators_shown(view, seat), areas, strict=False):
        paint_tile(canvas, area, view.box, key)
    for area in areas:
        canvas.slot(area)


def paint_hospital(view: View, seat: int, name: str, canvas: Canvas) -> None:
    _paint_header(canvas, view, seat, name)
    _paint_counters(canvas, view, view.hospitals[seat])
    _paint_beds(canvas, view, view.hospitals[seat])
    _paint_tiles(canvas, view, seat)
