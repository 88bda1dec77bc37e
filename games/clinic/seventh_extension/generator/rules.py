"""The rules of Electric Generator."""

from collections.abc import Mapping
from functools import partial

from engine import Event, Option
from games.clinic.box import Box
from games.clinic.hooks import Expansion, JudgedGoal, Lines, lesson_in
from games.clinic.offers import Offer, Question
from games.clinic.pieces import (
    LABORATORY,
    OPERATING,
    OUTPATIENT,
    OUTSIDE,
    PSYCHIATRY,
    SUPPLY,
    TREATMENT,
    TRIAGE,
    YELLOW,
    Person,
    Role,
)
from games.clinic.plot import floor_of
from games.clinic.rules.care import lose_patient
from games.clinic.rules.placement import places_for, put
from games.clinic.rules.rooms import functional_rooms, room_services, spaces_with
from games.clinic.rules.routes import routes, routes_over
from games.clinic.rules.setup import FREE
from games.clinic.rules.stops import Crowd
from games.clinic.rules.walking import go
from games.clinic.seventh_extension.generator import goal
from games.clinic.seventh_extension.generator.advice import GeneratorAdvisor
from games.clinic.seventh_extension.generator.state import (
    POWER,
    POWER_NEED,
    RESCUE_NURSES,
    GeneratorNumbers,
    Rescues,
    rescue_fee,
    rescuers,
)
from games.clinic.state import Clinic, Position, State, Task

_ASK_POWER = "power-supply"
_ASK_REST = "clumsy"


def _starting_places(position: Position, clinic: Clinic) -> list[str]:
    """List the places beside the treatment room, and then the printed ones beside both the hub and the supply room."""

    def beside(space: str, piece: str) -> bool:
        return spaces_with(clinic, piece)[0] in position.plot.adjacent[space]

    places = [
        space
        for space in places_for(position.plot, clinic, POWER)
        if beside(space, TREATMENT) or (beside(space, PSYCHIATRY) and beside(space, SUPPLY))
    ]
    return sorted(places, key=lambda space: (not beside(space, TREATMENT), floor_of(space)))


def _install(position: Position, seat: int, space: str) -> list[Event]:
    put(position.clinics[seat], POWER, space)
    position.supply[POWER] -= 1
    return [Event(f"built the first power supply at {space}", seat)]


def _first_power_supply(position: Position, seat: int) -> Question:
    clinic = position.clinics[seat]
    places = _starting_places(position, clinic) if position.supply[POWER] else []
    if FREE not in clinic.done:
        # A ready-made layout takes the best place without asking.
        places = places[:1]
    offers = [Offer(f"power {at}", at, partial(_install, position, seat, at), place=at) for at in places]
    rule = "It goes beside the treatment room, or beside both the hub and the supply room."
    return Question("Place your power supply", rule, offers)


def _shock(position: Position, seat: int, patient: Person, time: int) -> list[Event]:
    clinic = position.clinics[seat]
    nurses = rescuers(position, clinic)
    clinic.walked += time
    words = f"sent the {patient.label} through a power supply ({time} time)"
    if not nurses:
        return [Event(words, seat, rule="unsaved"), lose_patient(position, seat, patient, "with no rescue at hand")]

    # Its car stays, for the yellow patient that it will become.
    clinic.dismiss(patient, carless=-1)
    room = spaces_with(clinic, OPERATING)[0]
    clinic.update(Rescues, room=room)
    events = [Event(f"{words}, and on to the operating room", seat)]
    for nurse in nurses:
        events += go(position, seat, nurse, room)
    for nurse in clinic.everyone(Role.NURSE, room):
        if nurse.settled:
            clinic.change(nurse, worked=True)
    return events


def _shocks(position: Position, seat: int) -> list[Offer]:
    clinic = position.clinics[seat]
    ways = routes_over(position, clinic, frozenset(clinic.modules), OUTSIDE)
    times = [ways[space].time for space in spaces_with(clinic, POWER) if space in ways]
    served = room_services(position, clinic).values()
    waiting = dict.fromkeys(clinic.everyone(Role.PATIENT, OUTSIDE))
    patients = [patient for patient in waiting if not patient.settled and patient.service in served]
    if not times or not patients:
        return []

    time = min(times)
    nurses = rescuers(position, clinic)
    whole_time = time
    if nurses:
        room = spaces_with(clinic, OPERATING)[0]
        whole_time += sum(routes(position, clinic, nurse)[room].time for nurse in nurses)
        detail = f"The two nearest free nurses go to save it, for ${rescue_fee(position.box)}"
    else:
        detail = "⚠️ It will die: a rescue needs the operating room to itself, and two nurses"
    return [
        Offer(
            f"shock {patient}",
            f"{patient.label.capitalize()}, {patient.service} · {whole_time} time",
            partial(_shock, position, seat, patient, time),
            detail,
            fatal=not nurses,
        )
        for patient in patients
    ]


def _rest(clinic: Clinic, seat: int, room: str, service: str) -> list[Event]:
    clinic.take_in(Person(Role.PATIENT, room, YELLOW, service, settled=True, worked=True), carless=1)
    where = "pre-admissions" if room == OUTSIDE else room
    return [Event(f"The saved patient is yellow, and rests in {where}", seat)]


def _resting_place(position: Position, seat: int) -> Question:
    clinic = position.clinics[seat]
    services = room_services(position, clinic)
    crowd = Crowd(position, clinic)
    offers = []
    for room in functional_rooms(position, clinic):
        if len(clinic.everyone(Role.PATIENT, room)) < crowd.capacity(room, Role.PATIENT):
            play = partial(_rest, clinic, seat, room, services[room])
            offers.append(Offer(f"rest {room}", f"{room}, {services[room]}", play, place=room))
    if not offers:
        for service in position.services:
            play = partial(_rest, clinic, seat, OUTSIDE, service)
            offers.append(Offer(f"rest {service}", f"Waiting for {service}", play))
    rule = "It goes to a treatment room, or with none free to pre-admissions."
    return Question("Place the saved patient", rule, offers)


class Generator(Expansion):
    option = Option("generator", "Electric Generator", "Treatment rooms need power, and patients can turn clumsy.")
    numbers_type = GeneratorNumbers
    state_type = Rescues
    advisor = GeneratorAdvisor()
    lesson = lesson_in(__package__)
    goals = (JudgedGoal(goal.CLUMSY, goal.progress),)
    rules = ("saved", "unsaved")
    modules = (POWER,)

    def about(self, box: Box) -> str:
        return (
            "A treatment room works only if also adjacent to a power supply. That is a module, priced like a "
            "supply room, and each treatment room allows one more beyond the limit. Patients' routes go round it, "
            "unless you send one through from pre-admissions. That patient turns clumsy, and dies unless two nurses "
            f"save it in the operating room, which holds one a round. A rescue pays ${rescue_fee(box)}, "
            "and the patient stays on as a yellow one, whom you place after Care, to be treated from next round."
        )

    def set_up(self, state: State) -> None:
        state.supply[POWER] = state.box.numbers_of(GeneratorNumbers).power_supplies.value
        if state.goal == goal.CLUMSY.key and OPERATING not in state.supply:
            # A solo game draws two special modules, and the goal needs this one.
            other = next(piece for piece in (TRIAGE, LABORATORY, OUTPATIENT) if piece in state.supply)
            state.supply[OPERATING] = state.supply.pop(other)

    def laid_out(self, state: State, seat: int) -> None:
        state.clinics[seat].asks += (_ASK_POWER,)

    def question(self, position: Position, seat: int, ask: str) -> Question | None:
        if ask == _ASK_POWER:
            return _first_power_supply(position, seat)
        if ask == _ASK_REST:
            return _resting_place(position, seat)
        return None

    def extras(self, position: Position, seat: int) -> list[Question]:
        if position.clinics[seat].task is not Task.MOVE:
            return []
        rule = "Only one from pre-admissions, on the way to a room of its service."
        return [Question("Send a patient through power", rule, _shocks(position, seat))]

    def room_needs(self, position: Position, clinic: Clinic, room: str) -> list[str]:
        if any(clinic.modules.get(space) == POWER for space in position.plot.adjacent[room]):
            return []
        return [POWER_NEED]

    def closed_to(self, clinic: Clinic, person: Person) -> list[str]:
        return spaces_with(clinic, POWER) if person.role is Role.PATIENT else []

    def limits(self, clinic: Clinic) -> Mapping[tuple[str, Role], int]:
        if room := clinic.state_of(Rescues).room:
            return {(room, Role.PATIENT): 0, (room, Role.DOCTOR): 0, (room, Role.NURSE): RESCUE_NURSES}
        return {}

    def after_walking(self, state: State, seat: int) -> list[Event]:
        clinic = state.clinics[seat]
        rescues = clinic.state_of(Rescues)
        if not rescues.room:
            return []
        clinic.update(Rescues, saved=rescues.saved + 1, to_place=True)
        return [Event(f"saved the clumsy patient: ${rescue_fee(state.box)}", seat, rule="saved")]

    def after_care(self, state: State, seat: int) -> None:
        clinic = state.clinics[seat]
        if clinic.state_of(Rescues).to_place:
            clinic.update(Rescues, to_place=False)
            clinic.asks += (_ASK_REST,)

    def statement(self, position: Position, clinic: Clinic) -> Lines:
        if clinic.state_of(Rescues).room:
            return [("Rescue", rescue_fee(position.box))]
        return []

    def admin(self, state: State) -> None:
        for clinic in state.clinics:
            clinic.update(Rescues, room="")

    def module_purpose(self, piece: str) -> str:
        return "Treatment rooms need one beside them"

    def notes(self, position: Position, clinic: Clinic) -> list[str]:
        rescues = clinic.state_of(Rescues)
        note = f"Clumsy patients saved: {rescues.saved}"
        if rescues.room:
            note += f", and {rescues.room} is taken by this round's"
        return [note]

    def from_version_1(self, places: dict[str, list[str]], counts: dict[str, int]) -> Mapping[str, object]:
        rooms = places.pop("clumsy", [])
        return {"room": rooms[0] if rooms else "", "saved": counts.pop("saved", 0)}
