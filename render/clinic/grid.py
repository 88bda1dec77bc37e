"""Where a plot's places lie on a floor's picture."""

from games.clinic.plot import SIDES, Plot, coordinates
from render.canvas import SIZE, Area

CELL, STREET, _TOP = 184, 40, 108


def cell_of(plot: Plot, space: str) -> Area:
    x, y, _ = coordinates(space)
    left = (SIZE - plot.width * (CELL + STREET) + STREET) // 2
    return Area(left + x * (CELL + STREET), _TOP + STREET + y * (CELL + STREET), CELL, CELL)


def side_of(plot: Plot, side: str) -> tuple[int, int]:
    """The middle of the street there, or of the crossing at a corner such as "B2nw"."""
    cell, reach = cell_of(plot, side[:2]), (CELL + STREET) // 2
    across, down = (sum(SIDES[letter][axis] for letter in side[2:]) for axis in (0, 1))
    return cell.centre + across * reach, cell.middle + down * reach
