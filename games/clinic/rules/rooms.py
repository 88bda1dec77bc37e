"""What a clinic's modules add up to: buildings, services and functional rooms."""

from collections.abc import Iterable

from games.clinic.hooks import in_play
from games.clinic.pieces import OPERATING, SERVICES, SUPPLY, TREATMENT, TRIAGE
from games.clinic.plot import Plot
from games.clinic.state import Clinic, Position


def building_of(plot: Plot, modules: Iterable[str], space: str) -> list[str]:
    """The modules connected to the space, and the space itself."""
    left, found = set(modules) - {space}, [space]
    for one in found:
        joined = [other for other in plot.adjacent[one] if other in left]
        left.difference_update(joined)
        found += joined
    return found


def buildings(plot: Plot, clinic: Clinic) -> list[list[str]]:
    """The starting hub's comes first."""
    found: list[list[str]] = []
    for space in clinic.modules:
        if not any(space in building for building in found):
            found.append(building_of(plot, clinic.modules, space))
    return found


def hub_beside(plot: Plot, clinic: Clinic, space: str) -> str:
    return next((hub for other in plot.beside[space] if (hub := clinic.modules.get(other, "")) in SERVICES), "")


def lacks(position: Position, clinic: Clinic, room: str) -> list[str]:
    """What keeps a treatment room from being functional."""
    plot = position.plot
    needs = {
        "a hub": bool(hub_beside(plot, clinic, room)),
        "a supply room": any(clinic.modules.get(other) == SUPPLY for other in plot.adjacent[room]),
    }
    more = [need for one in in_play(position) for need in one.room_needs(position, clinic, room)]
    return [need for need, met in needs.items() if not met] + more


def functional_rooms(position: Position, clinic: Clinic) -> list[str]:
    return [room for room, piece in clinic.modules.items() if piece == TREATMENT and not lacks(position, clinic, room)]


def room_services(position: Position, clinic: Clinic) -> dict[str, str]:
    """The service of each functional treatment room, and of the operating room."""
    operating = [room for room, piece in clinic.modules.items() if piece == OPERATING]
    return {room: hub_beside(position.plot, clinic, room) for room in functional_rooms(position, clinic) + operating}


def triage_works(clinic: Clinic) -> bool:
    return any(clinic.modules[entrance[:2]] == TRIAGE for entrance in clinic.entrances)
