"""The appointment book, as a queue of patients at each service's desk."""

from functools import partial

from games.clinic.pieces import LEVELS, Role
from games.clinic.rules.admitting import rows
from games.clinic.state import BOOK_PLACES, View
from games.clinic.ui.outlook import rooms_for
from render import palette
from render.art.furniture import CHAIR
from render.art.piece import LINE, Piece
from render.art.scenery import paint_plaque
from render.canvas import Area, Canvas
from render.clinic.figures import EMBLEMS, LEVEL_INKS, SERVICE_INKS, paint_person
from render.clinic.shared.bands import Band

_DESK_WIDTH = 400
_FRONT_WIDTH = 164
_NEXT = Piece(30, 44, '<path fill="$gold" d="M3 3L28 22L3 41Z"/>')


def queues(view: View, *, close_up: bool) -> list[Band]:
    most, in_all = (200, 790) if close_up else (160, 630)
    height = min(most, in_all // len(view.services))
    return [Band(height, partial(_paint_queue, view, service)) for service in view.services]


def _paint_queue(view: View, service: str, canvas: Canvas, area: Area) -> None:
    ink = SERVICE_INKS[service]
    hall = area.part(0, 0, area.width - _DESK_WIDTH, area.height)
    _paint_hall(canvas, hall, palette.pale(ink))
    front = Area(hall.right - _FRONT_WIDTH, hall.y + 8, _FRONT_WIDTH - 40, hall.height - 14)
    canvas.box(front.part(-6, -4, front.width + 12, front.height + 6), palette.pale(palette.GOLD), 18)
    canvas.put(_NEXT, Area(front.right + 4, front.middle - 22, 30, 44))
    behind = Area(6, front.y, front.x - 14, front.height).grid(BOOK_PLACES - 1, 1, 4)
    row = rows(view)[service]
    for index, place in enumerate([front, *reversed(behind)]):
        if index < len(row):
            paint_person(canvas, place, Role.PATIENT, row[index], skin=index + len(service))
        elif index > 0:
            canvas.put(CHAIR, Area(place.x, place.middle - 10, place.width, place.height // 2), palette.MIST)
    _paint_desk(canvas, Area(hall.right, area.y, _DESK_WIDTH, area.height), view, service)
    canvas.fill(Area(0, area.bottom - LINE, area.width, LINE), palette.NAVY)


def _paint_hall(canvas: Canvas, hall: Area, ink: palette.Ink) -> None:
    canvas.fill(hall, ink)
    floor = Area(hall.x, hall.bottom - hall.height // 3, hall.width, hall.height // 3)
    canvas.fill(floor, palette.shade(ink))
    canvas.fill(floor.part(0, -6, floor.width, 6), palette.WHITE)


def _paint_desk(canvas: Canvas, area: Area, view: View, service: str) -> None:
    """Paint a service's sign. A player also sees whether their own clinic could treat its patients."""
    canvas.fill(area, palette.NAVY)
    canvas.fill(area.part(LINE, 0, area.width - LINE, area.height), SERVICE_INKS[service])
    canvas.box(Area(area.x + 10, area.middle - 46, 90, 90), palette.CREAM, 45)
    canvas.put(EMBLEMS[service], Area(area.x + 24, area.middle - 33, 62, 62))
    centre = area.x + 250
    if view.seat is None:
        canvas.text(service.title(), centre, area.middle, 37, palette.WHITE, align="centre")
        return
    canvas.text(service.title(), centre, area.middle - 29, 37, palette.WHITE, align="centre")
    if rooms_for(view, view.clinics[view.seat], service):
        paint_plaque(canvas, "✓ Working room", centre, area.middle + 26)
    else:
        canvas.text("No working room", centre, area.middle + 26, 30, palette.WHITE, bold=False, align="centre")


def fees(view: View) -> Band:
    """Return the key to the patients' colours, with what each pays."""

    def paint(canvas: Canvas, area: Area) -> None:
        canvas.fill(area, palette.NAVY)
        cells = area.grown(-6).grid(len(LEVELS), 1, 4)
        for name, ink, fee, cell in zip(LEVELS, LEVEL_INKS, view.box.business.fees.value, cells, strict=True):
            canvas.fill(cell, ink, 12)
            canvas.text(f"{name.title()} ${fee}", cell.centre, cell.middle, 36, palette.on(ink), align="centre")

    return Band(72, paint)
