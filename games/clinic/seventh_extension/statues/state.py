"""The statue, its numbers, and the parks where it can stand."""

from functools import lru_cache

from engine.components import Valued
from games.clinic.box import Amount, Section
from games.clinic.plot import coordinates
from games.clinic.state import Clinic, ExpansionState

PARK_SIZE = 3
_DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))


class StatueNumbers(Section, frozen=True):
    statue_fee: Valued[Amount]
    statue_surcharge: Valued[Amount]


class Statue(ExpansionState, frozen=True):
    key = "statues"
    at: str = ""


def statue_of(clinic: Clinic) -> str:
    """Return the space where the statue stands, or "" until it is raised."""
    return clinic.state_of(Statue).at


@lru_cache(maxsize=256)
def rows_of_three(spaces: tuple[str, ...]) -> list[list[str]]:
    """Return each three of these spaces that lie in a row: across, down or diagonally."""
    by_spot = {coordinates(space)[:2]: space for space in spaces}
    rows = []
    for x, y in by_spot:
        for across, down in _DIRECTIONS:
            spots = [(x + step * across, y + step * down) for step in range(PARK_SIZE)]
            if all(spot in by_spot for spot in spots):
                rows.append([by_spot[spot] for spot in spots])
    return rows


def park_gardens(gardens: tuple[str, ...]) -> list[str]:
    """Return the gardens that are part of a park."""
    return sorted({garden for row in rows_of_three(gardens) for garden in row})
