"""Where everything stands. A room is as large as those in it need, and the lettering as large as the rooms allow."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from render.art.piece import Piece
from render.canvas import SIZE, Area
from render.lettering import width_of
from render.palette import Ink
from render.rush_md.bays import GAP, ROW_LIMITS, Bay, Chart, Scale, charts_of

MARGIN = 12
_WIDTH = SIZE - 2 * MARGIN
_MOST_BAYS = 36
"""No picture has space for this many in one room."""

_MIDDLE_WALL = (SIZE - GAP) // 2
_WALL_SPACING = 120
"""Walls between rooms keep to this grid where they can, so that a change in one room seldom moves its neighbour."""

_WORTH_MOVING = 70
"""Players look for a room where it last was, so it leaves its usual order only to save this much height."""


class Room(NamedTuple):
    name: str
    ink: Ink
    bays: tuple[Bay, ...]
    furniture: tuple[Piece, ...] = ()
    """As much of it is drawn as the bays leave room for."""
    outdoors: bool = False
    left_out: int = 0

    @property
    def sign(self) -> str:
        return f"{self.name} · {self.left_out} more" if self.left_out else self.name


_CROWDED = Scale(30, roomy=False, in_full=False)


_Sizes = tuple[Area, ...]
"""These are the sizes that a room can have, from the lowest to the narrowest."""


class PlacedRoom(NamedTuple):
    room: Room
    lines: list[list[Chart]]
    area: Area


class Plan(NamedTuple):
    rooms: list[PlacedRoom]
    scale: Scale
    height: int


def line_width(line: Sequence[Chart]) -> int:
    return sum(chart.width + GAP for chart in line) + GAP


def line_height(line: Sequence[Chart]) -> int:
    return max(chart.height for chart in line) + GAP


def _filled(room: Room, charts: Sequence[Chart], scale: Scale, most_width: int) -> PlacedRoom:
    """Return the room, in the corner, with each chart on the first line that has space for it."""
    lines: list[list[Chart]] = []
    widths: list[int] = []
    heights: list[int] = []
    for chart in charts:
        for index, width in enumerate(widths):
            if width + chart.width + GAP <= most_width:
                lines[index].append(chart)
                widths[index] += chart.width + GAP
                heights[index] = max(heights[index], chart.height + GAP)
                break
        else:
            lines.append([chart])
            widths.append(chart.width + 2 * GAP)
            heights.append(chart.height + GAP)
    width = max([width_of(room.sign, scale.text, True) + 3 * GAP, *widths])
    floor = sum(heights) or scale.lowest_bay + GAP
    return PlacedRoom(room, lines, Area(0, 0, width, scale.wall + floor + GAP))


@lru_cache(maxsize=256)
def _shapes(room: Room, scale: Scale) -> list[PlacedRoom]:
    """Return the shapes that the room can take, from the lowest to the narrowest."""
    shapes: list[PlacedRoom] = []
    wrappings = [charts_of(bay, scale) for bay in room.bays]
    tried: list[Chart] | None = None
    for index in range(len(ROW_LIMITS)):
        charts = [wrapping[index] for wrapping in wrappings]
        if charts == tried:
            continue
        tried = charts
        shapes.append(_filled(room, charts, scale, _WIDTH))
        for twelfths in (9, 7, 5, 3):
            most_width = _WIDTH * twelfths // 12
            if shapes[-1].area.width > most_width:
                shapes.append(_filled(room, charts, scale, most_width))
    kept: list[PlacedRoom] = []
    for shape in sorted(shapes, key=lambda shape: (shape.area.height, shape.area.width)):
        if shape.area.width < (kept[-1].area.width if kept else _WIDTH + 1):
            kept.append(shape)
    return kept


def _spare_width(storey: Iterable[Area]) -> int:
    return _WIDTH + GAP - sum(area.width + GAP for area in storey)


class _Storey(NamedTuple):
    height: int
    shapes: tuple[int, ...]
    """For each of its rooms, this is the index of the shape that it takes."""


@lru_cache(maxsize=4096)
def _side_by_side(*rooms: _Sizes) -> _Storey | None:
    """Return the lowest storey that holds a shape of each of these rooms, if they can share one."""
    if _spare_width(sizes[-1] for sizes in rooms) < 0:
        return None
    shapes = [0] * len(rooms)
    spare = _spare_width(sizes[0] for sizes in rooms)
    while spare < 0:
        narrower = [
            (sizes[shapes[index] + 1].height, index)
            for index, sizes in enumerate(rooms)
            if shapes[index] + 1 < len(sizes)
        ]
        _, index = min(narrower)
        shapes[index] += 1
        spare += rooms[index][shapes[index] - 1].width - rooms[index][shapes[index]].width
    return _Storey(max(sizes[shape].height for sizes, shape in zip(rooms, shapes, strict=True)) + GAP, tuple(shapes))


_Building = tuple[tuple[tuple[int, ...], _Storey], ...]
"""From the top down, these are the indexes of a storey's rooms, and that storey."""


@lru_cache(maxsize=256)
def _storeys(rooms: tuple[_Sizes, ...], worth_moving: int) -> _Building:
    """Share the rooms out among storeys so that the building is lowest. The first room is always at the top left."""

    @cache
    def storey_of(indexes: tuple[int, ...]) -> _Storey | None:
        return _side_by_side(*[rooms[index] for index in indexes])

    @cache
    def lowest(indexes: tuple[int, ...]) -> tuple[int, _Building]:
        if not indexes:
            return 0, ()
        first, *others = indexes
        buildings = []
        # Of equally low buildings the first is taken, so rooms that follow each other tend to stand in pairs.
        for neighbours in (1, 2, 0, 3):
            for chosen in combinations(others, neighbours):
                together = (first, *chosen)
                if storey := storey_of(together):
                    height, below = lowest(tuple(index for index in others if index not in chosen))
                    if chosen != tuple(others[:neighbours]):
                        height += worth_moving
                    buildings.append((height + storey.height, ((together, storey), *below)))
        return min(buildings, key=lambda building: building[0])

    return lowest(tuple(range(len(rooms))))[1]


def _share_of(spare: int, rooms_left: int, least_right: int) -> int:
    """Return a room's share of a storey's spare width, which is near to an even one."""
    if rooms_left == 1:
        return spare
    even = spare // rooms_left
    on_grid = range((_MIDDLE_WALL - least_right) % _WALL_SPACING, spare + 1, _WALL_SPACING)
    return min(on_grid, key=lambda share: abs(share - even), default=even)


def _arranged(rooms: Sequence[Room], scale: Scale, worth_moving: int) -> Plan:
    """Place the rooms, widened to fill each storey."""
    shapes = [_shapes(room, scale) for room in rooms]
    sizes = tuple(tuple(shape.area for shape in own) for own in shapes)
    arranged = []
    y = 0
    for indexes, storey in _storeys(sizes, worth_moving):
        chosen = [shapes[index][shape] for index, shape in zip(indexes, storey.shapes, strict=True)]
        spare = _spare_width(placed.area for placed in chosen)
        x = MARGIN
        for number, (room, lines, size) in enumerate(chosen):
            share = _share_of(spare, len(chosen) - number, x + size.width)
            area = Area(x, y, size.width + share, storey.height - GAP)
            arranged.append(PlacedRoom(room, lines, area))
            x = area.right + GAP
            spare -= share
        y += storey.height
    return Plan(arranged, scale, y)


def _might_fit(rooms: Sequence[Room], scale: Scale, height: int) -> bool:
    """Return whether the bays would fit with next to no space wasted, which saves planning in vain."""
    covered = 0
    for room in rooms:
        for bay in room.bays:
            chart = charts_of(bay, scale)[ROW_LIMITS.index(2)]
            covered += (chart.width + GAP) * (chart.height + GAP + scale.wall // 4)
            if covered // _WIDTH > height:
                return False
    return True


def _thinned(room: Room, most_bays: int) -> Room:
    kept = sorted(room.bays, key=lambda bay: -bay.urgency)[:most_bays]
    return room._replace(bays=tuple(bay for bay in room.bays if bay in kept), left_out=len(room.bays) - len(kept))


def plan_rooms(rooms: Sequence[Room], most_height: int) -> Plan:
    return _plan(tuple(rooms), most_height)


@lru_cache(maxsize=64)
def _plan(rooms: tuple[Room, ...], most_height: int) -> Plan:
    """Return the most legible plan that fits. Large lettering is not worth the tallest picture.

    Whole words, and having everybody in the picture, matter more than the rooms' order.
    """
    ladder = (
        (Scale(36), most_height - 100, _WORTH_MOVING),
        (Scale(30), most_height, _WORTH_MOVING),
        (Scale(30, roomy=False), most_height, _WORTH_MOVING),
        (Scale(30, roomy=False), most_height, 0),
        (_CROWDED, most_height, _WORTH_MOVING),
    )
    for scale, height, worth_moving in ladder:
        if _might_fit(rooms, scale, height) and (plan := _arranged(rooms, scale, worth_moving)).height <= height:
            return plan
    plan = _arranged(rooms, _CROWDED, 0)
    most_bays = min(max(len(room.bays) for room in rooms), _MOST_BAYS)
    while plan.height > most_height:
        most_bays -= 1
        plan = _arranged([_thinned(room, most_bays) for room in rooms], _CROWDED, 0)
    return plan
