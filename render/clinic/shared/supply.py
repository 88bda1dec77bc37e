"""The supply, as a builder's shelves."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from math import ceil

from games.clinic.pieces import YELLOW, Role, name_of
from games.clinic.rules.setup import MONEY
from games.clinic.state import View
from render import palette
from render.art.scenery import paint_plaque
from render.art.tokens import COIN
from render.canvas import HEIGHTS, SMALLEST_TEXT, Area, Canvas
from render.clinic.figures import paint_person
from render.clinic.shared.bands import BANNER_HEIGHT, Band
from render.clinic.tokens import look_of
from render.lettering import width_of

_ON_A_SHELF = 4
_BONUS_HEIGHT = 210
_TALLEST_SHELF = 210
_LABEL_HEIGHT = 68


def shelves(view: View) -> list[Band]:
    """Return the shelves, under the bonus tiles while there are any. Orderlies are shown at the university."""
    bands = []
    room = HEIGHTS[-1] - BANNER_HEIGHT
    if view.bonus_tiles:
        bands.append(Band(_BONUS_HEIGHT, partial(_paint_bonus_tiles, view)))
        room -= _BONUS_HEIGHT
    stock = [piece for piece in view.supply if piece != Role.ORDERLY]
    needed = ceil(len(stock) / _ON_A_SHELF)
    height = min(_TALLEST_SHELF, room // needed)
    # The pieces are shared out evenly, so that the last shelf is not bare.
    breaks = [len(stock) * shelf // needed for shelf in range(needed + 1)]
    for first, end in pairwise(breaks):
        bands.append(Band(height, partial(_paint_shelf, view, stock[first:end])))
    return bands


def _paint_shelf(view: View, stock: Sequence[str], canvas: Canvas, area: Area) -> None:
    canvas.fill(area, palette.light(palette.SAND))
    canvas.fill(area.part(0, 0, area.width, 10), palette.SAND)
    canvas.box(Area(-4, area.bottom - _LABEL_HEIGHT, area.width + 8, _LABEL_HEIGHT), palette.light(palette.WOOD))
    for piece, place in zip(stock, area.grid(len(stock), 1, 0), strict=True):
        space = Area(place.centre - 110, place.y + 12, 220, place.height - _LABEL_HEIGHT - 12)
        _paint_stock(canvas, space, view, piece)
        name = name_of(piece).capitalize()
        words = [name] if width_of(name, SMALLEST_TEXT, True) < place.width - 24 else name.split(maxsplit=1)
        for line, word in enumerate(words):
            y = area.bottom - _LABEL_HEIGHT // 2 - 15 * (len(words) - 1) + 29 * line - 1
            canvas.text(word, place.centre, y, align="centre")


def _paint_stock(canvas: Canvas, space: Area, view: View, piece: str) -> None:
    left = view.supply[piece]
    if not left:
        paint_plaque(canvas, "None left", space.centre, space.middle, palette.SLATE, 34)
        return
    look = look_of(view, piece)
    canvas.put(look.piece, space.part(0, 0, 116, space.height), look.ink)
    if piece in view.sold:
        canvas.text(f"×{left}", space.x + 122, space.y + 22, 44)
        paint_plaque(canvas, "Next round", space.centre, space.bottom - 22, palette.RED)
    else:
        canvas.text(f"×{left}", space.x + 122, space.middle + 6, 46)


def _paint_bonus_tiles(view: View, canvas: Canvas, area: Area) -> None:
    canvas.fill(area, palette.TEAL)
    canvas.text("Bonus tiles", area.centre, area.y + 26, 36, palette.WHITE, align="centre")
    row = area.part(12, 52, area.width - 24, area.height - 64)
    for tile, place in zip(view.bonus_tiles, row.grid(len(view.bonus_tiles), 1, 12), strict=True):
        canvas.card(place, palette.pale(palette.GOLD))
        face = Area(place.centre - 60, place.y + 8, 120, place.height - 52)
        name = tile.title()
        if tile == MONEY:
            canvas.put(COIN, face)
            name = f"${view.box.numbers.bonus_money.value}"
        elif tile in (Role.DOCTOR, Role.NURSE, Role.ORDERLY):
            paint_person(canvas, face, Role(tile), YELLOW)
        else:
            look = look_of(view, tile)
            canvas.put(look.piece, face, look.ink)
        canvas.text(name, place.centre, place.bottom - 24, 34, align="centre")
