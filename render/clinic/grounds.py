"""What lies round a clinic's modules: its streets, lawns, gardens and lots, with their cars and its entrances."""

from games.clinic.plot import space_of
from games.clinic.rules.parking import lot_size
from games.clinic.state import Clinic, View
from render import palette
from render.art import outdoors
from render.art.piece import Piece
from render.art.scenery import paint_lawn
from render.canvas import SMALLEST_TEXT, Area, Canvas, square
from render.clinic.layout import STREET, Layout
from render.clinic.news import is_news, paint_glow
from render.clinic.rooms import door_area, paint_people
from render.clinic.tokens import look_of
from render.lettering import width_of

_CAR_FROM_THE_FRONT = Piece(
    52,
    50,
    """<ellipse class="shadow" cx="28" cy="46" rx="25" ry="4"/>
    <rect x="6" y="36" width="9" height="11" rx="3"/><rect x="37" y="36" width="9" height="11" rx="3"/>
    <path fill="$tint"
    d="M2 36V27Q2 22 7 20L11 6Q12 3 16 3H36Q40 3 41 6L45 20Q50 22 50 27V36Q50 40 46 40H6Q2 40 2 36Z"/>
    <path fill="$sky_light" d="M12 20L15 8H37L40 20Z"/>
    <circle class="flat" fill="$white" cx="11" cy="30" r="4"/>
    <circle class="flat" fill="$white" cx="41" cy="30" r="4"/>""",
)
_DOORWAY = Piece(46, 50, '<path fill="$tint" d="M1 49V20Q1 1 23 1T45 20V49Z"/>')
_CAR_INKS = (palette.SKY, palette.PINK, palette.WHITE)
_FOOTPATH = palette.light(palette.SAND)
_DASH = 26
_TALL_LAWN = 110


def paint_streets(canvas: Canvas, clinic: Clinic, layout: Layout) -> None:
    """Paint the streets. One that is beside a module is a footpath, where no car can stand."""
    canvas.fill(layout.decks[0], palette.SLATE)
    for street in layout.plot.borders:
        x, y = layout.point(street)
        if _runs_across(street):
            canvas.fill_repeatedly(Area(x - _DASH * 5 // 2, y - 2, _DASH, 4), palette.CREAM, 3, across=2 * _DASH)
        else:
            canvas.fill_repeatedly(Area(x - 2, y - _DASH * 3 // 2, 4, _DASH), palette.CREAM, 2, down=2 * _DASH)
    for space in layout.plot.ground:
        if space in clinic.modules:
            canvas.fill(layout.cell(space).grown(STREET), _FOOTPATH)


def _runs_across(street: str) -> bool:
    return street.endswith(("n", "s"))


def paint_open_space(canvas: Canvas, view: View, clinic: Clinic, cell: Area, space: str, *, is_offered: bool) -> None:
    if is_news(clinic, space):
        paint_glow(canvas, cell)
    if space in clinic.gardens:
        _paint_garden(canvas, view, clinic, cell, space)
    elif space in clinic.lots:
        _paint_lot(canvas, view, clinic, cell, space)
    else:
        _paint_bare_ground(canvas, view, clinic, cell, space, is_offered=is_offered)


def _paint_garden(canvas: Canvas, view: View, clinic: Clinic, cell: Area, space: str) -> None:
    canvas.box(cell, palette.GREEN, 8)
    canvas.fill(cell.grown(-9), palette.light(palette.GRASS), 6)
    height = min(max(cell.height - 50, 30), 100)
    canvas.put(outdoors.TREE, Area(cell.x + 14, cell.bottom - 10 - height, 76, height))
    canvas.put(outdoors.BUSH, Area(cell.right - 88, cell.bottom - 12 - height, 72, height), palette.PINK)
    canvas.text(f"{space} Garden", cell.centre, cell.y + 27, align="centre")
    paint_people(canvas, view, clinic, cell, space)


def _paint_lot(canvas: Canvas, view: View, clinic: Clinic, cell: Area, space: str) -> None:
    size = lot_size(view, clinic, space)
    cars = clinic.cars.count(space)
    canvas.box(cell, palette.MIST, 8)
    canvas.text(f"{space} Lot {cars}/{size}", cell.centre, cell.y + 23, align="centre")
    tarmac = Area(cell.x + 6, cell.y + 42, cell.width - 12, max(cell.height - 48, 8))
    for index, bay in enumerate(tarmac.grid(size, 1, 4)):
        canvas.fill(bay, palette.SLATE, 4)
        if index < cars:
            place = square(bay.centre, bay.middle, min(bay.width + 2, 54))
            canvas.put(_CAR_FROM_THE_FRONT, place, _CAR_INKS[index % len(_CAR_INKS)])


def _paint_bare_ground(canvas: Canvas, view: View, clinic: Clinic, cell: Area, space: str, *, is_offered: bool) -> None:
    """Paint a lawn, which says so if a vehicle keeps a module from being built there."""
    canvas.fill(cell, palette.MIST, 6)
    beside_a_vehicle = any(clinic.is_parked_on(street) for street in view.plot.around[space])
    if beside_a_vehicle and space not in clinic.reserved:
        canvas.fill(cell.grown(-4), palette.light(palette.GRASS))
        if is_offered:
            # The offer's badge names the space, and would cover words that stood lower.
            canvas.text("Blocked", cell.centre, cell.y + 24, ink=palette.SLATE, bold=False, align="centre")
            return
        lines = ["Blocked", "by traffic"] if cell.height >= _TALL_LAWN else ["Blocked"]
        for index, line in enumerate(lines):
            y = cell.middle + 30 - 16 * len(lines) + 31 * index
            canvas.text(line, cell.centre, y, ink=palette.SLATE, bold=False, align="centre")
        canvas.text(space, cell.centre, cell.y + 24, align="centre")
    else:
        canvas.patch(cell.grown(-4), _paint_named_lawn, space)


def _paint_named_lawn(canvas: Canvas, lawn: Area, space: str) -> None:
    paint_lawn(canvas, lawn)
    canvas.text(space, lawn.centre, lawn.y + 20, align="centre")


def paint_traffic(canvas: Canvas, view: View, clinic: Clinic, layout: Layout) -> None:
    """Paint the cars and other vehicles on the streets."""
    for index, street in enumerate(layout.plot.borders):
        x, y = layout.point(street)
        if street in clinic.vehicles:
            look = look_of(view, clinic.vehicles[street])
            if _runs_across(street):
                canvas.put(look.piece, Area(x - 64, y - 38, 128, 62), look.ink)
                _paint_vehicle_name(canvas, look.name, x, y + 2)
            else:
                # A vehicle on the rim is moved in, so that all of it shows.
                x = min(max(x, 30), canvas.area.right - 30)
                canvas.put(look.front or look.piece, Area(x - 30, y - 28, 60, 72), look.ink)
                _paint_vehicle_name(canvas, look.name, x, y + 10)
        elif street in clinic.cars:
            if _runs_across(street):
                car, area = outdoors.CAR, Area(x - 42, y - 25, 84, 45)
            else:
                car, area = _CAR_FROM_THE_FRONT, square(min(max(x, 24), canvas.area.right - 24), y, 48)
            # A gold car would pass for a taxi, so a new one stands on gold.
            if is_news(clinic, street):
                paint_glow(canvas, area.grown(-5))
            canvas.put(car, area, _CAR_INKS[index % len(_CAR_INKS)])


def _paint_vehicle_name(canvas: Canvas, name: str, x: int, y: int) -> None:
    """Paint a plate with a vehicle's name, since on a phone its shape is too like a car's."""
    width = width_of(name, SMALLEST_TEXT, True) + 12
    left = min(max(x - width // 2, 0), canvas.area.right - width)
    plate = Area(left, y - 17, width, 34)
    canvas.box(plate, palette.WHITE, 6)
    canvas.text(name, plate.centre, plate.middle, align="centre")


def paint_entrances(canvas: Canvas, clinic: Clinic, layout: Layout) -> None:
    for entrance in clinic.entrances:
        area = door_area(layout.cell(space_of(entrance)), entrance[2])
        is_new = entrance in clinic.news
        ink = palette.GOLD if is_new else palette.GREEN
        canvas.put(_DOORWAY, area, ink)
        canvas.text("IN", area.centre, area.middle + 4, ink=palette.on(ink), align="centre")
