"""What a clinic's modules add up to: buildings, services and functional rooms."""

from collections.abc import Iterable

from games.clinic.hooks import in_play
from games.clinic.pieces import OPERATING, SERVICES, SUPPLY, TREATMENT, TRIAGE
from games.clinic.plot import Plot, space_of
from games.clinic.state import Clinic, Position


def spaces_with(clinic: Clinic, piece: str) -> list[str]:
    """Return the spaces of the clinic's modules of one kind, in the order built."""
    return [space for space, module in clinic.modules.items() if module == piece]


def building_of(plot: Plot, modules: Iterable[str], space: str) -> list[str]:
    """Return the space itself, and the modules that are connected to it."""
    unreached = set(modules) - {space}
    building = [space]
    # The loop goes on over the spaces that it appends.
    for reached in building:
        for neighbour in plot.adjacent[reached]:
            if neighbour in unreached:
                unreached.remove(neighbour)
                building.append(neighbour)
    return building


def buildings(plot: Plot, clinic: Clinic) -> list[list[str]]:
    """Return each connected group of modules. The starting hub's comes first."""
    groups: list[list[str]] = []
    for space in clinic.modules:
        if not any(space in building for building in groups):
            groups.append(building_of(plot, clinic.modules, space))
    return groups


def hub_beside(plot: Plot, clinic: Clinic, space: str) -> str:
    """Return the service of the hub that is adjacent on the same floor, or "" if there is none."""
    for neighbour in plot.beside[space]:
        module = clinic.modules.get(neighbour, "")
        if module in SERVICES:
            return module
    return ""


def lacks(position: Position, clinic: Clinic, room: str) -> list[str]:
    """Return what keeps a treatment room from being functional."""
    plot = position.plot
    missing = []
    if not hub_beside(plot, clinic, room):
        missing.append("a hub")
    if not any(clinic.modules.get(neighbour) == SUPPLY for neighbour in plot.adjacent[room]):
        missing.append("a supply room")
    for expansion in in_play(position):
        missing += expansion.room_needs(position, clinic, room)
    return missing


def functional_rooms(position: Position, clinic: Clinic) -> list[str]:
    return [room for room in spaces_with(clinic, TREATMENT) if not lacks(position, clinic, room)]


def room_services(position: Position, clinic: Clinic) -> dict[str, str]:
    """Return the service of each functional treatment room, and of the operating room."""
    rooms = functional_rooms(position, clinic) + spaces_with(clinic, OPERATING)
    return {room: hub_beside(position.plot, clinic, room) for room in rooms}


def triage_works(clinic: Clinic) -> bool:
    """Triage works once it has an entrance."""
    return any(clinic.modules[space_of(entrance)] == TRIAGE for entrance in clinic.entrances)
