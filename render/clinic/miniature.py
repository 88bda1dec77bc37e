"""A clinic drawn small, as it looks from the street: a tower for each space that is built on."""

from games.clinic.plot import FLOORS, above, floor_of
from games.clinic.state import Clinic, View
from render import palette
from render.art import outdoors
from render.art.piece import LINE
from render.canvas import Area, Canvas
from render.clinic.rooms import needs, room_ink
from render.clinic.tokens import look_of

_LAWN = 12
_WIDEST_BLOCK = 84


def paint_miniature(canvas: Canvas, area: Area, view: View, clinic: Clinic) -> None:
    """Paint each module as a block with its furniture in the window, and each garden as a tree.

    A room that does not work is dark, and what last changed has a gold window. Nothing is painted behind them.
    """
    stands = sorted(space for space in (*clinic.modules, *clinic.gardens) if floor_of(space) == 0)
    storeys = 1 + max(map(floor_of, clinic.modules), default=0)
    width = min((area.width - 8) // max(len(stands), 1), _WIDEST_BLOCK) // 4 * 4
    height = min((area.height - _LAWN) // storeys, width * 5 // 4) // 4 * 4
    ground = area.bottom - _LAWN
    canvas.fill(Area(area.x, ground - LINE, area.width, _LAWN + LINE), palette.GRASS, 6)
    for index, space in enumerate(stands):
        block = Area(area.centre - len(stands) * width // 2 + index * width, ground - height, width, height)
        if space in clinic.gardens:
            canvas.put(outdoors.TREE, block)
        for floor in range(FLOORS):
            if above(space, floor) in clinic.modules:
                _paint_block(canvas, block.lowered(-floor * height), view, clinic, above(space, floor))


def _paint_block(canvas: Canvas, area: Area, view: View, clinic: Clinic, space: str) -> None:
    ink = room_ink(view, clinic, space)
    canvas.box(area.grown(1), ink, 4)
    window = area.grown(-max(area.width // 9, 5))
    if needs(view, clinic, space):
        canvas.fill(window, palette.NAVY, 3)
        canvas.icon("close_thick", window.centre, window.middle, min(window.width, window.height), palette.WHITE)
        return
    canvas.fill(window, palette.GOLD if space in clinic.news else palette.pale(ink), 3)
    canvas.put(look_of(view, clinic.modules[space]).piece, window.grown(-2), ink)
