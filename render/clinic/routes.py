"""The walks of a Move, as arrows through the building. Each ends in a disc with its time."""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, degrees, dist
from typing import NamedTuple

from games.clinic.pieces import OUTSIDE, Person
from games.clinic.plot import space_of
from games.clinic.state import Clinic
from render import palette
from render.art.piece import LINE, Piece
from render.canvas import Area, Canvas, square
from render.clinic.layout import STREET, Layout
from render.clinic.rooms import door_area, floor_area
from render.palette import Ink

Point = tuple[int, int]

_INKS = (palette.BLUE, palette.RED, palette.GREEN, palette.GOLD, palette.MAGENTA, palette.VIOLET, palette.ORANGE)
_LANES = (0, -12, 12, -6, 6)
"""Routes that share a corridor keep this far from its middle."""
_WIDTH = 7
_HEAD = 40


class Party(NamedTuple):
    """People who take the same route in the same time."""

    people: tuple[Person, ...]
    places: tuple[str, ...]
    time: int
    ink: Ink

    @property
    def time_words(self) -> str:
        if len(self.people) > 1:
            return f"{self.time} time each"
        return f"{self.time} time"


def parties(clinic: Clinic) -> list[Party]:
    """Return the parties of the latest Move, with the slowest first."""
    walkers: dict[tuple[int, tuple[str, ...]], list[Person]] = {}
    for trip in sorted(clinic.trips, key=lambda trip: (-trip.time, trip.places)):
        walkers.setdefault((trip.time, trip.places), []).append(trip.person)
    return [
        Party(tuple(people), places, time, _INKS[index % len(_INKS)])
        for index, ((time, places), people) in enumerate(walkers.items())
    ]


def paint_routes(canvas: Canvas, clinic: Clinic, layout: Layout, walking: Sequence[Party]) -> None:
    """Paint each route's track, which passes under the walls and the people."""
    for party, path in zip(walking, _paths(clinic, layout, walking), strict=True):
        for ink, width in ((palette.NAVY, _WIDTH + 2 * LINE), (party.ink, _WIDTH)):
            for start, end in pairwise(path):
                canvas.fill(_between(start, end, width), ink, width // 2)


def _between(start: Point, end: Point, width: int) -> Area:
    """Return the strip from one point to another that is level with it, or straight above or below."""
    left, right = sorted((start[0], end[0]))
    top, bottom = sorted((start[1], end[1]))
    return Area(left - width // 2, top - width // 2, right - left + width, bottom - top + width)


def paint_arrivals(canvas: Canvas, clinic: Clinic, layout: Layout, walking: Sequence[Party]) -> None:
    """Paint each route's head, which points into the room where it ends and bears its time."""
    doors = [door_area(layout.cell(space_of(entrance)), entrance[2]) for entrance in clinic.entrances if walking]
    taken = [(door.centre, door.middle) for door in doors]
    for party, path in zip(walking, _paths(clinic, layout, walking), strict=True):
        (from_x, from_y), (x, y) = path[-2:]
        angle = round(degrees(atan2(y - from_y, x - from_x)))
        # A head slides along the wall until it is clear of the doors and the other heads.
        slide_x, slide_y = (0, -6) if from_y == y else (-6, 0)
        while any(dist((x, y), other) < _HEAD for other in taken):
            x, y = x + slide_x, y + slide_y
        taken.append((x, y))
        shape = f'<path fill="$tint" transform="rotate({angle} 32 32)" d="M42 16L62 32L42 48A19 19 0 1 1 42 16Z"/>'
        canvas.put(Piece(64, 64, shape), square(x, y, 64), party.ink)
        canvas.text(str(party.time), x, y, ink=palette.on(party.ink), align="centre")


def _paths(clinic: Clinic, layout: Layout, walking: Sequence[Party]) -> list[list[Point]]:
    return [_path(clinic, layout, party.places, _LANES[index % len(_LANES)]) for index, party in enumerate(walking)]


def _path(clinic: Clinic, layout: Layout, places: Sequence[str], lane: int) -> list[Point]:
    """Return the corners of a route. It stops at the threshold of its last room, so as to hide nobody there."""
    corners: list[Point] = []
    for here, there in pairwise(places):
        if here == OUTSIDE:
            way_in = _way_in(clinic, layout, there, lane)
            if corners:
                corners += _round_the_outside(layout, corners[-1], way_in[0], lane)
            corners += way_in
        elif there == OUTSIDE:
            corners += _way_in(clinic, layout, here, lane)[::-1]
        else:
            corners += _step(layout.cell(here), layout.cell(there), lane)
    if places[-1] == OUTSIDE:
        return corners
    (from_x, from_y), (x, y) = corners[-2:]
    room = layout.cell(places[-1]).grown(STREET // 2 - 2)
    threshold = min(max(from_x, room.x), room.right), min(max(from_y, room.y), room.bottom)
    # The head points from the threshold towards the room's middle.
    behind = threshold[0] - _sign(x - from_x), threshold[1] - _sign(y - from_y)
    return [*corners[:-1], behind, threshold]


def _sign(number: int) -> int:
    if number == 0:
        return 0
    return 1 if number > 0 else -1


def _spot(cell: Area, lane: int) -> Point:
    """Return where routes cross a room. It is right of the middle, where no tab hides the corridor."""
    return cell.right - 36 + lane, floor_area(cell).middle + lane


def _way_in(clinic: Clinic, layout: Layout, space: str, lane: int) -> list[Point]:
    """Return the way in by the room's entrance, or else down from its helipad."""
    cell = layout.cell(space)
    x, y = _spot(cell, lane)
    side = next((entrance[2] for entrance in clinic.entrances if space_of(entrance) == space), "n")
    door = door_area(cell, side)
    if side in "ew":
        return [(door.centre, y), (x, y)]
    return [(x, door.middle), (x, y)]


def _round_the_outside(layout: Layout, start: Point, end: Point, lane: int) -> list[Point]:
    """Return the turns from one door to another, by the nearest streets and the plot's north rim."""
    crossings = [layout.point(corner)[0] + lane for corner in layout.plot.corners]
    leaving_x = min(crossings, key=lambda x: abs(x - start[0]))
    arriving_x = min(crossings, key=lambda x: abs(x - end[0]))
    rim_y = layout.decks[0].y + 8
    return _turns(start, leaving_x, rim_y, arriving_x, end)


def _turns(start: Point, leaving_x: int, crossing_y: int, arriving_x: int, end: Point) -> list[Point]:
    """Return the turns that lead along one north-south gap, across to another if need be, and along that."""
    if leaving_x == arriving_x:
        return [(leaving_x, start[1]), (leaving_x, end[1])]
    return [(leaving_x, start[1]), (leaving_x, crossing_y), (arriving_x, crossing_y), (arriving_x, end[1])]


def _step(here: Area, there: Area, lane: int) -> list[Point]:
    """Go straight to a room that is drawn next door. Stairs and conveyors go round by the gaps between rooms."""
    start, end = _spot(here, lane), _spot(there, lane)
    is_beside = here.y == there.y and STREET in (there.x - here.right, here.x - there.right)
    is_behind = here.x == there.x and STREET in (there.y - here.bottom, here.y - there.bottom)
    if is_beside or is_behind:
        return [start, end]
    leaving_x = here.right + STREET // 2 + lane
    arriving_x = there.right + STREET // 2 + lane
    crossing_y = there.bottom + 12 + lane // 2
    return [start, *_turns(start, leaving_x, crossing_y, arriving_x, end), end]
