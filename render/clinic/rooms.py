"""A clinic's modules, as rooms with walls and furniture, and the slabs and roofs of its upper floors."""

from games.clinic import pieces
from games.clinic.pieces import SERVICES
from games.clinic.plot import SIDES, below, floor_of
from games.clinic.rules.rooms import hub_beside, lacks, triage_works
from games.clinic.state import Clinic, View
from render import palette
from render.art import furniture
from render.art.piece import LINE
from render.art.scenery import paint_room
from render.canvas import SMALLEST_TEXT, Area, Canvas
from render.clinic.drawing import Sign, drawings
from render.clinic.figures import EMBLEMS, FURNITURE, SERVICE_INKS
from render.clinic.layout import SLAB, STREET, Layout, beside
from render.clinic.tokens import look_of, paint_crowd
from render.lettering import width_of
from render.palette import Ink

WALL = 40
_TAB = 36
_SIGN = 42
_FIGURE_HEIGHTS = (98, 86, 74)
_CONCRETE = palette.light(palette.MIST)
_MUST_WORK = (pieces.TREATMENT, pieces.TRIAGE)


def needs(view: View, clinic: Clinic, space: str) -> list[str]:
    """Return what keeps a module from working."""
    piece = clinic.modules[space]
    if piece == pieces.TREATMENT:
        return lacks(view, clinic, space)
    if piece == pieces.TRIAGE and not triage_works(clinic):
        return ["an entrance"]
    return []


def room_ink(view: View, clinic: Clinic, space: str) -> Ink:
    """A treatment room takes the colour of its hub, and a room that does not work is dark."""
    if needs(view, clinic, space):
        return palette.SLATE
    if clinic.modules[space] == pieces.TREATMENT:
        return SERVICE_INKS[hub_beside(view.plot, clinic, space)]
    return look_of(view, clinic.modules[space]).ink


def floor_area(cell: Area) -> Area:
    return cell.part(LINE, WALL, cell.width - 2 * LINE, max(cell.height - WALL - LINE, 0))


def standing_room(cell: Area) -> Area:
    """Return where people stand in a space. In a low room their heads reach up the wall."""
    height = next((height for height in _FIGURE_HEIGHTS if height <= cell.height - WALL + 4), _FIGURE_HEIGHTS[-1])
    return Area(cell.x, cell.bottom - 4 - height, cell.width, height)


# The shell


def paint_deck(canvas: Canvas, view: View, clinic: Clinic, layout: Layout, floor: int) -> None:
    """Paint an upper floor's slab, and the roofs that lie on its level."""
    deck = layout.decks[floor]
    slab = Area(deck.x, deck.bottom - SLAB, deck.width, SLAB)
    canvas.card(Area(deck.x, deck.y + STREET - 14, deck.width, deck.height - STREET + 14), _CONCRETE, 10)
    canvas.fill(slab, palette.NAVY, 10)
    canvas.text(f"Floor {floor}", slab.centre, slab.middle, 34, palette.WHITE, align="centre")
    for space, cell in layout.cells.items():
        if floor_of(space) == floor and space not in clinic.modules:
            _paint_roof(canvas, clinic, cell, below(space))


def _paint_roof(canvas: Canvas, clinic: Clinic, cell: Area, under: str) -> None:
    canvas.fill(cell.grown(-6), palette.MIST, 8)
    canvas.text(f"{under} roof", cell.centre, cell.y + 28, ink=palette.SLATE, bold=False, align="centre")
    if under in clinic.helipads:
        canvas.put(FURNITURE[pieces.HELIPAD], standing_room(cell).grown(-8))


def paint_corridors(canvas: Canvas, clinic: Clinic, layout: Layout) -> None:
    """Join the modules that are side by side, which is where people can walk."""
    for space in clinic.modules.keys() & layout.cells.keys():
        cell = layout.cell(space)
        for side in "es":
            neighbour = layout.plot.facing(space, side)
            gap = beside(cell, side)
            if neighbour not in clinic.modules or not _touches(gap, layout.cell(neighbour)):
                continue
            if side == "e":
                corridor = Area(gap.x - LINE, gap.y + WALL - 8, gap.width + 2 * LINE, max(gap.height - WALL, 16))
            else:
                corridor = Area(gap.x + 8, gap.y - LINE, gap.width - 16, gap.height + 2 * LINE)
            canvas.box(corridor, palette.CREAM)


def _touches(gap: Area, cell: Area) -> bool:
    return (gap.right, gap.y) == (cell.x, cell.y) or (gap.x, gap.bottom) == (cell.x, cell.y)


# One room


def paint_module(canvas: Canvas, view: View, clinic: Clinic, cell: Area, space: str) -> None:
    """Paint a room and its furniture. Its name and its people come later, over any route."""
    if space in clinic.news:
        canvas.box(cell.grown(9), palette.GOLD, 14)
    ink = room_ink(view, clinic, space)
    floor = paint_room(canvas, cell, ink, wall=WALL)
    if needs(view, clinic, space):
        canvas.fill(floor, palette.NAVY, 4)
    elif floor.height >= WALL:
        _paint_furniture(canvas, view, clinic, floor, space, ink)


def _paint_furniture(canvas: Canvas, view: View, clinic: Clinic, floor: Area, space: str, ink: Ink) -> None:
    piece = clinic.modules[space]
    height = min(floor.height - 10, 96)
    place = Area(floor.x + 8, floor.bottom - 5 - height, 104, height)
    emblem = place.part(14, 0, 56, height * 3 // 5)
    lower_half = place.part(0, height // 3, place.width, height - height // 3)
    if piece in SERVICES:
        canvas.put(furniture.DESK, lower_half, ink)
        canvas.put(EMBLEMS[piece], emblem)
    elif piece == pieces.TREATMENT:
        canvas.put(furniture.COT, lower_half, ink)
        canvas.put(EMBLEMS[hub_beside(view.plot, clinic, space)], emblem)
    else:
        canvas.put(look_of(view, piece).piece, place, ink)
    if not any(person.at == space for person in clinic.people):
        spare = furniture.DRIP if piece == pieces.TREATMENT else furniture.PLANT
        canvas.put(spare, Area(floor.right - 58, place.y + 8, 46, height - 8), ink)


def paint_module_front(canvas: Canvas, view: View, clinic: Clinic, cell: Area, space: str) -> None:
    """Paint all that must be read of a room: its name, its place, whether it works, and who is in it."""
    missing = needs(view, clinic, space)
    _paint_tab(canvas, cell, space, clinic.modules[space], works=not missing)
    _paint_name(canvas, cell, look_of(view, clinic.modules[space]).name, room_ink(view, clinic, space))
    _paint_signs(canvas, view, clinic, cell, space)
    paint_people(canvas, view, clinic, cell, space)
    if missing:
        _paint_needs(canvas, floor_area(cell), missing)


def paint_people(canvas: Canvas, view: View, clinic: Clinic, cell: Area, space: str) -> None:
    people = [person for person in clinic.people if person.at == space]
    others = [other for drawing in drawings(view) for other in drawing.standing(clinic, space)]
    paint_crowd(canvas, view, standing_room(cell), people, others)


def _paint_name(canvas: Canvas, cell: Area, name: str, ink: Ink) -> None:
    """Write a name on the wall. A long one is in lighter type, on a board that is wider than its room."""
    bold = width_of(name, SMALLEST_TEXT, True) <= cell.width - 8
    width = min(max(cell.width, width_of(name, SMALLEST_TEXT, bold) + 10), cell.width + STREET)
    canvas.box(Area(cell.centre - width // 2, cell.y, width, WALL), ink, 6)
    canvas.text(name, cell.centre, cell.y + WALL // 2, ink=palette.on(ink), bold=bold, align="centre", room=width)


def _paint_tab(canvas: Canvas, cell: Area, space: str, piece: str, *, works: bool) -> None:
    words = f"{space} hub" if piece in SERVICES else space
    ink, icon = palette.WHITE, ""
    if piece in _MUST_WORK:
        ink, icon = (palette.WHITE, "check_bold") if works else (palette.RED, "close_thick")
    width = width_of(words, SMALLEST_TEXT, True) + 16
    tab = Area(cell.x, cell.y - _TAB, width + (34 if icon else 0), _TAB + 10)
    canvas.box(tab, ink, 8)
    y = cell.y - _TAB // 2 + 1
    canvas.text(words, tab.x + 8, y, ink=palette.on(ink))
    if icon:
        canvas.icon(icon, tab.right - 22, y, 36, palette.GREEN if works else palette.WHITE)


def _paint_needs(canvas: Canvas, floor: Area, missing: list[str]) -> None:
    """Say what a dark room lacks, by the first word of each thing: "a supply room" is "No supply"."""
    words = [need.split()[1] for need in missing]
    lines = [f"No {word}" for word in words]
    pitch = 32
    if len(lines) * pitch > floor.height + 6:
        lines = [lines[0], ", ".join(words[1:])] if floor.height >= 2 * pitch - 6 else lines[:1]
    top = floor.middle - (len(lines) - 1) * pitch // 2
    for index, line in enumerate(lines):
        size = 36 if len(lines) == 1 and width_of(line, 36, True) < floor.width else SMALLEST_TEXT
        canvas.text(line, floor.centre, top + index * pitch, size, palette.YELLOW, align="centre")


def _paint_signs(canvas: Canvas, view: View, clinic: Clinic, cell: Area, space: str) -> None:
    """Hang the module's fixtures and the expansions' signs over its wall, from the right."""
    signs = []
    for fixture, places in ((pieces.HELIPAD, clinic.helipads), (pieces.CONVEYOR, clinic.conveyors)):
        if space in places:
            signs.append(Sign(FURNITURE[fixture]))
    for drawing in drawings(view):
        signs += drawing.signs(clinic, space)
    right = cell.right + 16
    if f"{space}n" in clinic.entrances:
        right = door_area(cell, "n").x - 2
    pitch = _SIGN + 2 if len(signs) <= 2 else _SIGN * 2 // 3
    for index, sign in enumerate(signs):
        canvas.put(sign.piece, Area(right - _SIGN - index * pitch, cell.y - _SIGN + 2, _SIGN, _SIGN), sign.ink)


def door_area(cell: Area, side: str) -> Area:
    """Return where an entrance stands. One on the north keeps clear of the room's tab."""
    east, south = SIDES[side]
    x = cell.right - 8 if side == "n" else cell.centre + east * (cell.width + STREET - 6) // 2
    y = cell.middle + south * (cell.height + STREET) // 2 if south else floor_area(cell).middle
    return Area(x - 22, y - 25, 44, 50)
