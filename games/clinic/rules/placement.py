"""Where each piece may be built. Every rule gives its reason, or nothing if it is met."""

from games.clinic import pieces
from games.clinic.pieces import FIXTURES, HUB, SERVICES, kind_of, name_of
from games.clinic.plot import SIDES, Plot, above, floor_of, in_line, place_words
from games.clinic.rules.rooms import building_of, hub_beside
from games.clinic.state import Clinic

_APART = {pieces.OUTPATIENT: pieces.TREATMENT, pieces.TREATMENT: pieces.OUTPATIENT}
_FIELDS = {
    pieces.ENTRANCE: "entrances",
    pieces.HELIPAD: "helipads",
    pieces.CONVEYOR: "conveyors",
    pieces.GARDEN: "gardens",
    pieces.LOT: "lots",
    pieces.UPGRADE: "upgrades",
}


def is_empty(clinic: Clinic, space: str) -> bool:
    return space not in clinic.modules and space not in clinic.gardens and space not in (*clinic.lots, *clinic.reserved)


def faced_by_entrance(plot: Plot, clinic: Clinic, space: str) -> bool:
    return any(plot.facing(entrance[:2], entrance[2]) == space for entrance in clinic.entrances)


def _ground_for_module(plot: Plot, clinic: Clinic, space: str) -> str:
    if not is_empty(clinic, space):
        return f"{space} is already built on"
    if floor_of(space):
        if (below := above(space, -1)) not in clinic.modules:
            return f"A module above the ground needs one under it, and {below} has none"
        return f"Nothing is built over the helipad on {below}" if below in clinic.helipads else ""
    if car := next((street for street in plot.around[space] if clinic.is_parked_on(street)), None):
        return f"No module is built beside a vehicle, and there is one {place_words(car)}"
    return "No module is built against an entrance" if faced_by_entrance(plot, clinic, space) else ""


def _module(plot: Plot, clinic: Clinic, piece: str, space: str) -> str:
    if reason := _ground_for_module(plot, clinic, space):
        return reason
    for other in plot.adjacent[space]:
        if (there := clinic.modules.get(other)) and kind_of(there) == kind_of(piece):
            return f"Two {name_of(kind_of(piece))}s are never adjacent, and {other} is one"
        if there and _APART.get(piece) == there:
            return f"Outpatient services are never adjacent to a treatment room, and {other} is {name_of(there)}"
    if piece == pieces.OPERATING and not hub_beside(plot, clinic, space):
        return "An operating room needs an adjacent hub on its floor"
    if piece == pieces.TRIAGE and (
        floor_of(space) or sum(one in clinic.modules for one in plot.beside[space]) == len(SIDES)
    ):
        return "Triage must have an entrance, so it goes on the ground with a side free"
    building = building_of(plot, clinic.modules, space)
    floors = [floor_of(one) for one in building if clinic.modules.get(one, piece) in SERVICES]
    if len(floors) != len(set(floors)):
        return f"A floor of a building has only one {HUB}"
    return "A building has only one helipad" if sum(one in clinic.helipads for one in building) > 1 else ""


def _entrance(plot: Plot, clinic: Clinic, side: str) -> str:
    if side not in plot.street_at or side[:2] not in clinic.modules:
        return "An entrance goes on a side of a ground-floor module, as in B2n"
    if plot.facing(side[:2], side[2]) in clinic.modules:
        return "An entrance cannot face a module"
    return "There is an entrance there already" if side in clinic.entrances else ""


def _on_a_module(plot: Plot, clinic: Clinic, piece: str, space: str) -> str:
    if space not in clinic.modules:
        return f"A {piece} needs a module, and {space} has none"
    if piece == pieces.CONVEYOR:
        if space in clinic.conveyors:
            return f"{space} has a conveyor already"
        lined_up = not clinic.conveyors or any(in_line(space, other) for other in clinic.conveyors)
        return "" if lined_up else "A conveyor goes in a straight line with one that you have"
    if above(space) in clinic.modules:
        return f"A helipad goes on the top, and {above(space)} is above {space}"
    crowded = any(one in clinic.helipads for one in building_of(plot, clinic.modules, space))
    return "A building has only one helipad" if crowded else ""


def why_not_there(plot: Plot, clinic: Clinic, piece: str, place: str) -> str:
    if piece == pieces.ENTRANCE:
        return _entrance(plot, clinic, place)
    if place not in plot.adjacent:
        return f"{place} is not a space. They run from A1 to {plot.ground[-1]}, with /1 to /3 for the upper floors"
    if piece not in FIXTURES:
        return _module(plot, clinic, piece, place)
    if piece in (pieces.CONVEYOR, pieces.HELIPAD):
        return _on_a_module(plot, clinic, piece, place)
    if piece == pieces.UPGRADE:
        return (
            "" if place in clinic.lots and place not in clinic.upgrades else "Only a plain parking lot can be upgraded"
        )
    return "" if not floor_of(place) and is_empty(clinic, place) else f"A {name_of(piece)} needs an empty ground space"


def places_for(plot: Plot, clinic: Clinic, piece: str) -> list[str]:
    if piece == pieces.ENTRANCE:
        places = [space + side for space in plot.ground if space in clinic.modules for side in SIDES]
    else:
        places = [space for space in plot.spaces if not floor_of(space) or above(space, -1) in clinic.modules]
    return [place for place in places if not why_not_there(plot, clinic, piece, place)]


def put(clinic: Clinic, piece: str, place: str) -> None:
    if piece not in FIXTURES:
        clinic.modules = clinic.modules | {place: piece}
    else:
        setattr(clinic, _FIELDS[piece], (*getattr(clinic, _FIELDS[piece]), place))


def built(clinic: Clinic) -> list[str]:
    """One entry for each piece."""
    return [*clinic.modules.values(), *(piece for piece, field in _FIELDS.items() for _ in getattr(clinic, field))]
