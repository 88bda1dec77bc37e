"""The round's new patients: in ambulances on the road, or in a solo game's waiting room."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from games.dice_hospital.patients import Patient
from games.dice_hospital.rules.ambulances import numbers_in_play, unloaded
from games.dice_hospital.state import Phase, View
from render import palette
from render.art.furniture import CHAIR, DOOR, PLANT
from render.art.outdoors import wheels
from render.art.piece import Piece
from render.art.scenery import paint_plaque, paint_room, paint_street
from render.art.tokens import BLOOD_BAG
from render.canvas import Area, Canvas
from render.dice_hospital.dice import paint_die, paint_named_die
from render.dice_hospital.layout import Section, inset, rows_for

_LANE = 140
_KERB = 48
_LOWEST = ("Lowest taken gains", "a blood bag and", "picks a card first")
_AMBULANCE = Piece(
    450,
    140,
    """<ellipse class="shadow" cx="230" cy="133" rx="218" ry="7"/>
    <rect fill="$sky" x="330" y="2" width="30" height="16" rx="6"/>
    <path fill="$tint"
    d="M2 20Q2 6 16 6H306Q316 6 318 14H376Q386 14 392 24L416 62Q446 66 446 86V110Q446 120 436 120H12Q2 120 2 110Z"/>
    <path class="flat" fill="$red" d="M318 96H444V111H318ZM4 113H444L440 119H8Z"/>
    <path class="line" d="M318 14V120"/><path fill="$sky_light" d="M382 26L403 62H382Z"/>
    <rect fill="$yellow" x="432" y="76" width="13" height="16" rx="4"/>"""
    + wheels(123, 15, 110, 388),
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
    admitted = hospital.news.admitted or hospital.arriving
    y = hold.y + 22 if admitted else hold.middle
    canvas.seat(seat, hold.x + 24, y, 32)
    canvas.text(name, hold.x + 52, y, 36, room=hold.width - 52)
    if not admitted:
        return
    left = hold.x + 8 + canvas.text("took", hold.x + 2, hold.y + 72, bold=False)
    for index, patient in enumerate(admitted):
        paint_named_die(canvas, patient.colour, patient.value, left + 28 + index * 58, hold.y + 72, 54)


def _paint_ambulance(canvas: Canvas, view: View, names: Sequence[str], number: int, place: Area) -> None:
    """An ambulance shows its patients, and then who took it."""
    taker = view.taker_of(number)
    patients = view.ambulances[number - 1] if view.ambulances else ()
    van = canvas.put(_AMBULANCE, place, palette.WHITE if patients or not view.ambulances else palette.MIST)
    canvas.text(str(number), van.x + 350, van.y + 60, 68, align="centre")
    hold = van.part(10, 10, 300, 100)
    if taker is not None:
        _paint_taker(canvas, view, taker, names[taker], hold)
    elif not patients:
        words = "not taken" if view.phase is Phase.IMPROVEMENT else "empty"
        canvas.text(words, hold.centre, hold.middle, 36, palette.SLATE, align="centre")
    for patient, berth in zip(patients, hold.grid(3, 1, 4), strict=False):
        paint_die(canvas, patient.colour, patient.value, berth.centre, berth.y + 33, 62)
        if _is_tied(view, number, patient):
            canvas.chip("tied", berth.centre - 36, berth.bottom + 16, palette.GOLD, 28)
        canvas.text(patient.face, berth.centre, berth.y + 84, 38, align="centre")


def _paint_entrance(canvas: Canvas, place: Area) -> None:
    front = place.part(8, 4, place.width - 20, place.height - 8)
    canvas.card(front, palette.CREAM, radius=8)
    canvas.put(DOOR, Area(front.x + 8, front.y + 20, 84, front.height - 20), palette.RED)
    for row, line in enumerate(_LOWEST, -1):
        canvas.text(line, front.x + 98, front.middle + row * 38, 32)
    canvas.put(BLOOD_BAG, Area(front.right - 58, front.middle - 14, 44, 56))


def _kerb_height(view: View) -> int:
    """The rule of the lowest ambulance is on the entrance. A road with no room for the entrance has it on a kerb."""
    return 0 if len(numbers_in_play(view)) % 2 else _KERB


def _paint_road(view: View, names: Sequence[str], canvas: Canvas, area: Area) -> None:
    kerb = replace(area, height=_kerb_height(view))
    if kerb.height:
        canvas.fill(kerb, palette.CREAM)
        canvas.put(BLOOD_BAG, kerb.part(16, 3, 34, 44))
        canvas.text(" ".join(_LOWEST), 60, kerb.middle, 32)
    road = area.part(0, kerb.height, area.width, area.height - kerb.height)
    paint_street(canvas, road)
    places = road.grown(-4).grid(2, road.height // _LANE, 2)
    numbers = numbers_in_play(view)
    for number, place in zip(numbers, places, strict=False):
        _paint_ambulance(canvas, view, names, number, replace(place, height=_AMBULANCE.height))
    for place in places[len(numbers) :]:
        _paint_entrance(canvas, place)


def road(view: View, names: Sequence[str]) -> Section:
    lanes = rows_for(len(numbers_in_play(view)), 2)
    return Section(_kerb_height(view) + lanes * _LANE + 6, partial(_paint_road, view, names))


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
        paint_die(canvas, patient.colour, patient.value, seat.centre, seat.y + 42, 84)
        paint_plaque(canvas, patient.face, seat.centre, seat.y + 108, size=36)


def waiting_room(view: View) -> Section:
    return Section(204, partial(_paint_waiting_room, view))
