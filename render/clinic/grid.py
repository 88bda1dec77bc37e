"""Where a plot's places lie on a floor's picture, in pixels."""

from games.clinic.plot import SIDES, Plot, coordinates, space_of
from render.canvas import SIZE, Area

CELL = 184
STREET = 40
_PITCH = CELL + STREET
_TOP = 108


def cell_of(plot: Plot, space: str) -> Area:
    """Return a space's square. The plot is centred across the picture."""
    x, y, _ = coordinates(space)
    plot_width = plot.width * _PITCH - STREET
    left = (SIZE - plot_width) // 2
    return Area(left + x * _PITCH, _TOP + STREET + y * _PITCH, CELL, CELL)


def side_of(plot: Plot, side: str) -> tuple[int, int]:
    """Return the middle of the street at a side such as "B2n", or of the crossing at a corner such as "B2nw"."""
    space = space_of(side)
    cell = cell_of(plot, space)
    x, y = cell.centre, cell.middle
    for direction in side.removeprefix(space):
        east, south = SIDES[direction]
        x += east * _PITCH // 2
        y += south * _PITCH // 2
    return x, y
