"""Ground that is worth keeping clear."""

from functools import cache

from games.clinic.pieces import SERVICES, TREATMENT
from games.clinic.plot import Plot
from games.clinic.state import Clinic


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
