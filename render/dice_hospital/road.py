"""The round's new patients: in ambulances on the road, or in a solo game's waiting room."""

from collections.abc import Sequence
from functools import partial

from games.dice_hospital.patients import Patient, labels
from games.dice_hospital.rules.ambulances import numbers_in_play, unloaded
from games.dice_hospital.state import Phase, View
from render import palette
from render.art.furniture import CHAIR, DOOR, PLANT, WINDOW
from render.art.outdoors import wheels
from render.art.piece import Piece
from render.art.scenery import paint_plaque, paint_room, paint_street
from render.art.tokens import BLOOD_BAG
from render.canvas import Area, Canvas
from render.dice_hospital.dice import paint_named_die
from render.dice_hospital.layout import Section, inset, rows_for

_LANE = 140
_KERB = 48
_AMBULANCE = Piece(
    450,
    140,
    """<ellipse class="shadow" cx="230" cy="133" rx="218" ry="7"/>
    <rect fill="$sky" x="330" y="2" width="30" height="16" rx="6"/>
    <path fill="$tint"
    d="M2 20Q2 6 16 6H306Q316 6 318 14H376Q386 14 392 24L416 62Q446 66 446 86V110Q446 120 436 120H12Q2 120 2 110Z"/>
    <path class="flat" fill="$red" d="M4 101H444V111H4Z"/><path class="shadow" d="M2 111H446L440 120H8Z"/>
    <path class="line" d="M318 14V120"/><path fill="$sky_light" d="M382 26L403 62H382Z"/>
    <rect fill="$yellow" x="432" y="76" width="13" height="16" rx="4"/>"""
    + wheels(119, 18, 62, 388),
)


def _is_tied(view: View, number: int, patient: Patient) -> bool:
    """Return whether loading may still put another colour in this patient's place."""
    if view.phase is not Phase.LOADING or number <= view.loaded:
        return False
    same_value = [other for other in unloaded(view) if other.value == patient.value]
    aboard = [other for other in view.ambulances[number - 1] if other.value == patient.value]
    return len(set(same_value)) > 1 and len(aboard) < len(same_value)


def _paint_taker(canvas: Canvas, view: View, seat: int, name: str, hold: Area) -> None:
    hospital = view.hospitals[seat]
    admitted = labels(hospital.news.admitted or hospital.arriving)
    y = hold.middle - 18 if admitted else hold.middle
    canvas.seat(seat, hold.x + 26, y, 36)
    canvas.text(name, hold.x + 56, y, 36, room=hold.width - 56)
    canvas.text(f"took {admitted}" if admitted else "", hold.x + 2, hold.middle + 26, bold=False, room=hold.width + 8)


def _paint_ambulance(canvas: Canvas, view: View, names: Sequence[str], number: int, place: Area) -> None:
    """An ambulance shows its patients, and then who took it."""
    taker = view.taker_of(number)
    patients = view.ambulances[number - 1] if view.ambulances else ()
    van = canvas.put(_AMBULANCE, place, palette.WHITE if patients or not view.ambulances else palette.MIST)
    canvas.text(str(number), van.x + 350, van.y + 60, 68, align="centre")
    hold = van.part(10, 10, 300, 88)
    if taker is not None:
        _paint_taker(canvas, view, taker, names[taker], hold)
    elif not patients:
        words = "not taken" if view.phase is Phase.IMPROVEMENT else "empty"
        canvas.text(words, hold.centre, hold.middle, 36, palette.SLATE, align="centre")
    for patient, berth in zip(patients, hold.grid(3, 1, 4), strict=False):
        paint_named_die(canvas, patient.colour, patient.value, berth.centre, berth.middle, 84)
        if _is_tied(view, number, patient):
            paint_plaque(canvas, "tied", berth.centre, berth.bottom + 8, palette.GOLD)


def _paint_entrance(canvas: Canvas, place: Area) -> None:
    front = place.part(30, 6, place.width - 60, place.height - 10)
    canvas.card(front, palette.CREAM, radius=8)
    canvas.box(front._replace(height=42), palette.TEAL, radius=8)
    canvas.text("Emergency", front.centre, front.y + 21, ink=palette.WHITE, align="centre")
    canvas.put(DOOR, Area(front.centre - 42, front.y + 44, 84, front.height - 44), palette.RED)
    for x in (front.x + 30, front.right - 110):
        canvas.put(WINDOW, Area(x, front.y + 54, 80, 58))


def _paint_road(view: View, names: Sequence[str], canvas: Canvas, area: Area) -> None:
    kerb = area._replace(height=_KERB)
    canvas.fill(kerb, palette.CREAM)
    canvas.put(BLOOD_BAG, kerb.part(16, 3, 34, 44))
    canvas.text("Lowest taken gains a blood bag and picks a card first", 60, kerb.middle, 32)
    road = area.part(0, _KERB, area.width, area.height - _KERB)
    paint_street(canvas, road)
    places = road.grown(-4).grid(2, road.height // _LANE, 2)
    numbers = numbers_in_play(view)
    for number, place in zip(numbers, places, strict=False):
        _paint_ambulance(canvas, view, names, number, place._replace(height=_AMBULANCE.height))
    for place in places[len(numbers) :]:
        _paint_entrance(canvas, place)


def road(view: View, names: Sequence[str]) -> Section:
    lanes = rows_for(len(numbers_in_play(view)), 2)
    return Section(_KERB + lanes * _LANE + 6, partial(_paint_road, view, names))


def _paint_waiting_room(view: View, canvas: Canvas, area: Area) -> None:
    most = view.box.numbers.solo_blood_sum.value
    title = f"Waiting room · a total of {most} or less gains a blood bag"
    floor = paint_room(canvas, inset(area), palette.BLUE, title)
    for x in (floor.x + 16, floor.right - 86):
        canvas.put(PLANT, Area(x, floor.y + 20, 70, 110))
    seats = floor.part(100, 10, floor.width - 200, floor.height - 14).grid(view.box.numbers.solo_dice.value, 1, 0)
    for seat in seats:
        canvas.put(CHAIR, seat, palette.SKY)
    for patient, seat in zip(view.ambulances[0] if view.ambulances else (), seats, strict=False):
        paint_named_die(canvas, patient.colour, patient.value, seat.centre, seat.y + 50, 92)


def waiting_room(view: View) -> Section:
    return Section(204, partial(_paint_waiting_room, view))
