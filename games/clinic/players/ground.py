"""The ground that is worth keeping clear for later building."""

from games.clinic.pieces import SERVICES, TREATMENT
from games.clinic.plot import Plot
from games.clinic.rules.placement import is_empty
from games.clinic.state import Clinic


def _open_ground(plot: Plot, clinic: Clinic) -> list[str]:
    """Return the ground spaces that could take a module, once the cars have gone."""
    faced = {plot.in_front_of(entrance) for entrance in clinic.entrances}
    return [space for space in plot.ground if is_empty(clinic, space) and space not in faced]


def room_sites(plot: Plot, clinic: Clinic) -> list[str]:
    """Return the open spaces where a treatment room could go beside a hub."""
    sites = []
    for space in _open_ground(plot, clinic):
        neighbours = {clinic.modules.get(neighbour) for neighbour in plot.beside[space]}
        if neighbours.intersection(SERVICES) and TREATMENT not in neighbours:
            sites.append(space)
    return sites


def spare_sites(plot: Plot, clinic: Clinic) -> list[tuple[str, str]]:
    """Return the pairs of open spaces that could take the hub and the room of a further building."""
    apart = [space for space in _open_ground(plot, clinic) if clinic.modules.keys().isdisjoint(plot.beside[space])]
    pairs = []
    for space in apart:
        pairs += [(space, other) for other in plot.beside[space] if other in apart and space < other]
    return pairs
