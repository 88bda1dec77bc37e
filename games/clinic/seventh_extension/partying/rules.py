"""The rules of Partying."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from engine import Event, Option
from engine.wording import listed
from games.clinic.box import Box
from games.clinic.hooks import Expansion, lesson_in
from games.clinic.offers import Offer, Question
from games.clinic.pieces import LEVELS, OUTSIDE, PSYCHIATRY, RED, TREATMENT, Person, Role
from games.clinic.plot import SIDE_NAMES, above, floor_of
from games.clinic.rules.care import lose_patient
from games.clinic.rules.rooms import room_services
from games.clinic.rules.routes import routes
from games.clinic.rules.stops import Crowd
from games.clinic.seventh_extension.partying.advice import FlaskAdvisor
from games.clinic.seventh_extension.partying.state import FLASK, FlaskNumbers, Flasks, flask_carriers
from games.clinic.state import Clinic, Position, State

_ASK_FALL = "flask"
"""The room of the first party follows this word."""


class _Fall(NamedTuple):
    patient: Person
    side: str
    level: int
    """The patient has this level on landing, which is fatal if it is past red."""
    room: str = ""
    """The patient is rushed to this room, or dies if there is none."""
    time: int = 0


def _landing(clinic: Clinic, beyond: str) -> str:
    """Return where a fall into this empty space ends: on the highest module under it, or outside."""
    for drop in range(1, floor_of(beyond) + 1):
        below = above(beyond, -drop)
        if below in clinic.modules:
            return below
    return OUTSIDE


def _windows(position: Position, clinic: Clinic, room: str) -> dict[str, str]:
    """Return each side of the room that has no module, with where a fall from it ends."""
    windows = {}
    for side, name in SIDE_NAMES.items():
        beyond = position.plot.facing(room, side)
        if not beyond:
            windows[name] = OUTSIDE
        elif beyond not in clinic.modules:
            windows[name] = _landing(clinic, beyond)
    return windows


def _partying_doctors(position: Position, clinic: Clinic) -> list[Person]:
    return [
        doctor
        for doctor in flask_carriers(clinic)
        if doctor.at != OUTSIDE and clinic.everyone(Role.PATIENT, doctor.at) and _windows(position, clinic, doctor.at)
    ]


def _party_rooms(position: Position, clinic: Clinic) -> list[str]:
    return list(dict.fromkeys(doctor.at for doctor in _partying_doctors(position, clinic)))


def _free_psychiatric_rooms(position: Position, clinic: Clinic, fallen_from: str) -> list[str]:
    crowd = Crowd(position, clinic)
    rooms = []
    for room, service in room_services(position, clinic).items():
        patients = len(clinic.everyone(Role.PATIENT, room))
        if room == fallen_from:
            patients -= 1
        if service == PSYCHIATRY and patients < crowd.capacity(room, Role.PATIENT):
            rooms.append(room)
    return rooms


def _falls(position: Position, clinic: Clinic, room: str) -> list[_Fall]:
    """List the ways that a patient can fall from the room, with the least harmful first."""
    free_rooms = _free_psychiatric_rooms(position, clinic, room)
    # Sides that end in the same place are one choice, and so are patients who are written alike.
    sides = {landing: side for side, landing in reversed(_windows(position, clinic, room).items())}
    patients = {patient.code: patient for patient in clinic.everyone(Role.PATIENT, room)}
    falls = []
    for patient in patients.values():
        for landing, side in sides.items():
            level = patient.level + floor_of(room) - (0 if landing == OUTSIDE else floor_of(landing))
            ways = routes(position, clinic, Person(Role.PATIENT, landing))
            ends = [end for end in free_rooms if end in ways]
            if ends and level <= RED:
                falls += [_Fall(patient, side, level, end, ways[end].time) for end in ends]
            else:
                falls.append(_Fall(patient, side, level))
    return sorted(falls, key=lambda fall: (not fall.room, fall.room != room, fall.time))


def _ask_who_falls(position: Position, clinic: Clinic) -> None:
    """Ask for the next fall, if a flask and a patient are together. Each fall can bring about another."""
    asks = [ask for ask in clinic.asks if ask.partition(" ")[0] != _ASK_FALL]
    if rooms := _party_rooms(position, clinic):
        asks.append(f"{_ASK_FALL} {rooms[0]}")
    clinic.asks = tuple(asks)


def _fall(position: Position, seat: int, fall: _Fall) -> list[Event]:
    clinic = position.clinics[seat]
    patient = fall.patient
    doctor = next(doctor for doctor in flask_carriers(clinic) if doctor.at == patient.at)
    clinic.change(doctor, carries="")
    clinic.update(Flasks, emptied=clinic.state_of(Flasks).emptied + 1)
    events = [Event(f"The {patient.label} fell from {patient.at}", seat, rule="fall")]
    if fall.room:
        clinic.change(patient, at=fall.room, level=fall.level, service=PSYCHIATRY)
        clinic.walked += fall.time
        rushed = f"It is {LEVELS[fall.level]}, and was rushed to {fall.room} ({fall.time} time)"
        events.append(Event(rushed, seat, rule="rushed"))
    else:
        cause = "by the fall" if fall.level > RED else "with no psychiatric room to go to"
        events.append(lose_patient(position, seat, patient, cause, "fatal fall"))
    _ask_who_falls(position, clinic)
    return events


def _meets_another_flask(position: Position, clinic: Clinic, fall: _Fall) -> bool:
    flasks = [doctor.at for doctor in flask_carriers(clinic)]
    flasks.remove(fall.patient.at)
    return fall.room in flasks and bool(_windows(position, clinic, fall.room))


def _fall_offer(position: Position, seat: int, fall: _Fall, first_party: str) -> Offer:
    """Offer a fall. Its notation names the patient's room only if that is not the first party's."""
    patient = fall.patient
    name = patient.code if patient.at == first_party else str(patient)
    notation = f"fall {name} {fall.side}"
    label = f"{patient.label.capitalize()} in {patient.at}, to the {fall.side}"
    play = partial(_fall, position, seat, fall)
    if not fall.room:
        return Offer(notation, label, play, "⚠️ Dies", fatal=True)
    change = "Stays" if fall.level == patient.level else "Turns"
    detail = f"{change} {LEVELS[fall.level]}, and walks to {fall.room}: {fall.time} time"
    if _meets_another_flask(position, position.clinics[seat], fall):
        detail += ". ⚠️ Another flask is there"
    return Offer(f"{notation} {fall.room}", f"{label}, then {fall.room}", play, detail)


def _hand_out_flask(state: State) -> None:
    """Give a flask to the doctor on the university's right."""
    if state.supply[FLASK] and not state.university_items[-1]:
        state.supply[FLASK] -= 1
        state.university_items = (*state.university_items[:-1], FLASK)


class Partying(Expansion):
    option = Option("partying", "Partying", "Some doctors carry a flask, and their patients fall out of windows.")
    numbers_type = FlaskNumbers
    state_type = Flasks
    advisor = FlaskAdvisor()
    lesson = lesson_in(__package__)
    rules = ("fall", "fatal fall", "rushed")

    def about(self, box: Box) -> str:
        return (
            "Each round the doctor on the university's right gets a flask, while they last, and keeps it when hired. "
            "That doctor stops only in a treatment room. After all walks, one patient there falls through a side of "
            "your choice that has no module, and worsens a level for each floor dropped. The patient must then walk to "
            "a free psychiatric treatment or operating room, or dies. Another flask there brings another fall. With no "
            "patient or no open side, the flask stays."
        )

    def set_up(self, state: State) -> None:
        state.supply[FLASK] = state.box.numbers_of(FlaskNumbers).flasks_each.value * state.seats
        _hand_out_flask(state)

    def admin(self, state: State) -> None:
        _hand_out_flask(state)

    def may_stop(self, clinic: Clinic, person: Person, place: str) -> bool:
        return person.carries != FLASK or place == OUTSIDE or clinic.modules.get(place) == TREATMENT

    def spoils(self, position: Position, clinic: Clinic, doctor: Person, room: str) -> bool:
        if doctor.carries != FLASK or doctor.settled or not _windows(position, clinic, room):
            return False
        # A psychiatric patient who falls no floors walks straight back in.
        return floor_of(room) > 0 or room_services(position, clinic).get(room) != PSYCHIATRY

    def after_walking(self, state: State, seat: int) -> list[Event]:
        _ask_who_falls(state, state.clinics[seat])
        return []

    def question(self, position: Position, seat: int, ask: str) -> Question | None:
        word, _, first_party = ask.partition(" ")
        if word != _ASK_FALL:
            return None
        # The owner chooses which room comes first, because one fall can free or fill the bed that the next needs.
        clinic = position.clinics[seat]
        rooms = _party_rooms(position, clinic)
        falls = [fall for room in rooms for fall in _falls(position, clinic, room)]
        falls.sort(key=lambda fall: not fall.room)
        offers = [_fall_offer(position, seat, fall, first_party) for fall in falls]
        rule = "Each flask makes one patient fall, through a side with no module."
        return Question(f"Choose who falls from {listed(rooms, 'or')}", rule, offers)

    def forecast(self, position: Position, clinic: Clinic) -> list[str]:
        if not all(doctor.settled for doctor in flask_carriers(clinic)):
            return []
        rooms = _party_rooms(position, clinic)
        lines = [f"⚠️ The flask in {room} will make a patient fall." for room in rooms]
        if rooms and not any(fall.room for room in rooms for fall in _falls(position, clinic, room)):
            lines.append("⚠️ The first to fall will die.")
        if rooms:
            lines.append("Fees and time may then change.")
        return lines

    def pieces(self, position: Position, clinic: Clinic) -> Mapping[str, int]:
        flasks = clinic.state_of(Flasks).emptied + len(flask_carriers(clinic)) + clinic.dismissed_items.count(FLASK)
        if clinic is position.clinics[0]:
            # The university's flasks are counted once, with the first clinic.
            flasks += position.university_items.count(FLASK)
        return {FLASK: flasks}

    def from_version_1(self, places: dict[str, list[str]], counts: dict[str, int]) -> Mapping[str, object]:
        return {"emptied": counts.pop("flasks emptied", 0)}
