"""Ground that is worth keeping clear."""

from collections.abc import Set
from functools import cache

from games.clinic.pieces import SERVICES, TREATMENT
from games.clinic.plot import Plot, coordinates
from games.clinic.state import Clinic, Position

PARK = 3
NO_PARK = PARK + 1


def _taken(clinic: Clinic) -> set[str]:
    return {*clinic.modules, *clinic.gardens, *clinic.lots, *clinic.reserved}


@cache
def _faced(plot: Plot, entrance: str) -> str:
    return plot.facing(entrance[:2], entrance[2])


def _open_ground(plot: Plot, clinic: Clinic) -> list[str]:
    closed = _taken(clinic).union(_faced(plot, entrance) for entrance in clinic.entrances)
    return [space for space in plot.ground if space not in closed]


def room_sites(plot: Plot, clinic: Clinic) -> list[str]:
    """Where a treatment room could go beside a hub, once the cars have gone."""
    return [
        space
        for space in _open_ground(plot, clinic)
        if (near := {clinic.modules.get(one) for one in plot.beside[space]}).intersection(SERVICES)
        and TREATMENT not in near
    ]


def spare_sites(plot: Plot, clinic: Clinic) -> list[tuple[str, str]]:
    """Pairs of spaces for the hub and the room of a further building."""
    apart = [one for one in _open_ground(plot, clinic) if clinic.modules.keys().isdisjoint(plot.beside[one])]
    return [(one, other) for one in apart for other in plot.beside[one] if one < other and other in apart]


@cache
def _lines(plot: Plot) -> list[list[str]]:
    spots = {coordinates(space)[:2]: space for space in plot.ground}
    lines = (
        [(x + n * across, y + n * down) for n in range(PARK)]
        for x, y in spots
        for across, down in ((1, 0), (0, 1), (1, 1), (1, -1))
    )
    return [[spots[spot] for spot in line] for line in lines if all(spot in spots for spot in line)]


def park_lines(plot: Plot, clinic: Clinic, reached: Set[str]) -> list[list[str]]:
    """The gardens still missing from each park that could be made, and that patients could walk to."""
    blocked = _taken(clinic).difference(clinic.gardens)
    return [
        [space for space in line if space not in clinic.gardens]
        for line in _lines(plot)
        if blocked.isdisjoint(line) and any(not reached.isdisjoint(plot.beside[space]) for space in line)
    ]


def gardens_to_a_park(plot: Plot, clinic: Clinic, reached: Set[str]) -> int:
    return min(map(len, park_lines(plot, clinic, reached)), default=NO_PARK)


def taxi_ranks(position: Position, clinic: Clinic) -> set[str]:
    """The rim streets that meet an entrance, when the goal needs them."""
    if position.options["goal"] != "vehicles":
        return set()
    plot = position.plot
    doors = {plot.street_at[entrance] for entrance in clinic.entrances}
    near = {street for streets in plot.corners.values() if doors.intersection(streets) for street in streets}
    return {street for side in plot.rim for street in side if street in near}
