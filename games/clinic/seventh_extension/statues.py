"""Statues: four colours of patient meet in a park, and raise the designer's statue."""

from collections.abc import Mapping
from functools import partial

from engine import Event, Option
from games.clinic.box import Box
from games.clinic.hooks import Expansion, Offer, Question
from games.clinic.pieces import GARDEN, LEVELS, OUTSIDE, Person, Role
from games.clinic.plot import coordinates
from games.clinic.rules.rooms import room_services
from games.clinic.rules.routes import routes
from games.clinic.rules.walking import go
from games.clinic.state import Clinic, Position, Task

STATUE = "statue"
GARDEN_HOLDS = 4


def park_gardens(gardens: tuple[str, ...]) -> list[str]:
    """Those that are one of three in a row: across, down or diagonally."""
    spots = {coordinates(garden)[:2]: garden for garden in gardens}
    lines = (
        [(x + n * across, y + n * down) for n in range(3)]
        for x, y in spots
        for across, down in ((1, 0), (0, 1), (1, 1), (1, -1))
    )
    return sorted({spots[spot] for line in lines if all(spot in spots for spot in line) for spot in line})


def _pilgrims(position: Position, clinic: Clinic, garden: str) -> list[tuple[int, Person]]:
    """The nearest patient of each colour, with the time to get there. Fewer than four if it cannot be done."""
    able = sorted(
        (route.time, patient.at != garden, patient)
        for patient in clinic.everyone(Role.PATIENT)
        if (patient.at == garden or not patient.settled) and (route := routes(position, clinic, patient).get(garden))
    )
    nearest = {patient.level: (time, patient) for time, _, patient in reversed(able)}
    already = sum(patient.at == garden for _, patient in nearest.values())
    way_back = OUTSIDE in routes(position, clinic, Person(Role.PATIENT, garden))
    return list(nearest.values()) if way_back and already == len(clinic.everyone(Role.PATIENT, garden)) else []


def _raise(position: Position, seat: int, garden: str) -> list[Event]:
    clinic = position.clinics[seat]
    events = [
        event for _, patient in _pilgrims(position, clinic, garden) for event in go(position, seat, patient, garden)
    ]
    clinic.gardens, clinic.reserved = tuple(one for one in clinic.gardens if one != garden), (*clinic.reserved, garden)
    position.supply[GARDEN] += 1
    clinic.keep(STATUE, garden)
    clinic.asks += tuple(f"{STATUE} {level}" for level in range(len(LEVELS)))
    return [*events, Event(f"raised the statue at {garden}", seat, rule="raised")]


def _convert(clinic: Clinic, seat: int, patient: Person, service: str) -> list[Event]:
    clinic.change(patient, service=service, settled=False)
    return [Event(f"sends the {patient.label} back to {service}", seat, rule="sent back")]


class Statues(Expansion):
    option = Option("statues", "Statues", "Raise a statue in a park. Nobody wins without one.")
    rules = ("raised", "sent back")

    def about(self, box: Box) -> str:
        return (
            f"Patients may walk on gardens, {GARDEN_HOLDS} to each, but are not treated there. Three gardens in a row, "
            "even diagonally, are a park. During Move, with all four colours on one garden of a park, you may "
            "replace it with the statue. The four then walk back, each to a service of your choice. The statue adds "
            f"${box.extension.statue_fee.value} to each fee beside it and has no upkeep, but popularity then costs "
            f"${box.extension.statue_surcharge.value} more. You cannot win without it."
        )

    def extras(self, position: Position, seat: int) -> list[Question]:
        clinic, offers = position.clinics[seat], []
        for garden in park_gardens(clinic.gardens) if clinic.task is Task.MOVE and not clinic.kept(STATUE) else ():
            if len(pilgrims := _pilgrims(position, clinic, garden)) == len(LEVELS):
                detail = f"The four colours gather there, in {sum(time for time, _ in pilgrims)} time"
                offers.append(
                    Offer(f"statue {garden}", f"At {garden}", partial(_raise, position, seat, garden), detail, garden)
                )
        return [Question("Raise the statue", "It takes all four colours on one garden of a park.", offers)]

    def question(self, position: Position, seat: int, ask: str) -> Question | None:
        if not ask.startswith(STATUE):
            return None
        clinic = position.clinics[seat]
        patient = next(
            one for one in clinic.everyone(Role.PATIENT, clinic.kept(STATUE)[0]) if one.level == int(ask[-1])
        )
        served = room_services(position, clinic).values()
        offers = [
            Offer(
                f"service {service}",
                service.title(),
                partial(_convert, clinic, seat, patient, service),
                "" if service in served else "No room of yours: it will wait outside",
            )
            for service in sorted(
                position.services, key=lambda service: (service not in served, service != patient.service)
            )
        ]
        return Question(
            f"Choose a service for the {patient.label}", "Those who raised the statue may go to any service.", offers
        )

    def open_to(self, clinic: Clinic, person: Person) -> list[str]:
        return [*clinic.gardens, *clinic.kept(STATUE)] if person.role is Role.PATIENT else []

    def limits(self, clinic: Clinic) -> Mapping[tuple[str, Role], int]:
        return {(garden, Role.PATIENT): GARDEN_HOLDS for garden in clinic.gardens}

    def room_fee(self, position: Position, clinic: Clinic, room: str) -> int:
        return position.box.extension.statue_fee.value * any(
            one in position.plot.adjacent[room] for one in clinic.kept(STATUE)
        )

    def popularity_surcharge(self, position: Position, clinic: Clinic) -> int:
        return position.box.extension.statue_surcharge.value * len(clinic.kept(STATUE))

    def final_score(self, position: Position, clinic: Clinic) -> list[tuple[str, int]]:
        return [("Statue raised" if clinic.kept(STATUE) else "No statue, so no win", 0)]

    def may_win(self, clinic: Clinic) -> bool:
        return bool(clinic.kept(STATUE))

    def notes(self, position: Position, clinic: Clinic) -> list[str]:
        park = " ".join(park_gardens(clinic.gardens)) or "none yet"
        return [f"{place}: the statue" for place in clinic.kept(STATUE)] or [f"No statue yet. Park: {park}"]
