"""Where a clinic's places lie in its picture: the ground at the bottom, and each upper floor lifted off above it."""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from games.clinic.plot import COLUMNS, SIDES, Plot, below, coordinates, floor_of, space_at, space_of
from render.canvas import SIZE, Area

STREET = 40
"""Spaces lie this far apart on every floor."""
SLAB = 36
"""An upper floor stands on a slab of this height, which bears its name."""
_SKY = 5
_TALLEST_ROW = 176
_CLOSE_ROW = 260
"""The closer look at a small floor has rooms of this height."""
_WIDEST_CELL = 640
_COMFORTABLE_ROW = 110
"""A room of this height has people standing clear of its name."""
_LOWEST_ROW = 44
"""A room of this height is little more than its name."""
_OPEN_ROW = 92
"""A row of the ground that has no module needs this much height, and gets little more."""


class Layout(NamedTuple):
    plot: Plot
    cells: dict[str, Area]
    """Every space that the picture shows has a cell. An upper space that holds no module is a roof, or open air."""
    decks: dict[int, Area]
    """Each floor that the picture shows takes this area, with its streets or its slab."""

    @property
    def top(self) -> int:
        return min(deck.y for deck in self.decks.values())

    @property
    def bottom(self) -> int:
        return max(deck.bottom for deck in self.decks.values())

    def cell(self, space: str) -> Area:
        return self.cells[space]

    def street(self, side: str) -> Area:
        """Return the street on a side such as "B2n"."""
        return beside(self.cells[space_of(side)], side[2])

    def point(self, place: str) -> tuple[int, int]:
        """Return the middle of a space, of the street at a side such as "B2n", or of a crossing such as "B2nw"."""
        if place in self.cells:
            return self.cells[place].centre, self.cells[place].middle
        cell = self.cells[space_of(place)]
        x, y = cell.centre, cell.middle
        for direction in place[2:]:
            east, south = SIDES[direction]
            x += east * (cell.width + STREET) // 2
            y += south * (cell.height + STREET) // 2
        return x, y


def beside(cell: Area, side: str) -> Area:
    """Return the strip that runs along one side of a cell."""
    strips = {
        "n": Area(cell.x, cell.y - STREET, cell.width, STREET),
        "s": Area(cell.x, cell.bottom, cell.width, STREET),
        "w": Area(cell.x - STREET, cell.y, STREET, cell.height),
        "e": Area(cell.right, cell.y, STREET, cell.height),
    }
    return strips[side]


class _Deck(NamedTuple):
    """An upper floor, as the column and the row in which each of its spaces is drawn."""

    floor: int
    slots: dict[str, tuple[int, int]]

    @property
    def columns(self) -> int:
        return 1 + max(column for column, _ in self.slots.values())

    @property
    def rows(self) -> int:
        return 1 + max(row for _, row in self.slots.values())


class _Arrangement(NamedTuple):
    columns: int
    tiers: list[list[_Deck]]
    """The decks of a tier stand side by side. The highest tier comes first."""
    tallest_row: int = _TALLEST_ROW


def _built_on(floor: int, modules: Collection[str]) -> list[str]:
    return [space for space in modules if floor_of(space) == floor]


def _in_place(plot: Plot, floor: int, modules: Collection[str]) -> _Deck:
    """Keep each space in its own column, with the roofs beside it, and leave out only the rows with no module."""
    rows = sorted({coordinates(space).y for space in _built_on(floor, modules)})
    slots = {}
    for row, y in enumerate(rows):
        for x in range(plot.width):
            if below(space_at(x, y, floor)) in modules:
                slots[space_at(x, y, floor)] = (x, row)
    return _Deck(floor, slots)


def _framed(floor: int, modules: Collection[str]) -> _Deck:
    """Show the smallest rectangle that holds all the floor's modules, as its closer look does."""
    places = [coordinates(space) for space in _built_on(floor, modules)]
    columns = range(min(place.x for place in places), max(place.x for place in places) + 1)
    rows = range(min(place.y for place in places), max(place.y for place in places) + 1)
    return _Deck(floor, {space_at(x, y, floor): (columns.index(x), rows.index(y)) for x in columns for y in rows})


def _closed_up(floor: int, modules: Collection[str]) -> _Deck:
    """Leave out the roofs, and the columns with no module too."""
    places = {space: coordinates(space) for space in _built_on(floor, modules)}
    columns = sorted({place.x for place in places.values()})
    rows = sorted({place.y for place in places.values()})
    return _Deck(floor, {space: (columns.index(place.x), rows.index(place.y)) for space, place in places.items()})


def _listed(floor: int, modules: Collection[str]) -> _Deck:
    """Fill the rows in order of name, which lays a long, thin floor on its side."""
    spaces = sorted(_built_on(floor, modules))
    return _Deck(floor, {space: (index % len(COLUMNS), index // len(COLUMNS)) for index, space in enumerate(spaces)})


def _side_by_side(
    floors: Sequence[int], modules: Collection[str], deck_of: Callable[[int, Collection[str]], _Deck]
) -> _Arrangement:
    tiers: list[list[_Deck]] = []
    for floor in floors:
        deck = deck_of(floor, modules)
        if tiers and sum(other.columns for other in tiers[-1]) + deck.columns <= len(COLUMNS):
            tiers[-1].append(deck)
        else:
            tiers.append([deck])
    return _Arrangement(len(COLUMNS), tiers[::-1])


def _arrangements(plot: Plot, modules: Collection[str], floors: Sequence[int]) -> list[_Arrangement]:
    """Return the ways to arrange the upper floors, the truest first."""
    upper = [floor for floor in floors if floor > 0]
    if 0 not in floors:
        decks = [_framed(floor, modules) for floor in upper[::-1]]
        columns = max(deck.columns for deck in decks)
        tallest_row = _TALLEST_ROW if columns == len(COLUMNS) else _CLOSE_ROW
        return [_Arrangement(columns, [[deck] for deck in decks], tallest_row)]
    stacked = _Arrangement(plot.width, [[_in_place(plot, floor, modules)] for floor in upper[::-1]])
    return [stacked, _side_by_side(upper, modules, _closed_up), _side_by_side(upper, modules, _listed)]


def lay_out(plot: Plot, modules: Collection[str], floors: Sequence[int], room: Area) -> Layout:
    """Lay these floors out from the top of the room, with rows as tall as it allows. Callers share the result."""
    return _lay_out(plot, tuple(modules), tuple(floors), room)


# Each click lays out every clinic to learn its picture's height, and few clicks build anything.
@lru_cache(maxsize=256)
def _lay_out(plot: Plot, modules: tuple[str, ...], floors: tuple[int, ...], room: Area) -> Layout:
    def row_height(arrangement: _Arrangement) -> int:
        return _row_height(plot, modules, arrangement, 0 in floors, room.height)

    # The first that has comfortable rows is taken, or else the one that comes nearest.
    arrangement = max(_arrangements(plot, modules, floors), key=lambda way: min(row_height(way), _COMFORTABLE_ROW))
    row = row_height(arrangement)
    layout = Layout(plot, {}, {})
    top = room.y
    for tier in arrangement.tiers:
        is_centred = len(tier) > 1 or 0 not in floors
        top = _place_tier(layout, tier, _cell_width(arrangement.columns), row, top, is_centred=is_centred)
    if 0 in floors:
        _place_ground(layout, _ground_rows(plot, modules, row), top)
    return layout


def _cell_width(columns: int) -> int:
    return min((SIZE - STREET) // columns - STREET, _WIDEST_CELL)


def _ground_rows(plot: Plot, modules: Collection[str], row: int) -> list[int]:
    built = {coordinates(space).y for space in modules}
    return [row if y in built else max(min(row, _OPEN_ROW), row * 2 // 3) for y in range(plot.depth)]


def _tier_height(tier: Sequence[_Deck], row: int) -> int:
    return _SKY + max(deck.rows for deck in tier) * (STREET + row) + SLAB + _SKY


def _row_height(plot: Plot, modules: Collection[str], arrangement: _Arrangement, has_ground: bool, most: int) -> int:
    def height(row: int) -> int:
        upstairs = sum(_tier_height(tier, row) for tier in arrangement.tiers)
        if not has_ground:
            return upstairs
        return upstairs + sum(_ground_rows(plot, modules, row)) + (plot.depth + 1) * STREET

    # Coarse steps keep the sizes of cached pieces few.
    heights = range(arrangement.tallest_row, _LOWEST_ROW, -6)
    return next((row for row in heights if height(row) <= most), _LOWEST_ROW)


def _place_tier(layout: Layout, tier: Sequence[_Deck], width: int, row: int, top: int, *, is_centred: bool) -> int:
    """Place the decks on one level, and return the y under them."""
    bottom = top + _tier_height(tier, row)
    pitch = width + STREET
    spare = (SIZE - STREET - pitch * sum(deck.columns for deck in tier)) // (len(tier) + 1) if is_centred else 0
    left = STREET + spare
    for deck in tier:
        deck_top = bottom - _tier_height([deck], row) + _SKY
        for space, (column, line) in deck.slots.items():
            layout.cells[space] = Area(left + column * pitch, deck_top + STREET + line * (STREET + row), width, row)
        first = min(layout.cells[space].x for space in deck.slots)
        last = max(layout.cells[space].right for space in deck.slots)
        layout.decks[deck.floor] = Area(first - 12, deck_top, last - first + 24, bottom - _SKY - deck_top)
        left += deck.columns * pitch + spare
    return bottom


def _place_ground(layout: Layout, rows: Sequence[int], top: int) -> None:
    width = _cell_width(layout.plot.width)
    y = top + STREET
    for line, height in enumerate(rows):
        for column in range(layout.plot.width):
            layout.cells[space_at(column, line)] = Area(STREET + column * (width + STREET), y, width, height)
        y += height + STREET
    layout.decks[0] = Area(0, top, SIZE, y - top)
