"""One floor of one clinic. Every floor has the same grid, so what is above what keeps its place."""

from collections.abc import Mapping

from games.clinic import pieces
from games.clinic.pieces import OUTSIDE, Role
from games.clinic.plot import FLOORS, SIDES, Plot, above, floor_of, space_at
from games.clinic.rules.parking import lot_size
from games.clinic.rules.rooms import functional_rooms, triage_works
from games.clinic.state import Clinic, View
from render import palette
from render.canvas import SIZE, SMALLEST_TEXT, Area, Canvas, square
from render.clinic.drawing import drawings
from render.clinic.grid import CELL, STREET, cell_of, side_of
from render.clinic.tokens import Flow, look_of
from render.lettering import width_of

_FOOT = Area(16, 826, 928, 130)
_ROAD = palette.mix(palette.SLATE, palette.NAVY, 0.15)
_PAVEMENT = palette.mix(palette.SLATE, palette.MIST, 0.6)
_LAWN = palette.mix(palette.GREEN, palette.WHITE, 0.7)


def _header(canvas: Canvas, clinic: Clinic, seat: int, name: str, floor: int) -> None:
    canvas.fill(Area(0, 0, SIZE, 100), palette.NAVY)
    canvas.fill(Area(0, 94, SIZE, 6), palette.SEATS[seat])
    canvas.seat(seat, 50, 48, 60)
    left = 940
    if floor:
        left -= canvas.text(f"Floor {floor}", left, 48, 52, palette.GOLD, align="right") + 20
    else:
        for icon, figure in (
            ("timer_sand", clinic.time + clinic.walked),
            ("star", clinic.popularity),
            ("", f"${clinic.money}"),
        ):
            left -= canvas.text(str(figure), left, 48, 48, palette.WHITE, align="right") + 22
            if icon:
                canvas.icon(icon, left - 2, 48, 44, palette.GOLD)
                left -= 44
    canvas.text(name, 98, 48, 48, palette.WHITE, room=left - 98)


def _module(canvas: Canvas, view: View, clinic: Clinic, space: str, works: bool | None) -> None:
    area, (name, icon, ink) = cell_of(view.plot, space), look_of(view, clinic.modules[space])
    if floor_of(space):
        under, _, under_ink = look_of(view, clinic.modules[above(space, -1)])
        canvas.fill(area._replace(height=CELL + 36), palette.mix(under_ink, palette.WHITE, 0.6), 14)
        canvas.text(f"on {under}", area.centre, area.bottom + 18, bold=False, align="centre")
    if space in clinic.news:
        canvas.fill(area.grown(5), palette.GOLD, 18)
    canvas.fill(area, palette.WHITE, 14)
    canvas.fill(area._replace(height=42), ink, 14)
    canvas.fill(area.part(0, 28, CELL, 14), ink)
    canvas.text(name, area.x + 8, area.y + 21, ink=palette.WHITE)
    canvas.text(space[:2], area.right - 6, area.y + 21, ink=palette.WHITE, bold=False, align="right")
    canvas.icon(icon, area.centre, area.y + 106, 96, palette.mix(ink, palette.WHITE, 0.8))
    signs = [("check_bold", palette.GREEN) if works else ("close_thick", palette.RED)] if works is not None else []
    signs += [
        look_of(view, piece)[1:]
        for piece, places in ((pieces.CONVEYOR, clinic.conveyors), (pieces.HELIPAD, clinic.helipads))
        if space in places
    ]
    for drawing in drawings(view):
        signs += drawing.signs(clinic, space)
    if over := clinic.modules.get(above(space)):
        signs.append(("arrow_up_bold", look_of(view, over).ink))
    for number, (sign, sign_ink) in enumerate(signs):
        canvas.badge(sign, area.right - 24 - 43 * (number % 4), area.bottom - 24 - 43 * (number // 4), sign_ink, 36)
    Flow(area.part(4, 46, CELL - 6, CELL - 46), 44).people(canvas, (one for one in clinic.people if one.at == space))


def _car(canvas: Canvas, x: int, y: int, *, marked: bool, size: int = 46) -> None:
    canvas.fill(
        Area(x - size * 2 // 3, y - size // 2, size * 4 // 3, size), palette.GOLD if marked else palette.WHITE, 12
    )
    canvas.icon("car_side", x, y, size + 4, palette.NAVY)


def _open_ground(canvas: Canvas, view: View, clinic: Clinic, space: str) -> None:
    area = cell_of(view.plot, space)
    if space in clinic.news:
        canvas.fill(area.grown(5), palette.GOLD, 18)
    canvas.fill(
        area, _LAWN if space in clinic.gardens else palette.LINEN if space in clinic.lots else palette.FLOOR, 14
    )
    canvas.text(space, area.right - 6, area.y + 21, ink=palette.NAVY, bold=False, align="right")
    if space in clinic.gardens:
        canvas.text("Garden", area.x + 8, area.y + 21)
        canvas.icon("tree", area.centre, area.middle + 16, 120, palette.GREEN)
        Flow(area.part(4, 46, CELL - 6, CELL - 46), 44).people(canvas, clinic.everyone(Role.PATIENT, space))
    elif space in clinic.lots:
        size, cars = lot_size(view, clinic, space), clinic.cars.count(space)
        canvas.text(f"Lot {cars}/{size}", area.x + 8, area.y + 21)
        for number, bay in enumerate(
            area.part(10, 48, CELL - 20, CELL - 58).grid(2, max(2, (size + 1) // 2), 6)[:size]
        ):
            canvas.fill(bay, _ROAD, 10)
            if number < cars:
                _car(canvas, bay.centre, bay.middle, marked=False)
    elif space not in clinic.reserved and any(clinic.is_parked_on(street) for street in view.plot.around[space]):
        canvas.icon("cancel", area.centre, area.middle + 8, 64, palette.MIST)


def _streets(canvas: Canvas, view: View, clinic: Clinic) -> None:
    plot = view.plot
    first, last = cell_of(plot, plot.ground[0]).grown(STREET), cell_of(plot, plot.ground[-1]).grown(STREET)
    canvas.fill(Area(first.x, first.y, last.right - first.x, last.bottom - first.y), _ROAD, 20)
    for street, spaces in plot.borders.items():
        x, y = side_of(plot, street)
        # A street beside a module is a footpath: no car can stand there.
        long, wide, ink = (
            (CELL, STREET, _PAVEMENT) if any(space in clinic.modules for space in spaces) else (70, 4, palette.MIST)
        )
        width, height = (long, wide) if street[2] in "ns" else (wide, long)
        canvas.fill(Area(x - width // 2, y - height // 2, width, height), ink)


def _vehicles(canvas: Canvas, view: View, clinic: Clinic) -> None:
    for street, kind in clinic.vehicles.items():
        x, y = side_of(view.plot, street)
        look = look_of(view, kind)
        canvas.fill(Area(x - 33, y - 25, 66, 50), palette.WHITE, 14)
        canvas.fill(Area(x - 30, y - 22, 60, 44), look.ink, 12)
        canvas.icon(look.icon, x, y, 42, palette.WHITE)


def _street_furniture(canvas: Canvas, view: View, clinic: Clinic) -> None:
    for entrance in clinic.entrances:
        x, y = side_of(view.plot, entrance)
        canvas.badge("door", x, y, palette.GOLD if entrance in clinic.news else palette.TEAL, 44)
    for street in clinic.cars:
        if street in view.plot.borders:
            _car(canvas, *side_of(view.plot, street), marked=street in clinic.news)


def _open_air(canvas: Canvas, view: View, clinic: Clinic, space: str) -> None:
    area, below = cell_of(view.plot, space), above(space, -1)
    if not (under := clinic.modules.get(below)):
        return canvas.slot(area)
    name, icon, ink = look_of(view, under)
    canvas.fill(area, palette.mix(ink, palette.WHITE, 0.75), 14)
    canvas.text(space[:2], area.right - 6, area.y + 21, bold=False, align="right")
    canvas.icon(
        "helicopter" if below in clinic.helipads else icon,
        area.centre,
        area.middle - 6,
        72,
        palette.mix(ink, palette.WHITE, 0.3),
    )
    canvas.text(f"{name} roof", area.centre, area.bottom - 26, bold=False, align="centre", room=CELL)
    return None


def _waiting(canvas: Canvas, view: View, clinic: Clinic) -> None:
    flow, outside = Flow(_FOOT, 43), [person for person in clinic.people if person.at == OUTSIDE]
    others = [waiting for drawing in drawings(view) for waiting in drawing.waiting(clinic)]
    if not outside and not others:
        canvas.text("Nobody is waiting outside", SIZE // 2, _FOOT.middle, 34, palette.SLATE, bold=False, align="centre")
    else:
        flow.take(canvas.text("Waiting:", flow.x, flow.y, ink=palette.SLATE, bold=False) + 10)
    for service in (*view.services, ""):
        if people := [person for person in outside if person.service == service]:
            x, y = flow.take(196)
            flow.x -= 196 - canvas.text(look_of(view, service).name if service else "Staff", x, y) - 6
            flow.people(canvas, people)
            flow.x += 18
    for icon, words in others:
        x, y = flow.take(58 + width_of(words, SMALLEST_TEXT, True))
        canvas.icon(icon, x + 20, y, 40, palette.NAVY)
        canvas.text(words, x + 44, y)


def _sections(canvas: Canvas, view: View, clinic: Clinic, floor: int) -> None:
    """Each row of the plot, seen from the side, with this floor picked out."""
    for row, area in enumerate(_FOOT.grid(view.plot.depth, 1, 20)):
        canvas.text(f"Row {row + 1}", area.x, area.bottom - 16, ink=palette.SLATE, bold=False)
        for place, block in enumerate(
            area.part(96, 4, area.width - 96, area.height - 4).grid(view.plot.width, FLOORS, 4)
        ):
            level = FLOORS - 1 - place // view.plot.width
            if level == floor:
                canvas.fill(block.grown(2), palette.GOLD)
            piece = clinic.modules.get(space_at(place % view.plot.width, row, level))
            canvas.fill(block, look_of(view, piece).ink if piece else palette.mix(palette.FLOOR, palette.MIST, 0.3), 4)
            if piece:
                canvas.icon(look_of(view, piece).icon, block.centre, block.middle, 26, palette.WHITE)


def _mark(canvas: Canvas, plot: Plot, place: str, label: str) -> None:
    if place[2:3] in SIDES:
        x, y = side_of(plot, place)
        area = square(x, y, 52)
    else:
        cell = cell_of(plot, place)
        area = Area(cell.x + 4, cell.y + 84 if floor_of(place) else cell.bottom - 62, 40 + 20 * len(label), 54)
    canvas.fill(area.grown(3), palette.NAVY, 29)
    canvas.fill(area, palette.GOLD, 26)
    canvas.text(label, area.centre, area.middle, 36, align="centre")


def paint_floor(view: View, seat: int, name: str, floor: int, marks: Mapping[str, str], canvas: Canvas) -> None:
    clinic = view.clinics[seat]
    _header(canvas, clinic, seat, name, floor)
    if not floor:
        _streets(canvas, view, clinic)
    functional = functional_rooms(view, clinic)
    for space in (above(space, floor) for space in view.plot.ground):
        if piece := clinic.modules.get(space):
            works = {pieces.TREATMENT: space in functional, pieces.TRIAGE: triage_works(clinic)}.get(piece)
            _module(canvas, view, clinic, space, works)
        else:
            (_open_air if floor else _open_ground)(canvas, view, clinic, space)
    if floor:
        _sections(canvas, view, clinic, floor)
    else:
        for drawing in drawings(view):
            drawing.paint_ground(canvas, view, clinic)
        _vehicles(canvas, view, clinic)
        _street_furniture(canvas, view, clinic)
        _waiting(canvas, view, clinic)
    for place, label in marks.items():
        if floor_of(place) == floor:
            _mark(canvas, view.plot, place, label)
