"""The Move step, walk by walk or as suggested."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine import Event, IllegalMove
from engine.wording import listed
from games.clinic.hooks import in_play
from games.clinic.moves import Accept, Move, Stop, Treat, Walk
from games.clinic.pieces import OUTSIDE, Person, Role, by_name
from games.clinic.rules import business, care
from games.clinic.rules.routes import routes
from games.clinic.rules.stops import Crowd
from games.clinic.rules.suggest import Cure, suggest
from games.clinic.state import Clinic, Position, State, Task, Trip

WALKS = "walks"
_WHERE_EACH_STOPS = {
    Role.PATIENT: "A patient stops in a working room of its service or in outpatient services",
    Role.DOCTOR: "A doctor stops in a hub, a room for patients or the laboratory",
    Role.NURSE: "A nurse stops in a hub, a treatment room or the operating room",
    Role.ORDERLY: "An orderly stops in a supply room",
}


def walkers(clinic: Clinic) -> dict[str, int]:
    """Return the name of each different person who has not yet walked, with their index in `clinic.people`."""
    indexes = {person: index for index, person in enumerate(clinic.people) if not person.settled}
    return {name: indexes[person] for name, person in by_name(indexes).items()}


def moves(position: Position, clinic: Clinic) -> list[Move]:
    crowd = Crowd(position, clinic)
    walks = []
    for name, index in walkers(clinic).items():
        walks += [Walk(name, place) for place in crowd.destinations(index)]
    if not walks:
        return [Stop()]
    return [Accept(), Accept(WALKS), *walks, Stop()]


def go(position: Position, seat: int, person: Person, place: str) -> list[Event]:
    """Settle a person at a place, by the quickest route. Staying put costs nothing and is not reported."""
    clinic = position.clinics[seat]
    route = routes(position, clinic, person)[place]
    clinic.change(person, at=place, settled=True)
    if place == person.at:
        return []
    clinic.walked += route.time
    clinic.trips += (Trip(person, route.places, route.time),)
    return [Event(f"{person.label.capitalize()}: {' → '.join(route.places)} ({route.time} time)", seat, gist="")]


def walk(state: State, seat: int, move: Walk) -> list[Event]:
    clinic = state.clinics[seat]
    yet_to_walk = walkers(clinic)
    if move.person not in yet_to_walk:
        raise IllegalMove(
            f"Each person walks once, and you have no {move.person} left to. Still to walk: {listed(yet_to_walk)}."
        )
    index = yet_to_walk[move.person]
    person = clinic.people[index]
    places = Crowd(state, clinic).destinations(index)
    if move.to not in places:
        instead = listed(places, "or") if places else "nowhere"
        raise IllegalMove(
            f"{_WHERE_EACH_STOPS[person.role]}, that can be reached and has room. This one can end at: {instead}."
        )
    events = go(state, seat, person, move.to)
    if move.to == person.at:
        events.append(Event(f"{person.label.capitalize()} stays {person.whereabouts}", seat, gist=""))
    return events


def staying_put(position: Position, clinic: Clinic) -> dict[int, str]:
    """Return where everyone ends if nobody else is sent anywhere. New staff still come in, and a full room clears."""
    crowd = Crowd(position, clinic)
    ends: dict[int, str] = {}
    for role in Role:
        if places := crowd.settle(role, {}):
            ends |= places
    return ends


def settled_at(clinic: Clinic, ends: Mapping[int, str]) -> tuple[Person, ...]:
    """Return the clinic's people as they would be after walking to these places."""
    people = [replace(person, at=ends[index], settled=True) for index, person in enumerate(clinic.people)]
    return tuple(sorted(people))


def _end_walking(state: State, seat: int, ends: Mapping[int, str]) -> list[Event]:
    """Send everyone who has not yet walked to their place, and go on to Care."""
    clinic = state.clinics[seat]
    walks = [(person, ends[index]) for index, person in enumerate(clinic.people) if not person.settled]
    events = []
    for person, place in walks:
        events += go(state, seat, person, place)
        if place == OUTSIDE and person.role is not Role.PATIENT:
            events.append(Event(f"{person.label.capitalize()} has no place, and waits outside", seat))
    clinic.task = Task.CARE
    for expansion in in_play(state):
        events += expansion.after_walking(state, seat)
    return events


def _as_move(clinic: Clinic, cure: Cure) -> Treat:
    patient = replace(clinic.people[cure.patient], at=cure.room)
    return Treat(str(patient), clinic.people[cure.doctor].code)


def accept(state: State, seat: int, move: Accept) -> list[Event]:
    """Play the suggestion. It stops after the walks if the player says so, or if an expansion has a question."""
    clinic = state.clinics[seat]
    still_walking = clinic.task is Task.MOVE
    walks_only = move.part == WALKS
    if move.part and not (walks_only and still_walking):
        raise IllegalMove("Everyone has walked. Use “accept” for the suggested treatments.")
    suggestion = suggest(state, clinic)
    # The cures are named first, because walking changes everyone's index.
    treatments = [_as_move(clinic, cure) for cure in suggestion.cures]
    events = []
    if still_walking:
        events += _end_walking(state, seat, suggestion.ends)
    if walks_only or clinic.asks:
        return events
    for treatment in treatments:
        events += care.treat(state, seat, treatment)
    business.begin(state, seat)
    return events


def stop(state: State, seat: int, move: Stop) -> list[Event]:
    """End the walking with everyone else staying put, or end the treating."""
    clinic = state.clinics[seat]
    if clinic.task is Task.MOVE:
        return _end_walking(state, seat, staying_put(state, clinic))
    business.begin(state, seat)
    return []
