"""What a clinic's buildings are good for, whoever is in them."""

from copy import copy

from games.clinic import pieces
from games.clinic.pieces import OUTSIDE, WHITE, Person, Role
from games.clinic.players.consulting import advisors
from games.clinic.players.estimates import Bed, Places, Survey
from games.clinic.players.ground import room_sites, spare_sites
from games.clinic.plot import floor_of
from games.clinic.rules.care import fee
from games.clinic.rules.parking import free_places, room_at
from games.clinic.rules.rooms import buildings, room_services, triage_works
from games.clinic.rules.routes import routes
from games.clinic.state import Clinic, Position

BEDS_IN_A_ROOM = 2
_ROOMS_TO_MEASURE_FROM = 2


def survey(position: Position, clinic: Clinic) -> tuple[Survey, Places]:
    plot, business = position.plot, position.box.business
    ways_in = routes(position, clinic, Person(Role.PATIENT))
    services = room_services(position, clinic)
    rooms = [room for room in services if clinic.modules[room] == pieces.TREATMENT]
    shut_rooms = [room for room in rooms if room not in ways_in]
    open_rooms = [room for room in services if room in ways_in]

    beds = []
    theatre = None
    for room in open_rooms:
        extra = fee(position, clinic, room, WHITE) - business.fees.value[WHITE]
        bed = Bed(extra, ways_in[room].time, services[room])
        if room in rooms:
            beds.append(bed)
        else:
            theatre = bed

    reached = [piece for space, piece in clinic.modules.items() if space in ways_in]
    other_posts = [space for space in ways_in if clinic.modules.get(space) in (pieces.OUTPATIENT, pieces.LABORATORY)]
    without_cars = copy(clinic)
    without_cars.cars = ()
    parking = free_places(position, without_cars)
    site = Survey(
        beds=tuple(sorted(beds * BEDS_IN_A_ROOM, key=lambda bed: bed.time - bed.extra)),
        shut_beds=len(shut_rooms) * BEDS_IN_A_ROOM,
        theatre=theatre,
        outpatient=pieces.OUTPATIENT in reached,
        laboratory=pieces.LABORATORY in reached,
        triage=triage_works(clinic),
        wards=reached.count(pieces.TREATMENT),
        spread=_mean_walk(position, clinic, open_rooms + other_posts),
        doors=len(clinic.entrances) + len(clinic.helipads),
        upkeep=(len(clinic.modules) + len(clinic.gardens)) * business.upkeep.value,
        spots=room_at(position, without_cars, parking),
        points=_building_points(position, clinic, rooms),
        room_sites=len(room_sites(plot, clinic)),
        spare_site=bool(spare_sites(plot, clinic)),
    )
    return site, Places(frozenset(ways_in.keys() - {OUTSIDE}), frozenset(parking), frozenset(rooms))


def _mean_walk(position: Position, clinic: Clinic, posts: list[str]) -> float:
    """Return the mean time that a doctor takes from one of these rooms to another, measured from the first few."""
    times = []
    for start in posts[:_ROOMS_TO_MEASURE_FROM]:
        ways = routes(position, clinic, Person(Role.DOCTOR, start))
        times += [ways[end].time for end in posts if end != start and end in ways]
    return sum(times) / len(times) if times else 1


def _building_points(position: Position, clinic: Clinic, rooms: list[str]) -> int:
    """Return the final score for these functional rooms, and for the further buildings that they are in."""
    score = position.box.score
    points = sum(score.rooms.value[floor_of(room)] for room in rooms)
    for building in buildings(position.plot, clinic)[1:]:
        if any(room in building for room in rooms):
            points += score.building.value
    return points


class Surveyor:
    """A cache of surveys for one search, which meets the same buildings many times."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._advisors = advisors(position)
        self._known: dict[tuple[object, ...], tuple[Survey, Places]] = {}

    def __call__(self, clinic: Clinic) -> tuple[Survey, Places]:
        key: tuple[object, ...] = (
            frozenset(clinic.modules.items()),
            frozenset(clinic.gardens),
            frozenset(clinic.entrances),
            (clinic.helipads, clinic.conveyors, clinic.lots, clinic.upgrades, *clinic.vehicles),
            *[advisor.fixtures(clinic) for advisor in self._advisors],
        )
        if key not in self._known:
            self._known[key] = survey(self._position, clinic)
        return self._known[key]
