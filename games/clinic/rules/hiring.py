"""The university, and the Hire action."""

from typing import NamedTuple

from msgspec.structs import replace

from engine import Event, IllegalMove
from games.clinic.moves import Hire
from games.clinic.pieces import RED, SUPPLY, Person, Role
from games.clinic.rules.parking import check_room, has_room
from games.clinic.rules.routes import routes
from games.clinic.state import Clinic, Position, State


class Candidate(NamedTuple):
    person: Person
    price: int


def _doctors_at_university(position: Position) -> dict[int, Person]:
    """Return the doctor in each place that has one, counting from 0 on the left."""
    return {
        place: Person(Role.DOCTOR, level=level, carries=position.university_items[place])
        for place, level in enumerate(position.university)
        if level is not None
    }


def refill_university(state: State) -> None:
    """Raise the doctors who are left by a level, and draw more. The best go on the left."""
    doctors = [replace(doctor, level=min(doctor.level + 1, RED)) for doctor in _doctors_at_university(state).values()]
    while len(doctors) < state.seats + 1:
        doctors.append(Person(Role.DOCTOR, level=state.doctors.draw(state.chance)))
    doctors.sort(key=lambda doctor: -doctor.level)
    state.university = tuple(doctor.level for doctor in doctors)
    state.university_items = tuple(doctor.carries for doctor in doctors)
    state.nurses = state.box.supply.nurse.value[state.seats - 1]


def room_for_an_orderly(position: Position, clinic: Clinic) -> bool:
    reached = [room for room in routes(position, clinic, Person(Role.ORDERLY)) if clinic.modules.get(room) == SUPPLY]
    return len(reached) > len(clinic.everyone(Role.ORDERLY))


def candidates(position: Position) -> dict[str, Candidate]:
    """Return who is to be had, by the word that hires them."""
    prices = position.box.prices
    available = {
        str(place + 1): Candidate(doctor, prices.doctors.value[place])
        for place, doctor in _doctors_at_university(position).items()
    }
    if position.nurses:
        available[Role.NURSE.value] = Candidate(Person(Role.NURSE), prices.nurse.value)
    if position.supply[Role.ORDERLY]:
        available[Role.ORDERLY.value] = Candidate(Person(Role.ORDERLY), prices.orderly.value)
    return available


def _why_not(position: Position, clinic: Clinic, candidate: Candidate) -> str:
    person, price = candidate
    rivals = (Role.DOCTOR,) if person.role is Role.DOCTOR else (Role.NURSE, Role.ORDERLY)
    if any(role in clinic.done for role in rivals):
        return "A Hire is one doctor, and one nurse or orderly"
    if person.role is Role.ORDERLY and not room_for_an_orderly(position, clinic):
        return "An orderly needs a free supply room that can be reached"
    if price > clinic.money:
        return f"That {person.label} costs ${price}, and you have ${clinic.money}"
    return ""


def hires(position: Position, clinic: Clinic) -> list[Hire]:
    if not has_room(position, clinic):
        return []
    return [Hire(who) for who, candidate in candidates(position).items() if not _why_not(position, clinic, candidate)]


def welcome(clinic: Clinic, person: Person) -> None:
    clinic.swap(None, person)
    clinic.to_park += 1


def _leave_university(state: State, place: int) -> None:
    state.university = (*state.university[:place], None, *state.university[place + 1 :])
    state.university_items = (*state.university_items[:place], "", *state.university_items[place + 1 :])


def hire(state: State, seat: int, move: Hire) -> list[Event]:
    clinic = state.clinics[seat]
    candidate = candidates(state).get(move.who)
    if candidate is None:
        if move.who.isdigit():
            raise IllegalMove(f"There is no doctor at place {move.who}.")
        raise IllegalMove(f"No {move.who} is left.")
    if reason := _why_not(state, clinic, candidate):
        raise IllegalMove(f"{reason}.")
    check_room(state, clinic)

    person, price = candidate
    if person.role is Role.DOCTOR:
        _leave_university(state, int(move.who) - 1)
    elif person.role is Role.NURSE:
        state.nurses -= 1
    else:
        state.supply[Role.ORDERLY] -= 1
    clinic.pay(price)
    clinic.done += (person.role.value,)
    welcome(clinic, person)
    return [Event(f"hired {person.label} for ${price}", seat)]
