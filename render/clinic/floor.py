"""The picture of one floor of one clinic. Every floor has the same grid, so what is above what keeps its place."""

from collections.abc import Mapping

from games.clinic.pieces import OUTSIDE
from games.clinic.plot import FLOORS, SIDES, Plot, above, floor_of, space_at
from games.clinic.state import Clinic, View
from render import palette
from render.canvas import SIZE, SMALLEST_TEXT, Area, Canvas, square
from render.clinic.drawing import drawings
from render.clinic.grid import CELL, STREET, cell_of, side_of
from render.clinic.spaces import ROAD, paint_car, paint_space
from render.clinic.tokens import Flow, look_of
from render.lettering import width_of

_FOOT = Area(16, 826, 928, 130)
_PAVEMENT = palette.mix(palette.SLATE, palette.MIST, 0.6)
_UNBUILT = palette.mix(palette.FLOOR, palette.MIST, 0.3)
_QUEUE_WIDTH = 196
"""A queue's name and its first token are kept together in this width."""


def paint_floor(view: View, seat: int, name: str, floor: int, marks: Mapping[str, str], canvas: Canvas) -> None:
    clinic = view.clinics[seat]
    _paint_header(canvas, clinic, seat, name, floor)
    if floor == 0:
        _paint_ground_floor(canvas, view, clinic)
    else:
        _paint_upper_floor(canvas, view, clinic, floor)
    for place, label in marks.items():
        if floor_of(place) == floor:
            _paint_mark(canvas, view.plot, place, label)


def _paint_header(canvas: Canvas, clinic: Clinic, seat: int, name: str, floor: int) -> None:
    """Paint from right to left, and give the name whatever room is left."""
    canvas.fill(Area(0, 0, SIZE, 100), palette.NAVY)
    canvas.fill(Area(0, 94, SIZE, 6), palette.SEATS[seat])
    canvas.seat(seat, 50, 48, 60)
    right = 940
    if floor == 0:
        right -= _paint_track(canvas, right, str(clinic.time + clinic.walked), icon="timer_sand")
        right -= _paint_track(canvas, right, str(clinic.popularity), icon="star")
        right -= _paint_track(canvas, right, f"${clinic.money}")
    else:
        right -= canvas.text(f"Floor {floor}", right, 48, 52, palette.GOLD, align="right") + 20
    canvas.text(name, 98, 48, 48, palette.WHITE, room=right - 98)


def _paint_track(canvas: Canvas, right: int, figure: str, icon: str = "") -> int:
    """Paint a figure in the header, with any icon on its left, and return their width."""
    width = canvas.text(figure, right, 48, 48, palette.WHITE, align="right") + 22
    if icon:
        canvas.icon(icon, right - width - 2, 48, 44, palette.GOLD)
        width += 44
    return width


def _paint_mark(canvas: Canvas, plot: Plot, place: str, label: str) -> None:
    is_side_or_corner = place[2:3] in SIDES
    if is_side_or_corner:
        x, y = side_of(plot, place)
        area = square(x, y, 52)
    else:
        cell = cell_of(plot, place)
        top = cell.bottom - 62 if floor_of(place) == 0 else cell.y + 84
        area = Area(cell.x + 4, top, 40 + 20 * len(label), 54)
    canvas.fill(area.grown(3), palette.NAVY, 29)
    canvas.fill(area, palette.GOLD, 26)
    canvas.text(label, area.centre, area.middle, 36, align="centre")


# The ground floor


def _paint_ground_floor(canvas: Canvas, view: View, clinic: Clinic) -> None:
    _paint_streets(canvas, view.plot, clinic)
    for space in view.plot.ground:
        paint_space(canvas, view, clinic, space)
    for drawing in drawings(view):
        drawing.paint_ground(canvas, view, clinic)
    _paint_vehicles(canvas, view, clinic)
    _paint_entrances(canvas, view.plot, clinic)
    _paint_street_cars(canvas, view.plot, clinic)
    _paint_waiting(canvas, view, clinic)


def _paint_streets(canvas: Canvas, plot: Plot, clinic: Clinic) -> None:
    first = cell_of(plot, plot.ground[0]).grown(STREET)
    last = cell_of(plot, plot.ground[-1]).grown(STREET)
    canvas.fill(Area(first.x, first.y, last.right - first.x, last.bottom - first.y), ROAD, 20)
    for street, spaces in plot.borders.items():
        if any(space in clinic.modules for space in spaces):
            # A street beside a module is a footpath: no car can stand there.
            canvas.fill(_strip_along(plot, street, CELL, STREET), _PAVEMENT)
        else:
            canvas.fill(_strip_along(plot, street, 70, 4), palette.MIST)


def _strip_along(plot: Plot, street: str, length: int, breadth: int) -> Area:
    x, y = side_of(plot, street)
    runs_east_to_west = street.endswith(("n", "s"))
    if runs_east_to_west:
        return Area(x - length // 2, y - breadth // 2, length, breadth)
    return Area(x - breadth // 2, y - length // 2, breadth, length)


def _paint_vehicles(canvas: Canvas, view: View, clinic: Clinic) -> None:
    for street, kind in clinic.vehicles.items():
        x, y = side_of(view.plot, street)
        look = look_of(view, kind)
        canvas.fill(Area(x - 33, y - 25, 66, 50), palette.WHITE, 14)
        canvas.fill(Area(x - 30, y - 22, 60, 44), look.ink, 12)
        canvas.icon(look.icon, x, y, 42, palette.WHITE)


def _paint_entrances(canvas: Canvas, plot: Plot, clinic: Clinic) -> None:
    for entrance in clinic.entrances:
        x, y = side_of(plot, entrance)
        canvas.badge("door", x, y, palette.GOLD if entrance in clinic.news else palette.TEAL, 44)


def _paint_street_cars(canvas: Canvas, plot: Plot, clinic: Clinic) -> None:
    for place in clinic.cars:
        if place in plot.borders:
            x, y = side_of(plot, place)
            paint_car(canvas, x, y, palette.GOLD if place in clinic.news else palette.WHITE)


def _paint_waiting(canvas: Canvas, view: View, clinic: Clinic) -> None:
    """Paint each service's pre-admissions, the staff who are outside, and whoever the expansions add."""
    outside = [person for person in clinic.people if person.at == OUTSIDE]
    others = [waiting for drawing in drawings(view) for waiting in drawing.waiting(clinic)]
    if not outside and not others:
        canvas.text("Nobody is waiting outside", SIZE // 2, _FOOT.middle, 34, palette.SLATE, bold=False, align="centre")
        return
    flow = Flow(_FOOT, 43)
    flow.x += canvas.text("Waiting:", flow.x, flow.y, ink=palette.SLATE, bold=False) + 13
    # Staff have no service.
    queue_names = {service: look_of(view, service).name for service in view.services} | {"": "Staff"}
    for service, name in queue_names.items():
        if people := [person for person in outside if person.service == service]:
            flow.make_room(_QUEUE_WIDTH)
            flow.x += canvas.text(name, flow.x, flow.y) + 9
            flow.people(canvas, people)
            flow.x += 18
    for icon, words in others:
        x, y = flow.take(58 + width_of(words, SMALLEST_TEXT, True))
        canvas.icon(icon, x + 20, y, 40, palette.NAVY)
        canvas.text(words, x + 44, y)


# The upper floors


def _paint_upper_floor(canvas: Canvas, view: View, clinic: Clinic, floor: int) -> None:
    for space in view.plot.ground:
        paint_space(canvas, view, clinic, above(space, floor))
    for row, area in enumerate(_FOOT.grid(view.plot.depth, 1, 20)):
        _paint_section(canvas, area, view, clinic, row, floor)


def _paint_section(canvas: Canvas, area: Area, view: View, clinic: Clinic, row: int, shown_floor: int) -> None:
    """Paint one row of the plot as seen from the side, with the picture's floor picked out."""
    canvas.text(f"Row {row + 1}", area.x, area.bottom - 16, ink=palette.SLATE, bold=False)
    blocks = area.part(96, 4, area.width - 96, area.height - 4).grid(view.plot.width, FLOORS, 4)
    for index, block in enumerate(blocks):
        floors_from_top, column = divmod(index, view.plot.width)
        floor = FLOORS - 1 - floors_from_top
        if floor == shown_floor:
            canvas.fill(block.grown(2), palette.GOLD)
        if piece := clinic.modules.get(space_at(column, row, floor)):
            look = look_of(view, piece)
            canvas.fill(block, look.ink, 4)
            canvas.icon(look.icon, block.centre, block.middle, 26, palette.WHITE)
        else:
            canvas.fill(block, _UNBUILT, 4)
