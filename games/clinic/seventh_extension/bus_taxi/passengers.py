"""A passenger's way through the clinic: a doctor's opinion, and then a colour and a room."""

from copy import copy
from functools import partial
from typing import NamedTuple

from engine import Event
from games.clinic.offers import Offer, Question
from games.clinic.pieces import LEVELS, OUTSIDE, TREATMENT, Person, Role
from games.clinic.rules.business import doomed
from games.clinic.rules.care import fee
from games.clinic.rules.rooms import functional_rooms, room_services, spaces_with
from games.clinic.rules.routes import routes
from games.clinic.rules.stops import Crowd
from games.clinic.seventh_extension.bus_taxi.state import Traffic, unseen_cost
from games.clinic.state import Clinic, Position
from games.clinic.wording import with_article

ASK_OPINION = "see"
ASK_DIAGNOSIS = "diagnose"
"""The room where the passenger was seen follows this word."""
_OPINION_TIME = 1


class _Opinion(NamedTuple):
    time: int
    room: str
    doctor: Person


def _one_passenger_fewer(clinic: Clinic) -> None:
    clinic.update(Traffic, passengers=clinic.state_of(Traffic).passengers - 1)


def _give_opinion(clinic: Clinic, seat: int, opinion: _Opinion) -> list[Event]:
    """Bring the doctor to the room, from which its own walk goes on."""
    time, room, doctor = opinion
    clinic.change(doctor, at=room, barred=tuple(sorted({*doctor.barred, room})))
    clinic.walked += time
    clinic.asks = (f"{ASK_DIAGNOSIS} {room}", *clinic.asks)
    return [Event(f"The {doctor.label} gave a passenger an opinion at {room} ({time} time)", seat, rule="opinion")]


def _leave_unseen(clinic: Clinic, seat: int, cost: int, time: int) -> list[Event]:
    _one_passenger_fewer(clinic)
    loss = clinic.lose_popularity(cost)
    clinic.walked += time
    clinic.to_leave += 1
    clinic.carless += 1
    return [Event(f"A passenger left unseen: {loss} ({time} time)", seat, rule="unseen")]


def opinion_question(position: Position, seat: int) -> Question:
    clinic = position.clinics[seat]
    arrivals = routes(position, clinic, Person(Role.PATIENT))
    rooms = [room for room in spaces_with(clinic, TREATMENT) if room in arrivals]
    opinions = []
    for doctor in set(clinic.everyone(Role.DOCTOR)):
        ways = routes(position, clinic, doctor)
        for room in rooms:
            if room in ways:
                opinions.append(_Opinion(arrivals[room].time + ways[room].time + _OPINION_TIME, room, doctor))

    # Doctors who are written alike make one offer.
    offers = {}
    for opinion in sorted(opinions):
        time, room, doctor = opinion
        notation = f"see {room} {doctor}"
        offers[notation] = Offer(
            notation,
            f"At {room}, by the {doctor.label} {doctor.whereabouts}",
            partial(_give_opinion, clinic, seat, opinion),
            f"{time} time. Then cannot treat in {room} this round",
            room,
        )

    cost = unseen_cost(position.box)
    nearest = min((arrivals[room].time for room in rooms), default=0)
    leave = partial(_leave_unseen, clinic, seat, cost, nearest)
    unseen = Offer("see nobody", "Leave it unseen", leave, f"{nearest} time, and {clinic.loss_words(cost)}")
    rule = "A doctor gives an opinion in passing, at a treatment room."
    return Question("Have a passenger seen", rule, [*offers.values(), unseen])


def _diagnose(clinic: Clinic, seat: int, patient: Person, time: int) -> list[Event]:
    _one_passenger_fewer(clinic)
    clinic.take_in(patient, carless=1)
    clinic.walked += time
    return [Event(f"The passenger is now {with_article(patient.label)} {patient.whereabouts} ({time} time)", seat)]


def _with_patient(clinic: Clinic, patient: Person) -> Clinic:
    fuller = copy(clinic)
    fuller.swap(None, patient)
    return fuller


def _has_a_bed(position: Position, clinic: Clinic, room: str, service: str) -> bool:
    fuller = _with_patient(clinic, Person(Role.PATIENT, room, service=service, settled=True))
    return Crowd(position, fuller).can_settle(Role.PATIENT, {})


def _has_a_doctor(clinic: Clinic, patient: Person) -> bool:
    doctors = clinic.everyone(Role.DOCTOR)
    return any(doctor.level == patient.level and patient.at not in doctor.barred for doctor in doctors)


def _fee_words(position: Position, clinic: Clinic, patient: Person) -> str:
    if patient.at != OUTSIDE:
        return f"Fee ${fee(position, clinic, patient.at, patient.level)}"
    if patient in doomed(position, _with_patient(clinic, patient)):
        return "⚠️ Dies, since it is not treated this round"
    return "Not treated this round"


def diagnosis_question(position: Position, seat: int, seen_at: str) -> Question:
    clinic = position.clinics[seat]
    ways = routes(position, clinic, Person(Role.PATIENT, seen_at))
    services = room_services(position, clinic)
    reached = [room for room in functional_rooms(position, clinic) if room in ways]
    reached.sort(key=lambda room: ways[room].time)
    ends = [(room, services[room]) for room in reached if _has_a_bed(position, clinic, room, services[room])]
    if not ends:
        ends = [(OUTSIDE, service) for service in position.services]

    patients = []
    for room, service in ends:
        patients += [Person(Role.PATIENT, room, level, service, settled=True) for level in range(len(LEVELS))]
    patients.sort(key=lambda patient: not _has_a_doctor(clinic, patient))
    offers = [
        Offer(
            f"diagnose {LEVELS[patient.level]} {patient.place}",
            f"{LEVELS[patient.level].title()}, {patient.whereabouts}",
            partial(_diagnose, clinic, seat, patient, ways[patient.at].time),
            f"{_fee_words(position, clinic, patient)}; {ways[patient.at].time} time",
        )
        for patient in patients
    ]
    rule = "It goes to a working treatment room, or with none free to pre-admissions."
    return Question("Choose the passenger's colour and room", rule, offers)
