"""The stores: as a shelf under the hospital, and as a room of their own with the staff who can fill them."""

from collections.abc import Mapping, Sequence

from engine.wording import count
from games.rush_md.items import BLOOD, DRUGS, IV, ORGANS, PILLS, SYRINGE
from games.rush_md.rules import needs, research
from games.rush_md.rules.fetching import demand
from games.rush_md.state import View
from games.rush_md.ui import summary
from render import palette
from render.art.people import DOCTOR, NURSE
from render.art.scenery import paint_plaque, paint_room
from render.canvas import SIZE, SMALLEST_TEXT, Area, Canvas, square
from render.lettering import width_of
from render.rush_md.bays import GAP
from render.rush_md.floor_plan import MARGIN
from render.rush_md.progress import HEAD, paint_head
from render.rush_md.rooms import stand_on_lawn
from render.rush_md.supplies import ITEMS

SHELF = 86
_SHELF_PIECE = 30
_SHELVES = ((*PILLS, IV), (*DRUGS, BLOOD, SYRINGE), ORGANS)
_STORE_ROOM = Area(MARGIN, HEAD + MARGIN, SIZE - 2 * MARGIN, 560)
_MEDIC_HEIGHT = 92
_FOOT_LINE = 56
_TASK_HEIGHT = 80


def _word(item: str) -> str:
    return "IV" if item == IV else item


def _stock_words(item: str, held: int) -> str:
    return count(held, item) if item in (SYRINGE, *ORGANS) else f"{held} {_word(item)}"


def _widths(labels: Sequence[str]) -> list[int]:
    return [_SHELF_PIECE + 4 + width_of(label, SMALLEST_TEXT, False) for label in labels]


def _paint_shelf_row(canvas: Canvas, area: Area, items: Sequence[str], held: Mapping[str, int]) -> None:
    labels = [_stock_words(item, held[item]) for item in items]
    if sum(_widths(labels)) + GAP * (len(items) + 1) > area.width:
        # The organs come last, and are known by their shapes.
        labels = [str(held[item]) if item in ORGANS else label for item, label in zip(items, labels, strict=True)]
    widths = _widths(labels)
    gap = (area.width - sum(widths)) // (len(items) + 1)
    x = area.x + gap
    for item, label, width in zip(items, labels, widths, strict=True):
        canvas.put(ITEMS[item], square(x + _SHELF_PIECE // 2, area.middle, _SHELF_PIECE))
        canvas.text(label, x + _SHELF_PIECE + 4, area.middle, bold=False)
        x += width + gap


def _paint_shelf(canvas: Canvas, area: Area, stock: Sequence[tuple[str, int]], organs: Sequence[str]) -> None:
    canvas.card(area, palette.CREAM, 8)
    canvas.fill(Area(area.x + 3, area.middle - 1, area.width - 6, 3), palette.WOOD)
    upper, lower = area.grown(-2).grid(1, 2, 0)
    sign = Area(area.x, area.y, 136, area.height // 2 + 2)
    canvas.box(sign, palette.SAND, 8)
    canvas.text("In stock", sign.centre, sign.middle, align="centre")
    beside_sign = upper.part(sign.width, 0, upper.width - sign.width, upper.height)
    for row, items in ((beside_sign, (*PILLS, *DRUGS)), (lower, (IV, SYRINGE, BLOOD, *organs))):
        _paint_shelf_row(canvas, row, items, dict(stock))


def paint_shelf(canvas: Canvas, view: View, area: Area) -> None:
    """Paint the items with their names and stock, which also tells a stranger what each shape is."""
    wanted = {item for patient in view.patients.values() for item in needs.surgery_due(view, patient)}
    organs = tuple(organ for organ in ORGANS if view.stores[organ] or organ in wanted)
    stand_on_lawn(canvas, area, _paint_shelf, tuple(view.stores.items()), organs)


def _paint_item(canvas: Canvas, item: str, held: int, wanted: int, area: Area) -> None:
    canvas.put(ITEMS[item], square(area.x + 66, area.y + 82, 72))
    canvas.text(str(held), area.x + 122, area.y + 84, 68, palette.NAVY if held else palette.SLATE)
    canvas.text(_word(item), area.centre, area.bottom - 22, 36, align="centre")
    if wanted > held:
        paint_plaque(canvas, f"{wanted - held} short", area.right - 78, area.y + 28, palette.RED, 32)


def _paint_store_room(canvas: Canvas, view: View) -> None:
    wanted = demand(view)
    floor = paint_room(canvas, _STORE_ROOM, palette.TEAL, "In stock", wall=54)
    for items, shelf in zip(_SHELVES, floor.grown(-GAP).grid(1, len(_SHELVES), 0), strict=True):
        canvas.card(Area(shelf.x, shelf.bottom - 44, shelf.width, 44), palette.SAND, 6)
        for item, area in zip(items, shelf.grid(len(items), 1, 0), strict=True):
            _paint_item(canvas, item, view.stores[item], 0 if view.over else wanted[item], area)


def _paint_medic(canvas: Canvas, view: View, seat: int, name: str, area: Area) -> None:
    medic = view.medics[seat]
    left = "passed" if medic.passed else f"{count(medic.placements, 'placement')}, doctor ×{medic.doctor}"
    canvas.card(area)
    canvas.put(DOCTOR, area.part(8, 6, 52, area.height - 12), palette.SEATS[seat], seat)
    canvas.seat(seat, area.x + 86, area.y + 27, 30)
    canvas.text(name, area.x + 114, area.y + 27, 32, room=area.width - 124)
    canvas.text(left, area.x + 68, area.y + 66, bold=False)


def _staff_room(view: View) -> Area:
    rows = (view.seats + 1) // 2
    return Area(MARGIN, _STORE_ROOM.bottom + MARGIN, _STORE_ROOM.width, rows * (_MEDIC_HEIGHT + GAP) - GAP)


def stores_height(view: View) -> int:
    if view.over:
        return _STORE_ROOM.bottom + MARGIN
    return _staff_room(view).bottom + MARGIN + _FOOT_LINE + (_TASK_HEIGHT if view.research else 0)


def paint_stores(view: View, names: Sequence[str], canvas: Canvas) -> None:
    paint_head(canvas, view, summary.headline(view))
    _paint_store_room(canvas, view)
    if view.over:
        return
    staff = _staff_room(view)
    areas = staff.grid(min(view.seats, 2), (view.seats + 1) // 2, GAP)
    for seat, name in enumerate(names):
        _paint_medic(canvas, view, seat, name, areas[seat])
    y = staff.bottom + 6 + _FOOT_LINE // 2
    canvas.put(NURSE, square(MARGIN + 34, y, 54))
    canvas.text(f"Nurses ×{summary.nurses_left(view)}", MARGIN + 68, y, 36)
    if view.research:
        foot = Area(MARGIN + GAP, y + _FOOT_LINE // 2 + 4, staff.width - GAP, _TASK_HEIGHT)
        canvas.paragraph(research.task_words(view), foot, ink=palette.VIOLET)
