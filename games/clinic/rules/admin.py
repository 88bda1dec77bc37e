"""The Admin phase, between rounds: patients worsen, doctors fall, and the turn order changes."""

from msgspec.structs import replace

from engine import Event, who
from engine.wording import count, listed
from games.clinic.hooks import in_play
from games.clinic.pieces import LABORATORY, RED, Person, Role
from games.clinic.rules.business import doomed
from games.clinic.rules.hiring import refill_university
from games.clinic.state import Clinic, Position, State


def admin(state: State) -> list[Event]:
    events = [Event("Admin", heading=True)]
    for seat, clinic in enumerate(state.clinics):
        events += _lose_red_patients(state, seat)
        events += _reward_training(state, seat)
        events += _change_levels(state, seat)
        _clear_round(clinic)
    refill_university(state)
    state.sold = ()
    state.order = _new_turn_order(state)
    for expansion in in_play(state):
        expansion.admin(state)

    summary = "Doctors outside a laboratory fall a level."
    if state.seats > 1:
        summary += f" Turn order: {listed(map(who, state.order))}."
    return [*events, Event(summary)]


def _lose_red_patients(state: State, seat: int) -> list[Event]:
    """Red patients die, and each costs popularity. Their cars left during Business."""
    clinic = state.clinics[seat]
    cost = state.box.numbers.death_popularity.value
    events = []
    for patient in doomed(state, clinic):
        clinic.swap(patient)
        clinic.died += 1
        loss = clinic.lose_popularity(cost)
        events.append(Event(f"lost a red patient {patient.whereabouts}: {loss}", seat))
    return events


def _in_laboratory(clinic: Clinic, person: Person) -> bool:
    return clinic.modules.get(person.at) == LABORATORY


def _reward_training(state: State, seat: int) -> list[Event]:
    """A doctor in the laboratory earns popularity."""
    clinic = state.clinics[seat]
    if not any(_in_laboratory(clinic, doctor) for doctor in clinic.everyone(Role.DOCTOR)):
        return []
    reward = state.box.numbers.laboratory_popularity.value
    clinic.gain_popularity(reward)
    return [Event(f"trained a doctor in the laboratory: +{reward} popularity", seat)]


def _next_level(position: Position, clinic: Clinic, person: Person) -> int:
    """A patient worsens. A doctor rises in the laboratory and falls elsewhere, white staying white."""
    if person.role is Role.PATIENT:
        return person.level + 1
    if _in_laboratory(clinic, person):
        return min(person.level + position.box.numbers.laboratory_levels.value, RED)
    return max(person.level - 1, 0)


def _change_levels(state: State, seat: int) -> list[Event]:
    """Everyone takes their next level, and may walk and work again."""
    clinic = state.clinics[seat]
    people = [
        replace(person, level=_next_level(state, clinic, person), settled=False, worked=False, barred=())
        for person in clinic.people
    ]
    clinic.people = tuple(sorted(people))
    patients = clinic.everyone(Role.PATIENT)
    if not patients:
        return []
    return [Event(f"saw {count(len(patients), 'patient')} worsen", seat)]


def _clear_round(clinic: Clinic) -> None:
    clinic.actions = ()
    clinic.bought = ()
    clinic.fees = 0


def _new_turn_order(position: Position) -> tuple[int, ...]:
    """The least popular player goes first, and ties reverse their order."""
    order = list(reversed(position.order))
    order.sort(key=lambda seat: position.clinics[seat].popularity)
    return tuple(order)
