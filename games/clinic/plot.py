"""A player's plot, and the names of its places.

"B2" is a space on the ground, "B2/1" is the space above it, "B2n" is its north side and the street there, and "B2nw"
is its north-west corner.
"""

from functools import cache, cached_property
from typing import NamedTuple

FLOORS = 4
COLUMNS = "ABCD"
SIDES = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
"""Each side leads this many spaces east and south."""
SIDE_NAMES = {"n": "north", "e": "east", "s": "south", "w": "west"}
_CORNERS = {"nw": (0, 0), "ne": (1, 0), "sw": (0, 1), "se": (1, 1)}
"""Each corner of a space lies this far east and south of its north-west corner."""


class Coordinates(NamedTuple):
    x: int
    y: int
    floor: int


def space_at(x: int, y: int, floor: int = 0) -> str:
    ground = f"{COLUMNS[x]}{y + 1}"
    return f"{ground}/{floor}" if floor else ground


def space_of(side: str) -> str:
    """Return the ground space that a side, such as an entrance, belongs to: "B2" for "B2n"."""
    return side[:2]


def floor_of(space: str) -> int:
    return int(space[3]) if space[2:3] == "/" else 0


@cache
def coordinates(space: str) -> Coordinates:
    return Coordinates(COLUMNS.index(space[0]), int(space[1]) - 1, floor_of(space))


def above(space: str, floors: int = 1) -> str:
    x, y, floor = coordinates(space)
    return space_at(x, y, floor + floors)


@cache
def below(space: str) -> str:
    return above(space, -1)


def in_line(space: str, other: str) -> bool:
    """Return whether two different spaces lie in one row, one column or one stack."""
    differences = [a - b for a, b in zip(coordinates(space), coordinates(other), strict=True) if a != b]
    return len(differences) == 1


@cache
def ground_distance(space: str, other: str) -> int:
    """Return the steps between two spaces as seen from above."""
    start, end = coordinates(space), coordinates(other)
    return abs(start.x - end.x) + abs(start.y - end.y)


def place_words(place: str) -> str:
    """Return "north of B2" for a side, and any other place's own name."""
    side = place[2:]
    if side in SIDES:
        return f"{SIDE_NAMES[side]} of {space_of(place)}"
    return place


class Plot:
    """The spaces and streets of a plot of one size, and which of them touch."""

    def __init__(self, width: int, depth: int) -> None:
        self.width = width
        self.depth = depth
        self.ground = [space_at(x, y) for y in range(depth) for x in range(width)]
        self.spaces = [above(space, floor) for floor in range(FLOORS) for space in self.ground]
        self.beside = {space: self._on_its_floor(space) for space in self.spaces}
        """Each space has these neighbours on its own floor."""
        self.adjacent = {space: self.beside[space] + self._under_and_over(space) for space in self.spaces}
        """Each space has these neighbours, counting those straight below and above."""
        self.street_at = {space + side: self._street(space, side) for space in self.ground for side in SIDES}
        """A street between two spaces has two names. This gives the one that is used."""
        self.around = {space: [self.street_at[space + side] for side in SIDES] for space in self.ground}
        """Each ground space has these four streets."""
        self.borders = {street: self._bordering(street) for street in self.street_at.values()}
        """Each street borders these one or two spaces."""

    @cached_property
    def corners(self) -> dict[str, list[str]]:
        """Return each crossing, as in "B2nw", with the streets that meet there."""
        names: dict[tuple[int, int], str] = {}
        crossings: dict[str, list[str]] = {}
        for corner, (east, south) in _CORNERS.items():
            for space in self.ground:
                x, y, _ = coordinates(space)
                # Up to four spaces share a crossing, and the first to reach it gives it its name.
                name = names.setdefault((x + east, y + south), space + corner)
                streets = crossings.setdefault(name, [])
                for side in corner:
                    street = self.street_at[space + side]
                    if street not in streets:
                        streets.append(street)
        return crossings

    @cached_property
    def rim(self) -> list[list[str]]:
        """Return the four outer roads, each as its streets in order."""
        return [[space + side for space in self.ground if not self.facing(space, side)] for side in SIDES]

    def facing(self, space: str, side: str) -> str:
        """Return the space on that side of this one, or "" at the rim."""
        x, y, floor = coordinates(space)
        east, south = SIDES[side]
        if 0 <= x + east < self.width and 0 <= y + south < self.depth:
            return space_at(x + east, y + south, floor)
        return ""

    def in_front_of(self, entrance: str) -> str:
        """Return the space that an entrance faces, or "" at the rim."""
        return self.facing(space_of(entrance), entrance[2])

    def _on_its_floor(self, space: str) -> list[str]:
        neighbours = [self.facing(space, side) for side in SIDES]
        return [neighbour for neighbour in neighbours if neighbour]

    def _under_and_over(self, space: str) -> list[str]:
        return [other for other in (below(space), above(space)) if other in self.spaces]

    def _street(self, space: str, side: str) -> str:
        """Name a street for the space to its east or south, if there is one."""
        neighbour = self.facing(space, side)
        if neighbour and side == "e":
            return neighbour + "w"
        if neighbour and side == "s":
            return neighbour + "n"
        return space + side

    def _bordering(self, street: str) -> list[str]:
        return [space for space in self.ground if street in self.around[space]]


@cache
def plot_of(size: str) -> Plot:
    """Return the plot for a size such as "4x3"."""
    width, depth = size.split("x")
    return Plot(int(width), int(depth))
