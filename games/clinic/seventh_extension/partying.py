"""Partying: a doctor shares a flask, and a patient falls out of the window."""

from collections.abc import Mapping
from functools import partial

from engine import Event, Option
from games.clinic.box import Box
from games.clinic.hooks import Expansion, Offer, Question
from games.clinic.pieces import LEVELS, OUTSIDE, PSYCHIATRY, RED, TREATMENT, Person, Role
from games.clinic.plot import SIDE_NAMES, above, floor_of
from games.clinic.rules.care import lose_patient
from games.clinic.rules.rooms import room_services
from games.clinic.rules.routes import routes
from games.clinic.rules.stops import Crowd
from games.clinic.state import Clinic, Position, State

FLASK, _EMPTIED = "flask", "flasks emptied"


def windows(position: Position, clinic: Clinic, room: str) -> dict[str, str]:
    """Each side with no module on that floor, with where a fall ends: the top of the column there, or outside."""
    found = {}
    for side, name in SIDE_NAMES.items():
        if (beyond := position.plot.facing(room, side)) not in clinic.modules:
            column = [above(beyond, -drop) for drop in range(1, floor_of(room) + 1)] if beyond else []
            found[name] = next((space for space in column if space in clinic.modules), OUTSIDE)
    return found


def _fall(
    position: Position, seat: int, doctor: Person, patient: Person, level: int, room: str, time: int
) -> list[Event]:
    clinic = position.clinics[seat]
    clinic.change(doctor, mark="")
    clinic.count(_EMPTIED, 1)
    events = [Event(f"The {patient.label} fell from {patient.at}", seat, rule="fall")]
    if not room:
        return [
            *events,
            lose_patient(
                position, seat, patient, "by the fall" if level > RED else "with no psychiatric room free", "fatal fall"
            ),
        ]
    clinic.change(patient, at=room, level=level, service=PSYCHIATRY)
    clinic.walked += time
    return [*events, Event(f"It is {LEVELS[level]}, and was rushed to {room} ({time} time)", seat, rule="rushed")]


def _tuck(state: State) -> None:
    if state.supply[FLASK] and not state.university_marks[-1]:
        state.supply[FLASK] -= 1
        state.university_marks = (*state.university_marks[:-1], FLASK)


def _parties(position: Position, clinic: Clinic) -> list[Person]:
    return [
        doctor
        for doctor in clinic.everyone(Role.DOCTOR)
        if doctor.mark == FLASK
        and doctor.at != OUTSIDE
        and clinic.everyone(Role.PATIENT, doctor.at)
        and windows(position, clinic, doctor.at)
    ]


class Partying(Expansion):
    option = Option("partying", "Partying", "Some doctors carry a flask, and their patients fall out of windows.")
    rules = ("fall", "fatal fall", "rushed")

    def about(self, box: Box) -> str:
        return (
            "Each round the doctor on the university's right gets a flask, while they last, and keeps it when hired. "
            "That doctor stops only in a treatment room. After all walks, one patient there falls through a side of "
            "your choice that has no module, and worsens a level for each floor dropped. The patient must then walk to "
            "a free psychiatric treatment or operating room, or dies. With no patient or no open side, the flask stays."
        )

    def set_up(self, state: State) -> None:
        state.supply[FLASK] = state.box.extension.flasks_each.value * state.seats
        _tuck(state)

    def admin(self, state: State) -> None:
        _tuck(state)

    def may_stop(self, clinic: Clinic, person: Person, place: str) -> bool:
        return person.mark != FLASK or place == OUTSIDE or clinic.modules.get(place) == TREATMENT

    def spoils(self, position: Position, clinic: Clinic, doctor: Person, room: str) -> bool:
        """A psychiatric patient who falls no floors walks straight back in."""
        if doctor.mark != FLASK or doctor.settled or not windows(position, clinic, room):
            return False
        return bool(floor_of(room)) or room_services(position, clinic).get(room) != PSYCHIATRY

    def after_walking(self, state: State, seat: int) -> list[Event]:
        clinic = state.clinics[seat]
        clinic.asks += tuple(f"{FLASK} {doctor.at}" for doctor in _parties(state, clinic))
        return []

    def question(self, position: Position, seat: int, ask: str) -> Question | None:
        if not ask.startswith(FLASK):
            return None
        clinic, room, offers = position.clinics[seat], ask.split()[1], []
        doctor = next(one for one in clinic.everyone(Role.DOCTOR, room) if one.mark == FLASK)
        crowd, services = Crowd(position, clinic), room_services(position, clinic)
        free = [
            one
            for one, service in services.items()
            if service == PSYCHIATRY
            and len(clinic.everyone(Role.PATIENT, one)) - (one == room) < crowd.capacity(one, Role.PATIENT)
        ]
        # Sides that end in the same place are one choice.
        landings = {landing: side for side, landing in reversed(windows(position, clinic, room).items())}
        for patient in {one.code: one for one in clinic.everyone(Role.PATIENT, room)}.values():
            for landing, side in landings.items():
                level = patient.level + floor_of(room) - (0 if landing == OUTSIDE else floor_of(landing))
                ways = routes(position, clinic, Person(Role.PATIENT, landing))
                for end, time in [(one, ways[one].time) for one in free if one in ways and level <= RED] or [("", 0)]:
                    detail = f"Turns {LEVELS[level]}, and walks to {end}: {time} time" if end else "⚠️ Dies"
                    play = partial(_fall, position, seat, doctor, patient, level, end, time)
                    offer = Offer(
                        f"fall {patient.code} {side} {end}".strip(),
                        f"{patient.label.capitalize()}, to the {side}",
                        play,
                        detail,
                    )
                    offers.append(((not end, end != room, time), offer))
        ranked = [offer for _, offer in sorted(offers, key=lambda pair: pair[0])]
        return Question(f"Choose who falls from {room}", "One patient falls, through a side with no module.", ranked)

    def forecast(self, position: Position, clinic: Clinic) -> list[str]:
        return [
            f"⚠️ The flask in {doctor.at} will make a patient fall."
            for doctor in _parties(position, clinic)
            if doctor.settled
        ]

    def pieces(self, position: Position, clinic: Clinic) -> Mapping[str, int]:
        waiting = position.university_marks.count(FLASK) * (clinic is position.clinics[0])
        return {
            FLASK: waiting
            + clinic.tally(_EMPTIED)
            + sum(one.mark == FLASK for one in clinic.people)
            + clinic.tally(f"dismissed {FLASK}")
        }
