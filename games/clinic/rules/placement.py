"""Where each piece may be built. Each `why_not` function returns the rule that forbids a place, or "" if none does."""

from copy import copy

from games.clinic import pieces
from games.clinic.pieces import FIXTURES, HUB, SERVICES, kind_of, name_of
from games.clinic.plot import SIDES, Plot, above, below, floor_of, in_line, place_words, space_of
from games.clinic.rules.rooms import building_of, hub_beside
from games.clinic.state import Clinic
from games.clinic.wording import plural, with_article

_NEVER_ADJACENT = {pieces.OUTPATIENT: pieces.TREATMENT, pieces.TREATMENT: pieces.OUTPATIENT}
_ONE_HELIPAD = "A building has only one helipad"
_CLINIC_FIELDS = {
    pieces.ENTRANCE: "entrances",
    pieces.HELIPAD: "helipads",
    pieces.CONVEYOR: "conveyors",
    pieces.GARDEN: "gardens",
    pieces.LOT: "lots",
    pieces.UPGRADE: "upgrades",
}
"""A clinic keeps the places of each kind of fixture in this field."""


def put(clinic: Clinic, piece: str, place: str) -> None:
    """Add a piece to a clinic, without checking or paying."""
    if piece in FIXTURES:
        field = _CLINIC_FIELDS[piece]
        setattr(clinic, field, (*getattr(clinic, field), place))
    else:
        clinic.modules = clinic.modules | {place: piece}


def with_piece(clinic: Clinic, piece: str, place: str) -> Clinic:
    """Return a copy of the clinic with one more piece, to see what it would do."""
    after = copy(clinic)
    put(after, piece, place)
    return after


def built(clinic: Clinic) -> list[str]:
    """Return an entry for each piece that the clinic has."""
    entries = list(clinic.modules.values())
    for fixture, field in _CLINIC_FIELDS.items():
        entries += [fixture] * len(getattr(clinic, field))
    return entries


def is_empty(clinic: Clinic, space: str) -> bool:
    return not (space in clinic.modules or space in clinic.gardens or space in clinic.lots or space in clinic.reserved)


def faced_by_entrance(plot: Plot, clinic: Clinic, space: str) -> bool:
    return any(plot.in_front_of(entrance) == space for entrance in clinic.entrances)


def places_for(plot: Plot, clinic: Clinic, piece: str) -> list[str]:
    """Return every place where the piece may be built."""
    if piece == pieces.ENTRANCE:
        ground_floor = [space for space in plot.ground if space in clinic.modules]
        places = [space + side for space in ground_floor for side in SIDES]
    else:
        places = [space for space in plot.spaces if floor_of(space) == 0 or below(space) in clinic.modules]
    return [place for place in places if not why_not_there(plot, clinic, piece, place)]


def why_not_there(plot: Plot, clinic: Clinic, piece: str, place: str) -> str:
    if piece == pieces.ENTRANCE:
        return _why_not_entrance(plot, clinic, place)
    if place not in plot.adjacent:
        return f"{place} is not a space. They run from A1 to {plot.ground[-1]}, with /1 to /3 for the upper floors"
    if piece not in FIXTURES:
        return _why_not_module(plot, clinic, piece, place)
    if piece == pieces.CONVEYOR:
        return _why_not_conveyor(clinic, place)
    if piece == pieces.HELIPAD:
        return _why_not_helipad(plot, clinic, place)
    if piece == pieces.UPGRADE:
        return _why_not_upgrade(clinic, place)
    return _why_not_garden_or_lot(clinic, piece, place)


# Modules


def _why_not_module(plot: Plot, clinic: Clinic, piece: str, space: str) -> str:
    if not is_empty(clinic, space):
        return f"{space} is already built on"
    upstairs = floor_of(space) > 0
    reason = _why_not_upstairs(clinic, space) if upstairs else _why_not_on_the_ground(plot, clinic, space)
    if reason:
        return reason
    if reason := _why_not_by_its_neighbours(plot, clinic, piece, space):
        return reason
    if piece == pieces.OPERATING and not hub_beside(plot, clinic, space):
        return "An operating room needs an adjacent hub on its floor"
    if piece == pieces.TRIAGE and not _could_have_an_entrance(plot, clinic, space):
        return "Triage must have an entrance, so it goes on the ground with a side free"
    return _why_not_in_its_building(plot, clinic, piece, space)


def _why_not_upstairs(clinic: Clinic, space: str) -> str:
    under = below(space)
    if under not in clinic.modules:
        return f"A module above the ground needs one under it, and {under} has none"
    if under in clinic.helipads:
        return f"Nothing is built over the helipad on {under}"
    return ""


def _why_not_on_the_ground(plot: Plot, clinic: Clinic, space: str) -> str:
    for street in plot.around[space]:
        if clinic.is_parked_on(street):
            return f"No module is built beside a vehicle, and there is one {place_words(street)}"
    if faced_by_entrance(plot, clinic, space):
        return "No module is built against an entrance"
    return ""


def _why_not_by_its_neighbours(plot: Plot, clinic: Clinic, piece: str, space: str) -> str:
    for other in plot.adjacent[space]:
        neighbour = clinic.modules.get(other)
        if neighbour is None:
            continue
        if kind_of(neighbour) == kind_of(piece):
            return f"Two {plural(name_of(kind_of(piece)))} are never adjacent, and {other} is one"
        if neighbour == _NEVER_ADJACENT.get(piece):
            name = with_article(name_of(neighbour))
            return f"Outpatient services are never adjacent to a treatment room, and {other} is {name}"
    return ""


def _could_have_an_entrance(plot: Plot, clinic: Clinic, space: str) -> bool:
    return floor_of(space) == 0 and any(plot.facing(space, side) not in clinic.modules for side in SIDES)


def _why_not_in_its_building(plot: Plot, clinic: Clinic, piece: str, space: str) -> str:
    """Check the building as it would be, since the new module may join several into one."""
    building = building_of(plot, clinic.modules, space)
    hub_floors = [floor_of(other) for other in building if clinic.modules.get(other) in SERVICES]
    if piece in SERVICES:
        hub_floors.append(floor_of(space))
    if len(hub_floors) > len(set(hub_floors)):
        return f"A floor of a building has only one {HUB}"
    helipads = [helipad for helipad in clinic.helipads if helipad in building]
    if len(helipads) > 1:
        return _ONE_HELIPAD
    return ""


# Fixtures


def _why_not_entrance(plot: Plot, clinic: Clinic, side: str) -> str:
    if side not in plot.street_at or space_of(side) not in clinic.modules:
        return "An entrance goes on a side of a ground-floor module, as in B2n"
    if plot.in_front_of(side) in clinic.modules:
        return "An entrance cannot face a module"
    if side in clinic.entrances:
        return "There is an entrance there already"
    return ""


def _why_not_conveyor(clinic: Clinic, space: str) -> str:
    if space not in clinic.modules:
        return f"A conveyor needs a module, and {space} has none"
    if space in clinic.conveyors:
        return f"{space} has a conveyor already"
    if clinic.conveyors and not any(in_line(space, conveyor) for conveyor in clinic.conveyors):
        return "A conveyor goes in a straight line with one that you have"
    return ""


def _why_not_helipad(plot: Plot, clinic: Clinic, space: str) -> str:
    if space not in clinic.modules:
        return f"A helipad needs a module, and {space} has none"
    if above(space) in clinic.modules:
        return f"A helipad goes on the top, and {above(space)} is above {space}"
    if any(other in clinic.helipads for other in building_of(plot, clinic.modules, space)):
        return _ONE_HELIPAD
    return ""


def _why_not_upgrade(clinic: Clinic, space: str) -> str:
    if space not in clinic.lots or space in clinic.upgrades:
        return "Only a plain parking lot can be upgraded"
    return ""


def _why_not_garden_or_lot(clinic: Clinic, piece: str, space: str) -> str:
    if floor_of(space) > 0 or not is_empty(clinic, space):
        return f"A {name_of(piece)} needs an empty ground space"
    return ""
