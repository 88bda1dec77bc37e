"""Bus and Taxi: passengers who are not ill until a doctor says so."""

from collections.abc import Mapping
from copy import copy
from functools import partial

from engine import Event, Option
from games.clinic.box import Box
from games.clinic.hooks import Expansion, Offer, Question
from games.clinic.pieces import LEVELS, OUTSIDE, TREATMENT, Person, Role
from games.clinic.plot import place_words
from games.clinic.rules import parking
from games.clinic.rules.rooms import functional_rooms, room_services
from games.clinic.rules.routes import routes
from games.clinic.rules.stops import Crowd
from games.clinic.state import Clinic, Position, State, Task

BUS, TAXI, PASSENGERS = "bus", "taxi", "passengers"
ABOARD = {BUS: 2, TAXI: 1}
_SEE, _DIAGNOSE, _UNCLAIMED = "see", "diagnose", "cures before"
_BUS_LENGTH = 3


def eligible_streets(position: Position, clinic: Clinic, kind: str) -> list[str]:
    """A street that borders a module is not unoccupied. One is adjacent to an entrance if they share a corner."""
    plot, free = position.plot, parking.ranked_places(position, clinic)
    if kind == BUS:
        runs = [side[start : start + _BUS_LENGTH] for side in plot.rim for start in range(len(side) - _BUS_LENGTH + 1)]
        near = {street for run in runs if set(run) <= set(free) for street in run}
    else:
        doors = {plot.street_at[entrance] for entrance in clinic.entrances}
        near = {street for streets in plot.corners.values() if doors.intersection(streets) for street in streets}
    return [street for street in free if street in near and any(street in side for side in plot.rim)]


def _host(position: Position, seat: int, kind: str, street: str) -> list[Event]:
    clinic = position.clinics[seat]
    clinic.vehicles, clinic.news = clinic.vehicles | {street: kind}, (*clinic.news, street)
    clinic.count(PASSENGERS, ABOARD[kind])
    clinic.count(f"{kind} hosted", 1)
    position.supply[kind] -= 1
    return [Event(f"hosts a {kind} {place_words(street)}", seat, rule=kind)]


def _see(position: Position, seat: int, room: str, doctor: Person, time: int) -> list[Event]:
    """The doctor's walk goes on from this room."""
    clinic = position.clinics[seat]
    clinic.change(doctor, at=room, barred=tuple(sorted({*doctor.barred, room})))
    clinic.walked, clinic.asks = clinic.walked + time, (f"{_DIAGNOSE} {room}", *clinic.asks)
    return [Event(f"The {doctor.label} gave a passenger an opinion at {room} ({time} time)", seat, rule="opinion")]


def _unseen(position: Position, seat: int, time: int) -> list[Event]:
    clinic, cost = position.clinics[seat], position.box.extension.unseen_cost.value
    clinic.count(PASSENGERS, -1)
    clinic.gain_popularity(-cost)
    clinic.walked, clinic.to_leave, clinic.carless = clinic.walked + time, clinic.to_leave + 1, clinic.carless + 1
    return [Event(f"A passenger left unseen: −{cost} popularity ({time} time)", seat, rule="unseen")]


def _diagnose(clinic: Clinic, seat: int, patient: Person, time: int) -> list[Event]:
    clinic.count(PASSENGERS, -1)
    clinic.take_in(patient, carless=1)
    clinic.walked += time
    return [Event(f"The passenger is now a {patient.label} {patient.whereabouts} ({time} time)", seat)]


def _depart(clinic: Clinic, seat: int, street: str) -> list[Event]:
    kind = clinic.vehicles[street]
    clinic.vehicles = {other: one for other, one in clinic.vehicles.items() if other != street}
    clinic.to_leave, clinic.carless = clinic.to_leave - ABOARD[kind], clinic.carless - ABOARD[kind]
    clinic.count(_UNCLAIMED, ABOARD[BUS] * (kind == BUS))
    return [Event(f"The {kind} {place_words(street)} left", seat, rule=f"{kind} left")]


def _opinions(position: Position, seat: int) -> Question:
    clinic = position.clinics[seat]
    arrivals = routes(position, clinic, Person(Role.PATIENT))
    rooms = [room for room, piece in clinic.modules.items() if piece == TREATMENT and room in arrivals]
    ways = sorted(
        (arrivals[room].time + route.time + 1, room, doctor)
        for doctor in set(clinic.everyone(Role.DOCTOR))
        for room in rooms
        if (route := routes(position, clinic, doctor).get(room))
    )
    offers = {
        (notation := f"see {room} {doctor}"): Offer(
            notation,
            f"At {room}, by the {doctor.label} {doctor.whereabouts}",
            partial(_see, position, seat, room, doctor, time),
            f"{time} time. That doctor cannot treat in {room} this round",
            room,
        )
        for time, room, doctor in ways
    }
    nearest, cost = min((arrivals[room].time for room in rooms), default=0), position.box.extension.unseen_cost.value
    unseen = Offer(
        "see nobody",
        "Leave it unseen",
        partial(_unseen, position, seat, nearest),
        f"−{cost} popularity, and {nearest} time",
    )
    return Question(
        "Have a passenger seen",
        "A doctor gives an opinion in passing, at a treatment room.",
        [*offers.values(), unseen],
    )


def _diagnoses(position: Position, seat: int, seen_at: str) -> Question:
    clinic = position.clinics[seat]
    ways, services = routes(position, clinic, Person(Role.PATIENT, seen_at)), room_services(position, clinic)

    def has_room(room: str) -> bool:
        (fuller := copy(clinic)).swap(None, Person(Role.PATIENT, room, service=services[room], settled=True))
        return Crowd(position, fuller).settle(Role.PATIENT, {}) is not None

    rooms = sorted(
        (one for one in functional_rooms(position, clinic) if one in ways and has_room(one)),
        key=lambda one: ways[one].time,
    )
    ends = [(room, services[room]) for room in rooms] or [(OUTSIDE, service) for service in position.services]
    doctors = clinic.everyone(Role.DOCTOR)
    offers = [
        (
            not any(one.level == level and room not in one.barred for one in doctors),
            Offer(
                f"diagnose {LEVELS[level]} {patient.place}",
                f"{LEVELS[level].title()}, {patient.whereabouts}",
                partial(_diagnose, clinic, seat, patient, ways[room].time),
                f"Fee ${position.box.business.fees.value[level]}; {ways[room].time} time",
            ),
        )
        for room, service in ends
        for level in range(len(LEVELS))
        if (patient := Person(Role.PATIENT, room, level, service, settled=True))
    ]
    return Question(
        "Choose the passenger's colour and room",
        "It goes to a functional treatment room, or with none free to pre-admissions.",
        [offer for _, offer in sorted(offers, key=lambda pair: pair[0])],
    )


class BusAndTaxi(Expansion):
    option = Option(
        "bus-taxi", "Bus and Taxi", "Passengers become patients of any colour, once a doctor has seen them."
    )
    rules = (BUS, TAXI, "opinion", "unseen", "bus left", "taxi left")

    def about(self, box: Box) -> str:
        return (
            "Before each round you may host a bus, on the rim among three free streets in a line, and a taxi, on "
            "a free rim street that shares a corner with an entrance. A bus brings two passengers and a taxi one. In "
            "Move each walks to a treatment room. A doctor who will not treat there gives an opinion in passing, "
            "for 1 time, and the passenger takes any colour and goes to any treatment room. One left unseen costs "
            f"{box.extension.unseen_cost.value} popularity. A taxi may leave in place of a car, and a bus for two "
            "cures."
        )

    def set_up(self, state: State) -> None:
        state.supply[BUS] = state.box.extension.buses_each.value * state.seats
        # The goal asks for one more taxi than the solo depot has.
        state.supply[TAXI] = state.box.extension.taxis_each.value * state.seats + (state.options["goal"] == "vehicles")

    def round_begins(self, state: State) -> None:
        """All are asked at once. When the depot is short, only the last in turn order are."""
        for kind in (BUS, TAXI):
            able = [seat for seat in reversed(state.order) if eligible_streets(state, state.clinics[seat], kind)]
            for seat in able[: state.supply[kind]]:
                state.clinics[seat].asks += (kind,)

    def before_walking(self, state: State, seat: int) -> list[Event]:
        clinic = state.clinics[seat]
        clinic.asks += (_SEE,) * clinic.tally(PASSENGERS)
        clinic.count(_UNCLAIMED, clinic.cured - clinic.tally(_UNCLAIMED))
        return []

    def question(self, position: Position, seat: int, ask: str) -> Question | None:
        if ask in ABOARD:
            streets = eligible_streets(position, position.clinics[seat], ask)
            offers = [
                Offer(
                    f"{ask} {one}",
                    f"{ask.title()} {place_words(one)}",
                    partial(_host, position, seat, ask, one),
                    place=one,
                )
                for one in streets
            ]
            rule = (
                f"It is free, and brings {ABOARD[ask]} for a doctor to see in Move. Each one unseen costs popularity."
            )
            return Question(f"Host a {ask}", rule, [*offers[:1], Offer(f"{ask} none", f"No {ask}", list), *offers[1:]])
        if ask.startswith(_DIAGNOSE):
            return _diagnoses(position, seat, ask.split()[1])
        return _opinions(position, seat) if ask == _SEE else None

    def extras(self, position: Position, seat: int) -> list[Question]:
        clinic = position.clinics[seat]
        spare = {TAXI: clinic.to_leave, BUS: min(clinic.to_leave, clinic.cured - clinic.tally(_UNCLAIMED))}
        offers = [
            Offer(
                f"depart {street}",
                f"The {kind} {place_words(street)}",
                partial(_depart, clinic, seat, street),
                place=street,
            )
            for street, kind in clinic.vehicles.items()
            if clinic.task is Task.BUSINESS and kind in ABOARD and spare[kind] >= ABOARD[kind]
        ]
        return [
            Question("Let a bus or taxi leave", "A taxi leaves in place of one car, and a bus for two cures.", offers)
        ]

    def notes(self, position: Position, clinic: Clinic) -> list[str]:
        return [f"Passengers to be seen: {clinic.tally(PASSENGERS)}"]

    def pieces(self, position: Position, clinic: Clinic) -> Mapping[str, int]:
        return {kind: clinic.tally(f"{kind} hosted") for kind in ABOARD}
