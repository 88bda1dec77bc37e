"""The Move step, by hand or as suggested."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine import Event, IllegalMove
from engine.wording import listed
from games.clinic.hooks import in_play
from games.clinic.moves import Accept, Move, Stop, Treat, Walk
from games.clinic.pieces import OUTSIDE, Person, Role
from games.clinic.rules import business, care
from games.clinic.rules.routes import routes
from games.clinic.rules.stops import Crowd
from games.clinic.rules.suggest import suggest
from games.clinic.state import Clinic, Position, State, Task

WALKS = "walks"
_RULES = {
    Role.PATIENT: "A patient stops in a functional room of its service or in outpatient services",
    Role.DOCTOR: "A doctor stops in a hub, a room for patients or the laboratory",
    Role.NURSE: "A nurse stops in a hub, a treatment room or the operating room",
    Role.ORDERLY: "An orderly stops in a supply room",
}


def walkers(clinic: Clinic) -> dict[str, int]:
    """Each different person who has not yet walked, by name, with their place in `clinic.people`."""
    return {str(person): n for n, person in enumerate(clinic.people) if not person.settled}


def moves(position: Position, clinic: Clinic) -> list[Move]:
    crowd = Crowd(position, clinic)
    walks = [Walk(name, place) for name, n in walkers(clinic).items() for place in crowd.destinations(n)]
    return [Accept(), Accept(WALKS), *walks, Stop()] if walks else [Stop()]


def go(state: Position, seat: int, person: Person, place: str) -> list[Event]:
    clinic = state.clinics[seat]
    route = routes(state, clinic, person)[place]
    clinic.change(person, at=place, settled=True)
    if place == person.at:
        return []
    clinic.walked, clinic.news = clinic.walked + route.time, (*clinic.news, place)
    return [Event(f"{person.label.capitalize()}: {' → '.join(route.places)} ({route.time} time)", seat)]


def walk(state: State, seat: int, move: Walk) -> list[Event]:
    clinic = state.clinics[seat]
    if (n := walkers(clinic).get(move.person)) is None:
        raise IllegalMove(
            f"Each person walks once, and you have no {move.person} left to. Still to walk: {listed(walkers(clinic))}."
        )
    person = clinic.people[n]
    if move.to not in (places := Crowd(state, clinic).destinations(n)):
        raise IllegalMove(
            f"{_RULES[person.role]}, that can be reached and has room. "
            f"This one can end at: {listed(places, 'or') or 'nowhere'}."
        )
    return go(state, seat, person, move.to) or [Event(f"{person.label.capitalize()} stays {person.whereabouts}", seat)]


def staying_put(position: Position, clinic: Clinic) -> dict[int, str]:
    """Where everyone ends if nobody else is sent anywhere: new staff still come in, and a full room still clears."""
    crowd = Crowd(position, clinic)
    return {n: place for role in Role for n, place in (crowd.settle(role, {}) or {}).items()}


def settled_at(clinic: Clinic, ends: Mapping[int, str]) -> tuple[Person, ...]:
    return tuple(sorted(replace(person, at=ends[n], settled=True) for n, person in enumerate(clinic.people)))


def _end_walking(state: State, seat: int, ends: Mapping[int, str]) -> list[Event]:
    clinic, events = state.clinics[seat], []
    for person, place in [(person, ends[n]) for n, person in enumerate(clinic.people) if not person.settled]:
        events += go(state, seat, person, place)
        if place == OUTSIDE and person.role is not Role.PATIENT:
            events.append(Event(f"{person.label.capitalize()} has no place, and waits outside", seat))
    clinic.task = Task.CARE
    return events + [event for one in in_play(state) for event in one.after_walking(state, seat)]


def accept(state: State, seat: int, move: Accept) -> list[Event]:
    clinic = state.clinics[seat]
    if move.part not in ("", WALKS) or (move.part and clinic.task is not Task.MOVE):
        raise IllegalMove("Everyone has walked. Use “accept” for the suggested treatments.")
    best, people = suggest(state, clinic), clinic.people
    cures = [Treat(str(replace(people[cure.patient], at=cure.room)), people[cure.doctor].code) for cure in best.cures]
    events = _end_walking(state, seat, best.ends) if clinic.task is Task.MOVE else []
    if move.part or clinic.asks:
        return events
    events += [event for cure in cures for event in care.treat(state, seat, cure)]
    return events + business.open_books(state, seat)


def stop(state: State, seat: int, move: Stop) -> list[Event]:
    clinic = state.clinics[seat]
    if clinic.task is Task.MOVE:
        return _end_walking(state, seat, staying_put(state, clinic))
    return business.open_books(state, seat)
