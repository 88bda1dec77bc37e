"""The round's new patients: in ambulances on the road, or in a solo game's waiting room."""

from collections.abc import Sequence

from games.dice_hospital.patients import Patient
from games.dice_hospital.rules.ambulances import numbers_in_play, unloaded
from games.dice_hospital.state import Phase, View
from render import palette
from render.canvas import Area, Canvas
from render.dice_hospital.dice import paint_die

_ROAD = Area(20, 118, 550, 676)
_WAITING_ROOM = Area(20, 166, 920, 176)
_TARMAC = palette.mix(palette.SLATE, palette.NAVY, 0.15)
_FADED_BODY = palette.mix(_TARMAC, palette.WHITE, 0.25)


def _is_tied(view: View, number: int, patient: Patient) -> bool:
    """Return whether loading may still put another colour in this patient's place."""
    if view.phase is not Phase.LOADING or number <= view.loaded:
        return False
    same_value = [other for other in unloaded(view) if other.value == patient.value]
    aboard = [other for other in view.ambulances[number - 1] if other.value == patient.value]
    return len(set(same_value)) > 1 and len(aboard) < len(same_value)


def _paint_patient(canvas: Canvas, patient: Patient, x: int, y: int, size: int, *, tied: bool = False) -> None:
    paint_die(canvas, patient.colour, patient.value, x, y, size)
    label_y = y + size // 2 + 22
    if tied:
        canvas.fill(Area(x - 42, label_y - 16, 84, 32), palette.GOLD, 16)
        canvas.icon("swap_vertical", x + 26, label_y, 28, palette.NAVY)
        canvas.text(patient.face, x - 12, label_y, 32, align="centre")
    else:
        canvas.text(patient.face, x, label_y, 32, align="centre")


def _paint_vehicle(canvas: Canvas, van: Area, number: int, *, faded: bool) -> None:
    """Draw an empty ambulance, with its cab to the right of `van`."""
    body_ink = _FADED_BODY if faded else palette.WHITE
    beacon_ink = _FADED_BODY if faded else palette.RED
    window_ink = _TARMAC if faded else palette.LINEN
    trim_ink = _TARMAC if faded else palette.RED
    cab = Area(van.right - 20, van.y + 20, 132, van.height - 20)
    canvas.fill(cab.part(30, -12, 36, 20), beacon_ink, 8)
    canvas.fill(cab, body_ink, 36)
    canvas.fill(Area(cab.x, cab.bottom - 40, cab.width, 40), body_ink, 10)
    canvas.fill(van, body_ink, 12)
    canvas.fill(Area(cab.right - 44, cab.y + 12, 34, 36), window_ink, 14)
    canvas.fill(van.part(8, 10, 12, van.height - 20), trim_ink, 6)
    for wheel_x in (van.x + 46, cab.right - 34):
        canvas.disc(wheel_x, van.bottom - 2, 36, palette.NAVY)
        canvas.disc(wheel_x, van.bottom - 2, 14, palette.MIST)
    canvas.text(str(number), cab.x + 50, cab.middle - 4, 60, trim_ink, align="centre")


def _paint_ambulance(canvas: Canvas, view: View, names: Sequence[str], number: int, lane: Area) -> None:
    """An ambulance shows its patients, and then who took it. One that nobody took fades after intake."""
    taker = view.taker_of(number)
    height = min(lane.height - 12, 150)
    van = Area(lane.x, lane.middle - height // 2 - 4, lane.width - 112, height)
    intake_is_over = view.phase in (Phase.IMPROVEMENT, Phase.ACTIVATION)
    _paint_vehicle(canvas, van, number, faded=taker is None and intake_is_over)
    if taker is not None:
        canvas.seat(taker, van.x + 68, van.middle - 4)
        canvas.text(names[taker], van.x + 110, van.middle - 4, 38, room=van.width - 116)
    patients = view.ambulances[number - 1] if view.ambulances else ()
    die_size = min(84, height - 48)
    for index, patient in enumerate(patients):
        x = van.x + 108 + index * 112
        _paint_patient(canvas, patient, x, van.middle - 19, die_size, tied=_is_tied(view, number, patient))


def paint_road(canvas: Canvas, view: View, names: Sequence[str]) -> None:
    canvas.fill(_ROAD, _TARMAC, 18)
    numbers = numbers_in_play(view)
    lanes = _ROAD.grown(-14).grid(1, len(numbers), 4)
    for number, lane in zip(numbers, lanes, strict=True):
        _paint_ambulance(canvas, view, names, number, lane)


def paint_waiting_room(canvas: Canvas, view: View) -> None:
    rolled = view.ambulances[0] if view.ambulances else ()
    chairs = _WAITING_ROOM.grid(view.box.numbers.solo_dice.value, 1, 14)
    for patient, chair in zip(rolled, chairs, strict=False):
        canvas.card(chair)
        _paint_patient(canvas, patient, chair.centre, chair.middle - 20, 104)
    for chair in chairs[len(rolled) :]:
        canvas.slot(chair)
        canvas.icon("seat", chair.centre, chair.middle, 84, palette.MIST)
