"""Electric Generator: treatment rooms need power, and a patient who walks through it turns clumsy."""

from collections.abc import Mapping
from copy import copy
from functools import partial

from engine import Event, Option
from games.clinic.box import Box
from games.clinic.hooks import Expansion, Lines, Offer, Question
from games.clinic.pieces import OPERATING, OUTSIDE, PSYCHIATRY, SUPPLY, TREATMENT, Person, Role
from games.clinic.plot import floor_of
from games.clinic.rules.care import lose_patient
from games.clinic.rules.placement import places_for, put
from games.clinic.rules.rooms import functional_rooms, room_services
from games.clinic.rules.routes import routes, routes_over
from games.clinic.rules.setup import FREE
from games.clinic.rules.stops import Crowd
from games.clinic.rules.walking import go
from games.clinic.state import Clinic, Position, State, Task

POWER, CLUMSY, SAVED = "power-supply", "clumsy", "saved"
_NURSES = 2


def _spaces(clinic: Clinic, piece: str) -> list[str]:
    return [space for space, there in clinic.modules.items() if there == piece]


def _starting_places(position: Position, clinic: Clinic) -> list[str]:
    """Beside the treatment room, which makes it work. Then as printed: beside the hub and the supply room."""

    def beside(space: str, piece: str) -> bool:
        return _spaces(clinic, piece)[0] in position.plot.adjacent[space]

    legal = places_for(position.plot, clinic, POWER)
    found = [one for one in legal if beside(one, TREATMENT) or (beside(one, PSYCHIATRY) and beside(one, SUPPLY))]
    return sorted(found, key=lambda one: (not beside(one, TREATMENT), floor_of(one)))


def _install(position: Position, seat: int, space: str) -> list[Event]:
    put(position.clinics[seat], POWER, space)
    position.supply[POWER] -= 1
    return [Event(f"built the first power supply at {space}", seat)]


def _rescuers(position: Position, clinic: Clinic) -> list[Person]:
    """The two nurses nearest the operating room, if that can be cleared for a clumsy patient."""
    if clinic.kept(CLUMSY) or not (theatres := _spaces(clinic, OPERATING)):
        return []
    room, cleared = theatres[0], copy(clinic)
    cleared.keep(CLUMSY, room)
    able = sorted(
        (route.time, nurse.at != room, not nurse.settled, nurse)
        for nurse in clinic.everyone(Role.NURSE)
        if (nurse.at == room or not nurse.settled) and (route := routes(position, clinic, nurse).get(room))
    )
    crowd = Crowd(position, cleared)
    fits = all(crowd.settle(role, {}) is not None for role in (Role.PATIENT, Role.DOCTOR))
    return [nurse for *_, nurse in able[:_NURSES]] if fits and len(able) >= _NURSES else []


def _shock(position: Position, seat: int, patient: Person, time: int) -> list[Event]:
    clinic = position.clinics[seat]
    nurses, words = _rescuers(position, clinic), f"sent the {patient.label} through a power supply ({time} time)"
    clinic.walked += time
    if not nurses:
        return [Event(words, seat, rule="unsaved"), lose_patient(position, seat, patient, "with no rescue at hand")]
    # Its car stays, for the yellow patient that it will become.
    clinic.dismiss(patient, carless=-1)
    clinic.keep(CLUMSY, room := _spaces(clinic, OPERATING)[0])
    events = [event for nurse in nurses for event in go(position, seat, nurse, room)]
    for nurse in [one for one in clinic.everyone(Role.NURSE, room) if one.settled]:
        clinic.change(nurse, worked=True)
    return [Event(f"{words}, and on to the operating room", seat), *events]


def _recover(clinic: Clinic, seat: int, room: str, service: str) -> list[Event]:
    clinic.take_in(Person(Role.PATIENT, room, 1, service, settled=True, worked=True), carless=1)
    return [
        Event(
            f"The saved patient is yellow, and rests {f'in {room}' if room != OUTSIDE else 'in pre-admissions'}", seat
        )
    ]


class Generator(Expansion):
    option = Option("generator", "Electric Generator", "Treatment rooms need power, and patients can turn clumsy.")
    rules = ("saved", "unsaved")
    modules = (POWER,)

    def about(self, box: Box) -> str:
        return (
            "A treatment room is functional only if also adjacent to a power supply. That is a module, priced like a "
            "supply room, and each treatment room allows one more beyond the limit. Patients' routes go round it, "
            "unless you send one through from pre-admissions. That patient turns clumsy, and dies unless two nurses "
            f"save it in the operating room, which holds one a round. A rescue pays ${box.extension.rescue_fee.value}, "
            "and the patient stays on as a yellow one, to be treated from next round."
        )

    def set_up(self, state: State) -> None:
        state.supply[POWER] = state.box.extension.power_supplies.value
        if state.options["goal"] == CLUMSY and OPERATING not in state.supply:
            other = next(piece for piece in ("triage", "laboratory", "outpatient") if piece in state.supply)
            state.supply[OPERATING] = state.supply.pop(other)

    def laid_out(self, state: State, seat: int) -> None:
        state.clinics[seat].asks += (POWER,)

    def question(self, position: Position, seat: int, ask: str) -> Question | None:
        clinic = position.clinics[seat]
        if ask == POWER:
            places = (
                _starting_places(position, clinic)[: None if FREE in clinic.done else 1]
                if position.supply[POWER]
                else []
            )
            offers = [Offer(f"power {one}", one, partial(_install, position, seat, one), place=one) for one in places]
            return Question(
                "Place your power supply",
                "It goes beside the treatment room, or beside both the hub and the supply room.",
                offers,
            )
        if ask != CLUMSY:
            return None
        services, crowd = room_services(position, clinic), Crowd(position, clinic)
        rooms = [
            one
            for one in functional_rooms(position, clinic)
            if len(clinic.everyone(Role.PATIENT, one)) < crowd.capacity(one, Role.PATIENT)
        ]
        offers = [
            Offer(
                f"rest {one}", f"{one}, {services[one]}", partial(_recover, clinic, seat, one, services[one]), place=one
            )
            for one in rooms
        ]
        waits = [
            Offer(f"rest {one}", f"Waiting for {one}", partial(_recover, clinic, seat, OUTSIDE, one))
            for one in position.services
        ]
        return Question(
            "Place the saved patient",
            "It goes to a treatment room, or with none free to pre-admissions.",
            offers or waits,
        )

    def extras(self, position: Position, seat: int) -> list[Question]:
        clinic = position.clinics[seat]
        if clinic.task is not Task.MOVE:
            return []
        ways = routes_over(position, clinic, frozenset(clinic.modules), OUTSIDE)
        if not (times := [ways[one].time for one in _spaces(clinic, POWER) if one in ways]):
            return []
        served = room_services(position, clinic).values()
        patients = [
            one
            for one in dict.fromkeys(clinic.everyone(Role.PATIENT, OUTSIDE))
            if not one.settled and one.service in served
        ]
        fee, saves = position.box.extension.rescue_fee.value, patients and _rescuers(position, clinic)
        detail = (
            f"Two nurses go to save it, for ${fee}"
            if saves
            else "⚠️ It will die: a rescue needs the operating room and two nurses"
        )
        offers = [
            Offer(
                f"shock {one}",
                f"{one.label.capitalize()}, {one.service} · {min(times)} time",
                partial(_shock, position, seat, one, min(times)),
                detail,
            )
            for one in patients
        ]
        return [
            Question(
                "Send a patient through power",
                "Only one from pre-admissions, on the way to a room of its service.",
                offers,
            )
        ]

    def room_needs(self, position: Position, clinic: Clinic, room: str) -> list[str]:
        return (
            [] if any(clinic.modules.get(one) == POWER for one in position.plot.adjacent[room]) else ["a power supply"]
        )

    def closed_to(self, clinic: Clinic, person: Person) -> list[str]:
        return _spaces(clinic, POWER) if person.role is Role.PATIENT else []

    def limits(self, clinic: Clinic) -> Mapping[tuple[str, Role], int]:
        holds = {Role.PATIENT: 0, Role.DOCTOR: 0, Role.NURSE: _NURSES}
        return {(room, role): number for room in clinic.kept(CLUMSY) for role, number in holds.items()}

    def after_walking(self, state: State, seat: int) -> list[Event]:
        if not (clinic := state.clinics[seat]).kept(CLUMSY):
            return []
        clinic.count(SAVED, 1)
        clinic.asks += (CLUMSY,)
        return [Event(f"saved the clumsy patient: ${state.box.extension.rescue_fee.value}", seat, rule="saved")]

    def statement(self, position: Position, clinic: Clinic) -> Lines:
        return [("Rescue", position.box.extension.rescue_fee.value) for _ in clinic.kept(CLUMSY)]

    def admin(self, state: State) -> None:
        for clinic in state.clinics:
            clinic.keep(CLUMSY)

    def notes(self, position: Position, clinic: Clinic) -> list[str]:
        now = "".join(f", and {room} is taken by this round's" for room in clinic.kept(CLUMSY))
        return [f"Clumsy patients saved: {clinic.tally(SAVED)}{now}"]
