"""Painting a floor plan: its rooms, the people in them, and their charts."""

from collections.abc import Callable, Hashable, Sequence

from msgspec.structs import replace

from render import palette
from render.art.outdoors import AMBULANCE, BUSH
from render.art.piece import LINE
from render.art.scenery import paint_lawn, paint_room, paint_street
from render.canvas import Area, Canvas, square
from render.lettering import width_of
from render.rush_md.bays import GAP, Bay, Chart, Entry, Heading, Scale
from render.rush_md.floor_plan import Plan, Room, line_height, line_width

STREET = 96
_FURNITURE_HEIGHTS = (48, 72, 108)
"""There are few, because each size of a piece is turned into pixels afresh."""


def _paint_entry(canvas: Canvas, entry: Entry, scale: Scale, x: int, y: int) -> None:
    if entry.shaded:
        canvas.fill(Area(x - 4, y - scale.row // 2, scale.width_of(entry) + 1, scale.row), palette.pale(palette.TEAL))
    if entry.piece:
        for _ in range(scale.copies(entry)):
            canvas.put(entry.piece, square(x + scale.row // 2 - 2, y, scale.row - 4), palette.RED)
            x += scale.row - 2
    canvas.text(scale.words(entry), x, y, scale.text)


def paint_heading(canvas: Canvas, heading: Heading, area: Area, scale: Scale) -> None:
    pen = palette.on(heading.ink)
    canvas.box(area, heading.ink, 10)
    x = area.x + GAP + 2
    has_space = scale.heading_width(heading.words, heading.icon) <= area.width - 2 * GAP
    x += canvas.text(
        heading.words if has_space else scale.title(heading), x, area.middle, scale.text, pen, room=area.right - x
    )
    if heading.icon:
        canvas.icon(heading.icon, x + scale.text * 2 // 3 + 2, area.middle, scale.text + 2, pen)


def _paint_chart(canvas: Canvas, area: Area, heading: Heading, rows: Sequence[Sequence[Entry]], scale: Scale) -> None:
    canvas.card(area, radius=10)
    paint_heading(canvas, heading, replace(area, height=scale.row), scale)
    y = area.y + scale.row * 3 // 2 + 1
    for row in rows:
        x = area.x + GAP + 2
        for entry in row:
            _paint_entry(canvas, entry, scale, x, y)
            x += scale.width_of(entry)
        y += scale.row


def _paint_free_beds(canvas: Canvas, bay: Bay, area: Area, scale: Scale) -> None:
    beds = replace(area, height=scale.lowest_bay)
    for place in beds.grid(bay.free_beds, 1, 0):
        canvas.put(bay.figure, place, bay.tint)
    width = width_of(bay.free_words, scale.text, True) + 2 * GAP
    label = Area(area.centre - width // 2, beds.bottom - scale.row + 2, width, scale.row - 2)
    canvas.box(label, palette.WHITE, 10)
    canvas.text(bay.free_words, label.centre, label.middle, scale.text, align="centre")


def _paint_bay(canvas: Canvas, area: Area, chart: Chart, scale: Scale) -> None:
    bay = chart.bay
    if bay.heading is None:
        _paint_free_beds(canvas, bay, area, scale)
        return
    # A figure has one size at each scale, because each size is turned into pixels afresh.
    stand = area.part(0, 0, scale.figure, scale.lowest_bay)
    canvas.put(bay.figure, stand, bay.tint, bay.number)
    height = (1 + len(chart.rows)) * scale.row + (6 if chart.rows else 0)
    beside = Area(stand.right, stand.y + max(0, stand.height - height) // 2, area.width - stand.width, height)
    if bay.is_news and scale.roomy:
        canvas.fill(beside.grown(4), palette.GOLD, 14)
    _paint_chart(canvas, beside, bay.heading, chart.rows, scale)
    if bay.marked_by is not None:
        canvas.seat(bay.marked_by, stand.x + 20, stand.bottom - 18, 30)


def _furnish(canvas: Canvas, room: Room, spare: Area, scale: Scale) -> None:
    """Stand as much of the room's furniture as fits, in one row or more, on the part of the floor that is spare."""
    unplaced = list(room.furniture)
    for row in spare.grid(1, max(1, spare.height // (3 * scale.row)), 0):
        headroom = min(row.height - GAP, 3 * scale.row)
        height = max((height for height in _FURNITURE_HEIGHTS if height <= headroom), default=headroom)
        widths = {piece: min(height * piece.width // piece.height, height * 5 // 4) + GAP for piece in unplaced}
        fitting = []
        left = row.width
        for piece, width in widths.items():
            if width <= left:
                fitting.append(piece)
                left -= width
        x = row.x
        for number, piece in enumerate(fitting):
            x += left // (len(fitting) + 1)
            canvas.put(piece, Area(x, row.middle - height // 2, widths[piece] - GAP, height), room.ink, skin=number)
            x += widths[piece]
            unplaced.remove(piece)


def _paint_room(canvas: Canvas, area: Area, room: Room, lines: Sequence[Sequence[Chart]], scale: Scale) -> None:
    floor = paint_room(canvas, area, room.ink, room.sign, scale.wall)
    if room.outdoors:
        paint_lawn(canvas, floor.part(0, 0, floor.width, floor.height - LINE))
    below = floor.height - sum(map(line_height, lines))
    furnish_below = below >= scale.lowest_bay
    y = floor.y + GAP - 1
    leading = 0 if furnish_below else (below - GAP) // (len(lines) + 1)
    for line in lines:
        y += leading
        x = area.x + GAP
        spare = area.width - line_width(line)
        spacing = GAP + min(spare // len(line), 2 * GAP)
        # Only one part is furnished, so that no piece stands in a room twice.
        furnish_beside = not furnish_below and line is min(lines, key=line_width)
        if len(lines) == 1 and spare < scale.figure * 3 // 2:
            furnish_beside = False
            spacing = GAP + spare // (len(line) + 1)
            x += spacing - GAP
        for chart in line:
            _paint_bay(canvas, Area(x, y, chart.width, line_height(line) - GAP), chart, scale)
            x += chart.width + spacing
        if furnish_beside:
            _furnish(canvas, room, Area(x, y - 4, floor.right - x, line_height(line)), scale)
        y += line_height(line)
    if furnish_below:
        _furnish(canvas, room, Area(floor.x + GAP, y - GAP, floor.width - GAP, floor.bottom - y + GAP), scale)


def _paint_plot(canvas: Canvas, plot: Area, paint: Callable[..., None], *details: Hashable) -> None:
    canvas.fill(plot, palette.GRASS)
    paint(canvas, plot.part(0, 0, plot.width - GAP, plot.height - GAP), *details)


def stand_on_lawn(canvas: Canvas, area: Area, paint: Callable[..., None], *details: Hashable) -> None:
    """Draw a card as a patch, together with the strip of lawn that its shadow falls on."""
    canvas.patch(area.part(0, 0, area.width + GAP, area.height + GAP), _paint_plot, paint, *details)


def paint_plan(canvas: Canvas, plan: Plan, top: int) -> None:
    for placed in plan.rooms:
        lines = tuple(map(tuple, placed.lines))
        stand_on_lawn(canvas, placed.area.lowered(top), _paint_room, placed.room, lines, plan.scale)


def paint_grounds(canvas: Canvas, top: int, bottom: int) -> None:
    """Paint the lawn that the rooms stand on, and a street if they end far enough above the picture's foot."""
    whole = canvas.area
    canvas.fill_below(top, palette.GRASS)
    if whole.bottom - bottom < STREET:
        return
    paint_street(canvas, Area(0, whole.bottom - 64, whole.width, 64))
    canvas.put(AMBULANCE, Area(90, whole.bottom - STREET, 150, STREET - 10))
    for x in (420, 700, 790):
        canvas.put(BUSH, Area(x, whole.bottom - STREET - 2, 60, 40), palette.PINK)
