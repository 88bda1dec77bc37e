"""The ground and the air above it. "B2" is a space, "B2/1" the one above it, and "B2n" the street on its north side."""

from functools import cache, cached_property

FLOORS = 4
COLUMNS = "ABCD"
SIDES = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
SIDE_NAMES = {"n": "north", "e": "east", "s": "south", "w": "west"}


def space_at(x: int, y: int, floor: int = 0) -> str:
    return f"{COLUMNS[x]}{y + 1}" + (f"/{floor}" if floor else "")


def floor_of(space: str) -> int:
    return int(space[3]) if space[2:3] == "/" else 0


def coordinates(space: str) -> tuple[int, int, int]:
    return COLUMNS.index(space[0]), int(space[1]) - 1, floor_of(space)


def above(space: str, floors: int = 1) -> str:
    x, y, floor = coordinates(space)
    return space_at(x, y, floor + floors)


def in_line(one: str, other: str) -> bool:
    return sum(a != b for a, b in zip(coordinates(one), coordinates(other), strict=True)) == 1


def place_words(place: str) -> str:
    return f"{SIDE_NAMES[place[2]]} of {place[:2]}" if place[2:] in SIDES else place


class Plot:
    def __init__(self, width: int, depth: int) -> None:
        self.width, self.depth = width, depth
        self.ground = [space_at(x, y) for y in range(depth) for x in range(width)]
        self.spaces = [above(space, floor) for floor in range(FLOORS) for space in self.ground]
        self.beside = {space: [one for side in SIDES if (one := self.facing(space, side))] for space in self.spaces}
        self.adjacent = {
            space: self.beside[space] + [above(space, step) for step in (-1, 1) if 0 <= floor_of(space) + step < FLOORS]
            for space in self.spaces
        }
        self.street_at = {space + side: self._street(space, side) for space in self.ground for side in SIDES}
        """A street between two spaces has two names. This gives the one that is used."""
        self.around = {space: [self.street_at[space + side] for side in SIDES] for space in self.ground}
        self.borders = {
            street: [space for space in self.ground if street in self.around[space]]
            for street in self.street_at.values()
        }

    @cached_property
    def corners(self) -> dict[str, list[str]]:
        """Each crossing, as in "B2nw", with the streets that meet there."""
        found: dict[tuple[int, int], tuple[str, list[str]]] = {}
        for corner in ("nw", "ne", "sw", "se"):
            for space in self.ground:
                x, y, _ = coordinates(space)
                _, streets = found.setdefault((x + (corner[1] == "e"), y + (corner[0] == "s")), (space + corner, []))
                streets += [
                    self.street_at[space + side] for side in corner if self.street_at[space + side] not in streets
                ]
        return dict(found.values())

    @cached_property
    def rim(self) -> list[list[str]]:
        """The four outer roads, each as its streets in order."""
        return [[space + side for space in self.ground if not self.facing(space, side)] for side in SIDES]

    def facing(self, space: str, side: str) -> str:
        """Nothing at the rim."""
        (x, y, floor), (across, down) = coordinates(space), SIDES[side]
        inside = 0 <= x + across < self.width and 0 <= y + down < self.depth
        return space_at(x + across, y + down, floor) if inside else ""

    def _street(self, space: str, side: str) -> str:
        other = self.facing(space, side)
        return other + {"e": "w", "s": "n"}[side] if other and side in "es" else space + side


@cache
def plot_of(size: str) -> Plot:
    return Plot(*map(int, size.split("x")))
