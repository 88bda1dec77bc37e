"""A clinic's modules, as rooms with walls and furniture, and the slabs and roofs of its upper floors."""

from games.clinic import pieces
from games.clinic.pieces import SERVICES
from games.clinic.plot import SIDES, below, floor_of, space_of
from games.clinic.rules.rooms import hub_beside, lacks, triage_works
from games.clinic.state import Clinic, View
from render import palette
from render.art import furniture
from render.art.piece import LINE, Piece
from render.art.scenery import paint_plaque, paint_room
from render.canvas import SMALLEST_TEXT, Area, Canvas
from render.clinic.drawing import Sign, drawings
from render.clinic.figures import EMBLEMS, FURNITURE, SERVICE_INKS
from render.clinic.layout import SLAB, STREET, Layout, beside
from render.clinic.tokens import kinds_among, look_of, paint_crowd
from render.lettering import width_of
from render.palette import Ink

WALL = 38
_TAB = 36
_SIGN = 60
_SIGN_RISE = 46
_LINE_PITCH = 33
_FURNITURE = 96
_FURNITURE_STEP = 12
"""Furniture grows in steps, because each size of a piece is turned into pixels afresh."""
_FIGURE_HEIGHTS = (150, 98, 86, 74)
_CONCRETE = palette.light(palette.MIST)
_CORRIDOR = palette.WHITE
_SKYLIGHT = Piece(
    90,
    50,
    """<path fill="$sky_light" d="M2 40L16 6H74L88 40Z"/><path class="line" d="M36 6L31 40M54 6L59 40"/>
    <rect fill="$white" x="1" y="40" width="88" height="8" rx="2"/>""",
)
_CROWD = 3
"""This many people leave no room for furniture."""
_FULL_ROOM = 4
_SPILL = 22
"""More figures than a room holds spill this far into the corridors, so that their letters show."""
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
    cells = {space: cell for space, cell in layout.cells.items() if floor_of(space) == floor}
    top = deck.y + STREET - 14
    canvas.card(Area(deck.x, top, deck.width, deck.bottom - top), palette.pale(palette.SKY), 10)
    for space, cell in cells.items():
        if below(space) not in clinic.modules:
            _paint_far_below(canvas, clinic, cell, space_of(space))
        elif space not in clinic.modules:
            _paint_roof(canvas, clinic, cell, below(space))
    canvas.fill(slab, palette.NAVY, 8)
    canvas.text(f"Floor {floor}", slab.x + 16, slab.middle, 32, palette.WHITE)


def _paint_far_below(canvas: Canvas, clinic: Clinic, cell: Area, ground: str) -> None:
    """Paint a hazy glimpse of what lies on the ground, under the open air."""
    is_green = ground not in clinic.modules and ground not in clinic.lots
    canvas.fill(cell, palette.pale(palette.GREEN) if is_green else _CONCRETE, 8)
    canvas.text(f"Over {ground}", cell.centre, cell.y + 30, ink=palette.SLATE, bold=False, align="centre")
    if ground in clinic.gardens:
        canvas.put(FURNITURE[pieces.GARDEN], Area(cell.x, cell.bottom - 96, cell.width, 74))


def _paint_roof(canvas: Canvas, clinic: Clinic, cell: Area, under: str) -> None:
    canvas.box(cell, _CONCRETE, 6)
    canvas.fill(cell.grown(-10), palette.MIST, 4)
    canvas.text(f"{under} roof", cell.centre, cell.y + 30, ink=palette.SLATE, bold=False, align="centre")
    piece = FURNITURE[pieces.HELIPAD] if under in clinic.helipads else _SKYLIGHT
    height = min(max(cell.height - 66, 20), 70)
    canvas.put(piece, Area(cell.x, cell.middle + 16 - height // 2, cell.width, height))


def paint_corridors(canvas: Canvas, clinic: Clinic, layout: Layout) -> None:
    """Join the modules that are side by side, which is where people can walk."""
    built = [space for space in layout.cells if space in clinic.modules]
    for space in built:
        cell = layout.cell(space)
        east, south = beside(cell, "e"), beside(cell, "s")
        for neighbour in layout.plot.beside[space]:
            if neighbour not in built:
                continue
            next_door = layout.cell(neighbour)
            corner = next_door.x, next_door.y
            if corner == (east.right, east.y):
                canvas.box(Area(east.x - LINE, east.y + 6, STREET + 2 * LINE, east.height - 6), _CORRIDOR)
            elif corner == (south.x, south.bottom):
                canvas.box(Area(south.x + 6, south.y - LINE, south.width - 12, STREET + 2 * LINE), _CORRIDOR)


# One room


def paint_module(canvas: Canvas, view: View, clinic: Clinic, cell: Area, space: str) -> None:
    """Paint a room and its furniture. Its name and its people come later, over any route."""
    ink = room_ink(view, clinic, space)
    floor = paint_room(canvas, cell, ink, wall=WALL)
    if needs(view, clinic, space):
        canvas.fill(floor, palette.NAVY, 4)
    elif floor.height >= WALL and _figures_in(view, clinic, space) < _CROWD:
        _paint_furniture(canvas, view, clinic, floor, space, ink)


def _figures_in(view: View, clinic: Clinic, space: str) -> int:
    """Count the people in a space, and whoever the expansions put there."""
    others = sum(len(drawing.standing(clinic, space)) for drawing in drawings(view))
    return others + sum(person.at == space for person in clinic.people)


def _stepped_down(length: int) -> int:
    return length - length % _FURNITURE_STEP


def _paint_furniture(canvas: Canvas, view: View, clinic: Clinic, floor: Area, space: str, ink: Ink) -> None:
    piece = clinic.modules[space]
    scale = 2 if floor.height > 2 * _FURNITURE else 1
    width = min(104 * scale, _stepped_down(floor.width * 3 // 5))
    height = min(_FURNITURE * scale, _stepped_down(floor.height - 10))
    place = Area(floor.x + 8, floor.bottom - 5 - height, width, height)
    emblem = place.part(14 * scale, 0, 56 * scale, height * 3 // 5)
    lower_half = place.part(0, height // 3, place.width, height - height // 3)
    if piece in SERVICES:
        canvas.put(furniture.DESK, lower_half, ink)
        canvas.put(EMBLEMS[piece], emblem)
    elif piece == pieces.TREATMENT:
        canvas.put(furniture.COT, lower_half, ink)
        canvas.put(EMBLEMS[hub_beside(view.plot, clinic, space)], emblem)
    else:
        canvas.put(look_of(view, piece).piece, place, ink)
    if _figures_in(view, clinic, space) == 0:
        spare = furniture.DRIP if piece == pieces.TREATMENT else furniture.PLANT
        canvas.put(spare, Area(floor.right - 12 - 46 * scale, place.y + 8, 46 * scale, height - 8), ink)


def paint_module_front(canvas: Canvas, view: View, clinic: Clinic, cell: Area, space: str) -> None:
    """Paint all that must be read of a room: its name, its place, whether it works, and who is in it."""
    missing = needs(view, clinic, space)
    tab = _paint_tab(canvas, cell, space, clinic.modules[space], works=not missing)
    _paint_name(canvas, cell, look_of(view, clinic.modules[space]).name, room_ink(view, clinic, space))
    if missing:
        _paint_needs(canvas, cell, missing, is_occupied=_figures_in(view, clinic, space) > 0)
    _paint_signs(canvas, view, clinic, cell, space, tab)
    paint_people(canvas, view, clinic, cell, space)


def paint_people(canvas: Canvas, view: View, clinic: Clinic, cell: Area, space: str) -> None:
    people = [person for person in clinic.people if person.at == space]
    others = [other for drawing in drawings(view) for other in drawing.standing(clinic, space)]
    area = standing_room(cell)
    if kinds_among(people) + len(others) > _FULL_ROOM:
        area = area.part(-_SPILL, 0, area.width + 2 * _SPILL, area.height)
    paint_crowd(canvas, view, area, people, others, in_bed=space in clinic.modules)


def _paint_name(canvas: Canvas, cell: Area, name: str, ink: Ink) -> None:
    """Write a name on the wall. A long one is in lighter type, on a board that is wider than its room."""
    bold = width_of(name, SMALLEST_TEXT, True) <= cell.width - 8
    width = min(max(cell.width, width_of(name, SMALLEST_TEXT, bold) + 10), cell.width + STREET)
    canvas.box(Area(cell.centre - width // 2, cell.y, width, WALL), ink, 6)
    canvas.text(name, cell.centre, cell.y + WALL // 2, ink=palette.on(ink), bold=bold, align="centre", room=width)


def _paint_tab(canvas: Canvas, cell: Area, space: str, piece: str, *, works: bool) -> Area:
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
    return tab


def paint_offered_name(canvas: Canvas, cell: Area, space: str) -> None:
    """Gild the name on the tab of a room that the panel offers. A label on the floor would hide its people."""
    x = cell.x + 4 + width_of(space, SMALLEST_TEXT, True) // 2
    paint_plaque(canvas, space, x, cell.y - _TAB // 2 - 2, palette.GOLD)


def _paint_needs(canvas: Canvas, cell: Area, missing: list[str], *, is_occupied: bool) -> None:
    """Say what a dark room lacks, as in "No supply". If the floor has no room for that, it takes the wall too."""
    lines = [f"No {need.split()[1]}" for need in missing]
    area = floor_area(cell)
    free = standing_room(cell).y - area.y if is_occupied else area.height
    if len(lines) * _LINE_PITCH > free:
        area = cell
        canvas.fill(cell, palette.NAVY, 6)
    top = area.middle - (len(lines) - 1) * _LINE_PITCH // 2
    if is_occupied:
        top = area.y + WALL // 2
    for index, line in enumerate(lines):
        canvas.text(line, area.centre, top + index * _LINE_PITCH, ink=palette.YELLOW, align="centre")


def _paint_signs(canvas: Canvas, view: View, clinic: Clinic, cell: Area, space: str, tab: Area) -> None:
    """Hang the module's fixtures and the expansions' signs over its wall, from the right."""
    signs = []
    for fixture, places in ((pieces.HELIPAD, clinic.helipads), (pieces.CONVEYOR, clinic.conveyors)):
        if space in places:
            signs.append(Sign(FURNITURE[fixture], word=look_of(view, fixture).name))
    for drawing in drawings(view):
        signs += drawing.signs(clinic, space)
    right = cell.right + 34
    # An entrance on the north, and the routes that come in by it, take all the room beside the tab.
    room = 0 if f"{space}n" in clinic.entrances else right - tab.right
    along_the_top, down_the_side = signs[: room // _SIGN], signs[room // _SIGN :]
    top = cell.y - _SIGN_RISE
    for index, sign in enumerate(along_the_top, 1):
        canvas.put(sign.piece, Area(right - _SIGN * index, top, _SIGN, _SIGN), sign.ink)
    for index, sign in enumerate(down_the_side, 1 if along_the_top else 0):
        canvas.put(sign.piece, Area(cell.right - 6, top + _SIGN * index, STREET + 6, _SIGN), sign.ink)
    if len(along_the_top) == 1 and width_of(signs[0].word, SMALLEST_TEXT, False) + _SIGN + 6 <= room:
        canvas.text(signs[0].word, right - _SIGN - 3, tab.y + _TAB // 2, bold=False, align="right")


def door_area(cell: Area, side: str) -> Area:
    """Return where an entrance stands. One on the north keeps clear of the room's tab, and of the next room."""
    east, south = SIDES[side]
    x = cell.right - 26 if side == "n" else cell.centre + east * (cell.width + STREET - 8) // 2
    y = cell.middle + south * (cell.height + STREET) // 2 if south else floor_area(cell).middle
    return Area(x - 23, y - 26, 46, 50)
