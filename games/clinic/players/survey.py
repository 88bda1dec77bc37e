"""What a clinic's buildings are good for, whoever is in them."""

from copy import copy

from games.clinic import pieces
from games.clinic.pieces import OUTSIDE, Person, Role
from games.clinic.players.consulting import advisors
from games.clinic.players.estimates import Bed, Places, Survey
from games.clinic.players.ground import room_sites, spare_sites
from games.clinic.plot import floor_of
from games.clinic.rules.care import fee
from games.clinic.rules.parking import free_places, lot_size
from games.clinic.rules.rooms import buildings, room_services, triage_works
from games.clinic.rules.routes import routes
from games.clinic.state import Clinic, Position

BEDS_IN_A_ROOM = 2


def survey(position: Position, clinic: Clinic) -> tuple[Survey, Places]:
    plot, box = position.plot, position.box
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
    site = Survey(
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
        points=sum(box.score.rooms.value[floor_of(room)] for room in rooms) + further * box.score.building.value,
        room_sites=len(room_sites(plot, clinic)),
        spare_site=bool(spare_sites(plot, clinic)),
    )
    return site, Places(frozenset(ways.keys() - {OUTSIDE}), frozenset(places), frozenset(rooms))


class Surveyor:
    """One search meets the same buildings many times."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._advisors = advisors(position)
        self._known: dict[object, tuple[Survey, Places]] = {}

    def __call__(self, clinic: Clinic) -> tuple[Survey, Places]:
        key = (
            frozenset(clinic.modules.items()),
            frozenset(clinic.gardens),
            frozenset(clinic.entrances),
            (clinic.helipads, clinic.conveyors, clinic.lots, clinic.upgrades, *clinic.vehicles),
            *[advisor.fixtures(clinic) for advisor in self._advisors],
        )
        if key not in self._known:
            self._known[key] = survey(self._position, clinic)
        return self._known[key]
