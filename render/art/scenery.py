"""Places of any size for pieces to stand in: rooms, lawns and streets, with their signs."""

from render import palette
from render.art.piece import LINE, Piece
from render.canvas import SMALLEST_TEXT, Area, Canvas
from render.lettering import width_of
from render.palette import Ink

WALL = 46
"""A room's back wall is this high, which holds one line of the smallest text."""
_TILE = 44


def _joints(length: int) -> int:
    """Return how many joints between tiles a floor of this length has. None is right beside the far wall."""
    return len(range(_TILE, length - 8, _TILE))


def paint_room(canvas: Canvas, area: Area, ink: Ink, name: str = "", wall: int = WALL) -> Area:
    """Draw a room from above its front, with its name on the back wall, and return its tiled floor."""
    canvas.card(area, palette.pale(ink), radius=8)
    floor = Area(area.x + LINE, area.y + wall, area.width - 2 * LINE, area.height - wall - LINE)
    canvas.fill_repeatedly(floor.part(0, _TILE, floor.width, 2), palette.WHITE, _joints(floor.height), down=_TILE)
    canvas.fill_repeatedly(floor.part(_TILE, 0, 2, floor.height), palette.WHITE, _joints(floor.width), across=_TILE)
    in_shadow = palette.shade(palette.pale(ink))
    canvas.fill(floor.part(0, 0, floor.width, 8), in_shadow)
    canvas.fill(floor.part(0, 8, 6, floor.height - 8), in_shadow)
    canvas.box(area.part(0, 0, area.width, wall), ink, radius=6)
    size = max(SMALLEST_TEXT, wall * 2 // 3)
    canvas.text(name, area.centre, area.y + wall // 2, size, palette.on(ink), align="centre", room=area.width - 12)
    return floor


def paint_lawn(canvas: Canvas, area: Area) -> None:
    canvas.fill(area, palette.GRASS)
    for row, y in enumerate(range(area.y + 20, area.bottom - 16, 52)):
        for x in range(area.x + 18 + row % 2 * 44, area.right - 24, 88):
            canvas.put(_TUFT, Area(x, y, 18, 10))


def paint_street(canvas: Canvas, area: Area) -> None:
    """Draw a street with kerbs and a broken line. It runs along the area's longer side."""
    canvas.fill(area, palette.MIST)
    if area.width >= area.height:
        canvas.fill(area.part(0, 5, area.width, area.height - 10), palette.SLATE)
        dashes = [Area(x, area.middle - 2, 28, 4) for x in range(area.x + 14, area.right - 28, 56)]
    else:
        canvas.fill(area.part(5, 0, area.width - 10, area.height), palette.SLATE)
        dashes = [Area(area.centre - 2, y, 4, 28) for y in range(area.y + 14, area.bottom - 28, 56)]
    for dash in dashes:
        canvas.fill(dash, palette.CREAM)


def paint_plaque(
    canvas: Canvas, text: str, x: int, y: int, ink: Ink = palette.WHITE, size: int = SMALLEST_TEXT
) -> Area:
    """Write on a plaque that is centred on the point, so that the words can be read over any art."""
    width, height = max(width_of(text, size, True) + 22, size + 14), size + 14
    plaque = Area(x - width // 2, y - height // 2, width, height)
    canvas.box(plaque, ink, radius=12)
    canvas.text(text, x, y, size, palette.on(ink), align="centre")
    return plaque


def paint_clipboard(canvas: Canvas, area: Area) -> None:
    """Draw a sheet of paper on a clipboard, whose clip reaches a little above the area."""
    canvas.card(area, palette.WOOD, radius=22)
    canvas.box(area.grown(-14), palette.WHITE, radius=8)
    canvas.box(Area(area.centre - 90, area.y - 12, 180, 38), palette.MIST, radius=12)


_TUFT = Piece(18, 10, '<path class="line" stroke="$grass_shade" d="M2 3L5 9M9 0V9M16 3L13 9"/>')
