"""One space of a floor's picture: a module, a garden, a lot, bare ground, or the air over a roof."""

from math import ceil

from games.clinic import pieces
from games.clinic.plot import above, below, floor_of, space_of
from games.clinic.rules.parking import lot_size
from games.clinic.rules.rooms import lacks, triage_works
from games.clinic.state import Clinic, View
from render import palette
from render.canvas import Area, Canvas
from render.clinic.drawing import Sign, drawings
from render.clinic.grid import CELL, cell_of
from render.clinic.tokens import Flow, look_of

ROAD = palette.mix(palette.SLATE, palette.NAVY, 0.15)
_LAWN = palette.mix(palette.GREEN, palette.WHITE, 0.7)
_WORKS = Sign("check_bold", palette.GREEN)
_DOES_NOT_WORK = Sign("close_thick", palette.RED)
_SIGNS_IN_A_ROW = 4


def paint_space(canvas: Canvas, view: View, clinic: Clinic, space: str) -> None:
    if space in clinic.modules:
        _paint_module(canvas, view, clinic, space)
    elif floor_of(space) > 0:
        _paint_open_air(canvas, view, clinic, space)
    elif space in clinic.gardens:
        _paint_garden(canvas, view, clinic, space)
    elif space in clinic.lots:
        _paint_lot(canvas, view, clinic, space)
    else:
        _paint_bare_ground(canvas, view, clinic, space)


def paint_car(canvas: Canvas, x: int, y: int, ink: palette.Ink = palette.WHITE) -> None:
    canvas.fill(Area(x - 30, y - 23, 61, 46), ink, 12)
    canvas.icon("car_side", x, y, 50, palette.NAVY)


def _paint_tile(canvas: Canvas, area: Area, ink: palette.Ink, is_news: bool) -> None:
    if is_news:
        canvas.fill(area.grown(5), palette.GOLD, 18)
    canvas.fill(area, ink, 14)


def _paint_name(canvas: Canvas, area: Area, space: str, ink: palette.Ink = palette.NAVY) -> None:
    """Write a space's name in its corner, without its floor."""
    canvas.text(space_of(space), area.right - 6, area.y + 21, ink=ink, bold=False, align="right")


def _paint_people(canvas: Canvas, area: Area, clinic: Clinic, space: str) -> None:
    flow = Flow(area.part(4, 46, CELL - 6, CELL - 46), 44)
    flow.people(canvas, [person for person in clinic.people if person.at == space])


def _paint_module(canvas: Canvas, view: View, clinic: Clinic, space: str) -> None:
    area = cell_of(view.plot, space)
    look = look_of(view, clinic.modules[space])
    if floor_of(space) > 0:
        under = look_of(view, clinic.modules[below(space)])
        canvas.fill(area._replace(height=CELL + 36), palette.mix(under.ink, palette.WHITE, 0.6), 14)
        canvas.text(f"on {under.name}", area.centre, area.bottom + 18, bold=False, align="centre")
    _paint_tile(canvas, area, palette.WHITE, is_news=space in clinic.news)
    # The title bar is round at the top and square at the bottom.
    canvas.fill(area._replace(height=42), look.ink, 14)
    canvas.fill(area.part(0, 28, CELL, 14), look.ink)
    canvas.text(look.name, area.x + 8, area.y + 21, ink=palette.WHITE)
    _paint_name(canvas, area, space, palette.WHITE)
    canvas.icon(look.icon, area.centre, area.y + 106, 96, palette.mix(look.ink, palette.WHITE, 0.8))
    for index, sign in enumerate(_signs(view, clinic, space)):
        row, column = divmod(index, _SIGNS_IN_A_ROW)
        canvas.badge(sign.icon, area.right - 24 - 43 * column, area.bottom - 24 - 43 * row, sign.ink, 36)
    _paint_people(canvas, area, clinic, space)


def _signs(view: View, clinic: Clinic, space: str) -> list[Sign]:
    """Return a module's signs: whether it works, its fixtures, the expansions' own, and what stands on it."""
    signs = []
    if clinic.modules[space] == pieces.TREATMENT:
        signs.append(_DOES_NOT_WORK if lacks(view, clinic, space) else _WORKS)
    elif clinic.modules[space] == pieces.TRIAGE:
        signs.append(_WORKS if triage_works(clinic) else _DOES_NOT_WORK)
    for fixture, places in ((pieces.CONVEYOR, clinic.conveyors), (pieces.HELIPAD, clinic.helipads)):
        if space in places:
            look = look_of(view, fixture)
            signs.append(Sign(look.icon, look.ink))
    for drawing in drawings(view):
        signs += drawing.signs(clinic, space)
    if over := clinic.modules.get(above(space)):
        signs.append(Sign("arrow_up_bold", look_of(view, over).ink))
    return signs


def _paint_open_air(canvas: Canvas, view: View, clinic: Clinic, space: str) -> None:
    """Paint the roof of the module below, or an empty slot if there is none."""
    area = cell_of(view.plot, space)
    under = below(space)
    if under not in clinic.modules:
        canvas.slot(area)
        return
    look = look_of(view, clinic.modules[under])
    icon = "helicopter" if under in clinic.helipads else look.icon
    canvas.fill(area, palette.mix(look.ink, palette.WHITE, 0.75), 14)
    _paint_name(canvas, area, space)
    canvas.icon(icon, area.centre, area.middle - 6, 72, palette.mix(look.ink, palette.WHITE, 0.3))
    canvas.text(f"{look.name} roof", area.centre, area.bottom - 26, bold=False, align="centre", room=CELL)


def _paint_garden(canvas: Canvas, view: View, clinic: Clinic, space: str) -> None:
    area = cell_of(view.plot, space)
    _paint_tile(canvas, area, _LAWN, is_news=space in clinic.news)
    _paint_name(canvas, area, space)
    canvas.text("Garden", area.x + 8, area.y + 21)
    canvas.icon("tree", area.centre, area.middle + 16, 120, palette.GREEN)
    _paint_people(canvas, area, clinic, space)


def _paint_lot(canvas: Canvas, view: View, clinic: Clinic, space: str) -> None:
    area = cell_of(view.plot, space)
    size = lot_size(view, clinic, space)
    cars = clinic.cars.count(space)
    _paint_tile(canvas, area, palette.LINEN, is_news=space in clinic.news)
    _paint_name(canvas, area, space)
    canvas.text(f"Lot {cars}/{size}", area.x + 8, area.y + 21)
    rows = max(2, ceil(size / 2))
    bays = area.part(10, 48, CELL - 20, CELL - 58).grid(2, rows, 6)[:size]
    for index, bay in enumerate(bays):
        canvas.fill(bay, ROAD, 10)
        if index < cars:
            paint_car(canvas, bay.centre, bay.middle)


def _paint_bare_ground(canvas: Canvas, view: View, clinic: Clinic, space: str) -> None:
    """Paint an empty space, crossed out if a vehicle keeps a module from being built there."""
    area = cell_of(view.plot, space)
    _paint_tile(canvas, area, palette.FLOOR, is_news=space in clinic.news)
    _paint_name(canvas, area, space)
    beside_a_vehicle = any(clinic.is_parked_on(street) for street in view.plot.around[space])
    if beside_a_vehicle and space not in clinic.reserved:
        canvas.icon("cancel", area.centre, area.middle + 8, 64, palette.MIST)
