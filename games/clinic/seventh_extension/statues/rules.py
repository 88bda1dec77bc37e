"""The rules of Statues."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from engine import Event, Option
from games.clinic.box import Box
from games.clinic.hooks import Expansion, Lines, lesson_in
from games.clinic.offers import Offer, Question
from games.clinic.pieces import GARDEN, LEVELS, OUTSIDE, Person, Role
from games.clinic.rules.rooms import room_services
from games.clinic.rules.routes import routes
from games.clinic.rules.walking import go
from games.clinic.seventh_extension.statues.advice import StatueAdvisor
from games.clinic.seventh_extension.statues.state import Statue, StatueNumbers, park_gardens, statue_of
from games.clinic.state import Clinic, Position, Task

_GARDEN_HOLDS = 4
_ASK_SERVICE = "statue"
"""The patient's level follows this word."""


class _Pilgrim(NamedTuple):
    patient: Person
    time: int


def _pilgrims(position: Position, clinic: Clinic, garden: str) -> list[_Pilgrim]:
    """Return the nearest patient of each colour. There are fewer than four if they cannot gather on this garden."""
    able = []
    for patient in clinic.everyone(Role.PATIENT):
        if patient.settled and patient.at != garden:
            continue
        if route := routes(position, clinic, patient).get(garden):
            able.append(_Pilgrim(patient, route.time))
    # The furthest come first, so that each is replaced by a nearer one of its colour.
    able.sort(key=lambda pilgrim: (pilgrim.time, pilgrim.patient.at != garden, pilgrim.patient), reverse=True)
    nearest = list({pilgrim.patient.level: pilgrim for pilgrim in able}.values())

    already_there = sum(pilgrim.patient.at == garden for pilgrim in nearest)
    has_bystanders = already_there != len(clinic.everyone(Role.PATIENT, garden))
    has_way_back = OUTSIDE in routes(position, clinic, Person(Role.PATIENT, garden))
    if has_bystanders or not has_way_back:
        return []
    return nearest


def _raise_statue(position: Position, seat: int, garden: str) -> list[Event]:
    clinic = position.clinics[seat]
    events = []
    for pilgrim in _pilgrims(position, clinic, garden):
        events += go(position, seat, pilgrim.patient, garden)
    clinic.gardens = tuple(other for other in clinic.gardens if other != garden)
    position.supply[GARDEN] += 1
    clinic.reserved += (garden,)
    clinic.update(Statue, at=garden)
    clinic.asks += tuple(f"{_ASK_SERVICE} {level}" for level in range(len(LEVELS)))
    return [*events, Event(f"raised the statue at {garden}", seat, rule="raised")]


def _send_back(clinic: Clinic, seat: int, patient: Person, service: str) -> list[Event]:
    clinic.change(patient, service=service, settled=False)
    return [Event(f"sends the {patient.label} back to {service}", seat, rule="sent back")]


class Statues(Expansion):
    option = Option("statues", "Statues", "Raise a statue in a park. Nobody wins without one.")
    numbers_type = StatueNumbers
    state_type = Statue
    advisor = StatueAdvisor()
    lesson = lesson_in(__package__)
    rules = ("raised", "sent back")

    def about(self, box: Box) -> str:
        numbers = box.numbers_of(StatueNumbers)
        return (
            f"Patients may walk on gardens, {_GARDEN_HOLDS} to each, but are not treated there. Three gardens in a "
            "row, even diagonally, are a park. During Move, with all four colours on one garden of a park, you may "
            "replace it with the statue. The four then walk back, each to a service of your choice. The statue adds "
            f"${numbers.statue_fee.value} to each fee beside it and has no upkeep, but popularity then costs "
            f"${numbers.statue_surcharge.value} more. You cannot win without it."
        )

    def extras(self, position: Position, seat: int) -> list[Question]:
        clinic = position.clinics[seat]
        if clinic.task is not Task.MOVE or statue_of(clinic):
            return []
        offers = []
        for garden in park_gardens(clinic.gardens):
            pilgrims = _pilgrims(position, clinic, garden)
            if len(pilgrims) == len(LEVELS):
                detail = f"The four colours gather there, in {sum(pilgrim.time for pilgrim in pilgrims)} time"
                play = partial(_raise_statue, position, seat, garden)
                offers.append(Offer(f"statue {garden}", f"At {garden}", play, detail, garden))
        rule = (
            "It takes all four colours on one garden of a park. "
            "The nearest of each colour goes, so to send another, walk it there first."
        )
        return [Question("Raise the statue", rule, offers)]

    def question(self, position: Position, seat: int, ask: str) -> Question | None:
        word, _, level = ask.partition(" ")
        if word != _ASK_SERVICE:
            return None
        clinic = position.clinics[seat]
        gathered = clinic.everyone(Role.PATIENT, statue_of(clinic))
        patient = next(patient for patient in gathered if patient.level == int(level))
        served = room_services(position, clinic).values()
        services = sorted(position.services, key=lambda service: (service not in served, service != patient.service))
        offers = [
            Offer(
                f"service {service}",
                service.title(),
                partial(_send_back, clinic, seat, patient, service),
                "" if service in served else f"You have no {service} room",
            )
            for service in services
        ]
        rule = "Those who raised the statue may go to any service."
        return Question(f"Choose a service for the {patient.label}", rule, offers)

    def open_to(self, clinic: Clinic, person: Person) -> list[str]:
        if person.role is not Role.PATIENT:
            return []
        if statue := statue_of(clinic):
            return [*clinic.gardens, statue]
        return list(clinic.gardens)

    def limits(self, clinic: Clinic) -> Mapping[tuple[str, Role], int]:
        return {(garden, Role.PATIENT): _GARDEN_HOLDS for garden in clinic.gardens}

    def may_stop(self, clinic: Clinic, person: Person, place: str) -> bool:
        """Those who raised the statue must return to the clinic, and so do not stop on another garden."""
        return person.at != statue_of(clinic) or place not in clinic.gardens

    def room_fee(self, position: Position, clinic: Clinic, room: str) -> int:
        if statue_of(clinic) in position.plot.adjacent[room]:
            return position.box.numbers_of(StatueNumbers).statue_fee.value
        return 0

    def popularity_surcharge(self, position: Position, clinic: Clinic) -> int:
        if statue_of(clinic):
            return position.box.numbers_of(StatueNumbers).statue_surcharge.value
        return 0

    def final_score(self, position: Position, clinic: Clinic) -> Lines:
        return [("Statue raised" if statue_of(clinic) else "No statue, so no win", 0)]

    def may_win(self, clinic: Clinic) -> bool:
        return bool(statue_of(clinic))

    def notes(self, position: Position, clinic: Clinic) -> list[str]:
        if statue := statue_of(clinic):
            return [f"{statue}: the statue"]
        park = " ".join(park_gardens(clinic.gardens)) or "none yet"
        return [f"No statue yet. Park: {park}"]

    def from_version_1(self, places: dict[str, list[str]], counts: dict[str, int]) -> Mapping[str, object]:
        return {"at": places.pop("statue", [""])[0]}
