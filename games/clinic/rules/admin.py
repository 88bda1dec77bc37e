"""Between rounds."""

from msgspec.structs import replace

from engine import Event, who
from engine.wording import count, listed
from games.clinic.hooks import in_play
from games.clinic.pieces import LABORATORY, RED, Person, Role
from games.clinic.rules.business import doomed
from games.clinic.rules.hiring import refill_university
from games.clinic.state import Clinic, State


def _next_level(state: State, clinic: Clinic, person: Person) -> int:
    if person.role is Role.PATIENT:
        return person.level + 1
    if clinic.modules.get(person.at) == LABORATORY:
        return min(person.level + state.box.numbers.laboratory_levels.value, RED)
    return max(person.level - 1, 0)


def _age(state: State, seat: int) -> list[Event]:
    clinic, numbers, lines = state.clinics[seat], state.box.numbers, []
    for patient in doomed(state, clinic):
        clinic.swap(patient)
        clinic.died += 1
        clinic.gain_popularity(-numbers.death_popularity.value)
        lines.append(f"lost a red patient {patient.whereabouts}: −{numbers.death_popularity.value} popularity")
    if any(clinic.modules.get(doctor.at) == LABORATORY for doctor in clinic.everyone(Role.DOCTOR)):
        clinic.gain_popularity(numbers.laboratory_popularity.value)
        lines.append(f"trained a doctor in the laboratory: +{numbers.laboratory_popularity.value} popularity")
    if patients := clinic.everyone(Role.PATIENT):
        lines.append(f"saw {count(len(patients), 'patient')} worsen")
    aged = (
        replace(one, level=_next_level(state, clinic, one), settled=False, worked=False, barred=())
        for one in clinic.people
    )
    clinic.people, clinic.actions, clinic.bought, clinic.fees = tuple(sorted(aged)), (), (), 0
    return [Event(line, seat) for line in lines]


def admin(state: State) -> list[Event]:
    events = [event for seat in range(state.seats) for event in _age(state, seat)]
    refill_university(state)
    state.sold = ()
    # The least popular goes first, and ties reverse their order.
    was = state.order
    state.order = tuple(sorted(was, key=lambda seat: (state.clinics[seat].popularity, -was.index(seat))))
    for expansion in in_play(state):
        expansion.admin(state)
    order = f" Turn order: {listed(map(who, state.order))}." * (state.seats > 1)
    return [Event("Admin", heading=True), *events, Event(f"Doctors outside a laboratory fall a level.{order}")]
