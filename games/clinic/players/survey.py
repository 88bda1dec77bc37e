"""What a clinic's buildings are good for, whoever is in them."""

from copy import copy
from typing import NamedTuple

from games.clinic import pieces
from games.clinic.pieces import OUTSIDE, Person, Role
from games.clinic.players.ground import gardens_to_a_park, room_sites, spare_sites, taxi_ranks
from games.clinic.plot import floor_of
from games.clinic.rules.care import fee
from games.clinic.rules.parking import free_places, lot_size
from games.clinic.rules.rooms import buildings, room_services, triage_works
from games.clinic.rules.routes import routes
from games.clinic.seventh_extension.bus_taxi import TAXI
from games.clinic.seventh_extension.statues import STATUE, park_gardens
from games.clinic.seventh_extension.street_lamps import LAMP, lit_streets
from games.clinic.state import Clinic, Position

BEDS_IN_A_ROOM = 2


class Bed(NamedTuple):
    extra: int
    """Dollars on top of the fee."""
    time: int
    """To walk in."""
    service: str


class Survey(NamedTuple):
    beds: tuple[Bed, ...]
    """In functional treatment rooms that can be reached, best first."""
    shut_beds: int
    """Functional, but with no way in."""
    theatre: Bed | None
    outpatient: bool
    laboratory: bool
    triage: bool
    wards: int
    """Treatment rooms that can be reached, functional or not."""
    spread: float
    """The mean time from one room for patients to another."""
    doors: int
    upkeep: int
    spots: int
    """For cars, taken or free."""
    lit_spots: int
    points: int
    room_sites: int
    spare_site: bool
    gardens_to_a_park: int
    statue_extra: int
    """How many treatment rooms a statue could stand beside."""
    taxi_ranks: int


def _statue_rooms(position: Position, clinic: Clinic, rooms: list[str]) -> int:
    gardens = park_gardens(clinic.gardens) or clinic.gardens
    return max((sum(room in rooms for room in position.plot.beside[garden]) for garden in gardens), default=0)


def survey(position: Position, clinic: Clinic) -> Survey:
    plot, box, options = position.plot, position.box, position.options
    ways, services = routes(position, clinic, Person(Role.PATIENT)), room_services(position, clinic)
    rooms = [room for room in services if clinic.modules[room] == pieces.TREATMENT]
    beds = {
        room: Bed(fee(position, clinic, room, 0) - box.business.fees.value[0], ways[room].time, service)
        for room, service in services.items()
        if room in ways
    }
    reached = [piece for space, piece in clinic.modules.items() if space in ways]
    staffed = [*beds, *(one for one in ways if clinic.modules.get(one) in (pieces.OUTPATIENT, pieces.LABORATORY))]
    walks = [
        found[other].time
        for room in staffed[:2]
        if (found := routes(position, clinic, Person(Role.DOCTOR, room)))
        for other in staffed
        if other != room and other in found
    ]
    (empty := copy(clinic)).cars = ()
    places = free_places(position, empty)
    further = sum(any(room in one for room in rooms) for one in buildings(plot, clinic)[1:])
    gathering = options["statues"] == "on" and not clinic.kept(STATUE)
    return Survey(
        beds=tuple(
            sorted((beds[one] for one in rooms * BEDS_IN_A_ROOM if one in beds), key=lambda bed: bed.time - bed.extra)
        ),
        shut_beds=BEDS_IN_A_ROOM * sum(room not in beds for room in rooms),
        theatre=next((bed for room, bed in beds.items() if room not in rooms), None),
        outpatient=pieces.OUTPATIENT in reached,
        laboratory=pieces.LABORATORY in reached,
        triage=triage_works(clinic),
        wards=reached.count(pieces.TREATMENT),
        spread=sum(walks) / len(walks) if walks else 1,
        doors=len(clinic.entrances) + len(clinic.helipads),
        upkeep=(len(clinic.modules) + len(clinic.gardens)) * box.business.upkeep.value,
        spots=sum(lot_size(position, clinic, one) if one in clinic.lots else 1 for one in places),
        lit_spots=len(lit_streets(position, clinic).intersection(places)),
        points=sum(box.score.rooms.value[floor_of(room)] for room in rooms) + further * box.score.building.value,
        room_sites=len(room_sites(plot, clinic)),
        spare_site=bool(spare_sites(plot, clinic)),
        gardens_to_a_park=gardens_to_a_park(plot, clinic, ways.keys() - {OUTSIDE}) if gathering else 0,
        statue_extra=_statue_rooms(position, clinic, rooms) if gathering else 0,
        taxi_ranks=sum(
            street in places or clinic.vehicles.get(street) == TAXI for street in taxi_ranks(position, clinic)
        ),
    )


class Surveyor:
    """One search meets the same buildings many times."""

    def __init__(self) -> None:
        self._known: dict[object, Survey] = {}

    def __call__(self, position: Position, clinic: Clinic) -> Survey:
        key = (
            frozenset(clinic.modules.items()),
            frozenset(clinic.gardens),
            frozenset(clinic.entrances),
            (clinic.helipads, clinic.conveyors, clinic.lots, clinic.upgrades, clinic.kept(LAMP), *clinic.vehicles),
        )
        if key not in self._known:
            self._known[key] = survey(position, clinic)
        return self._known[key]
