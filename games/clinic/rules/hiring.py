"""The university, and the Hire action."""

from engine import Event, IllegalMove
from games.clinic.moves import Hire
from games.clinic.pieces import RED, SUPPLY, Person, Role
from games.clinic.rules.parking import check_room, has_room
from games.clinic.rules.routes import routes
from games.clinic.state import Clinic, Position, State


def refill_university(state: State) -> None:
    """Those left rise a level. The best go on the left."""
    left = zip(state.university, state.university_marks, strict=False)
    doctors = [(min(level + 1, RED), mark) for level, mark in left if level is not None]
    doctors += [(state.doctors.draw(state.chance), "") for _ in range(state.seats + 1 - len(doctors))]
    doctors.sort(key=lambda doctor: -doctor[0])
    state.university, state.university_marks = tuple(level for level, _ in doctors), tuple(mark for _, mark in doctors)
    state.nurses = state.box.supply.nurse.value[state.seats - 1]


def room_for_an_orderly(position: Position, clinic: Clinic) -> bool:
    reached = [room for room in routes(position, clinic, Person(Role.ORDERLY)) if clinic.modules.get(room) == SUPPLY]
    return len(reached) > len(clinic.everyone(Role.ORDERLY))


def candidates(position: Position) -> dict[str, tuple[Person, int]]:
    """Who is to be had, each with a price."""
    prices = position.box.prices
    found = {
        str(place + 1): (
            Person(Role.DOCTOR, level=level, mark=position.university_marks[place]),
            prices.doctors.value[place],
        )
        for place, level in enumerate(position.university)
        if level is not None
    }
    if position.nurses:
        found[Role.NURSE.value] = Person(Role.NURSE), prices.nurse.value
    if position.supply[Role.ORDERLY]:
        found[Role.ORDERLY.value] = Person(Role.ORDERLY), prices.orderly.value
    return found


def _why_not(position: Position, clinic: Clinic, person: Person, cost: int) -> str:
    if any((role == Role.DOCTOR) == (person.role is Role.DOCTOR) for role in clinic.done if role in tuple(Role)):
        return "A Hire is one doctor, and one nurse or orderly"
    if person.role is Role.ORDERLY and not room_for_an_orderly(position, clinic):
        return "An orderly needs a free supply room that can be reached"
    return f"That {person.label} costs ${cost}, and you have ${clinic.money}" if cost > clinic.money else ""


def hires(position: Position, clinic: Clinic) -> list[Hire]:
    if not has_room(position, clinic):
        return []
    return [Hire(who) for who, offer in candidates(position).items() if not _why_not(position, clinic, *offer)]


def welcome(clinic: Clinic, person: Person) -> None:
    clinic.swap(None, person)
    clinic.to_park += 1


def hire(state: State, seat: int, move: Hire) -> list[Event]:
    clinic = state.clinics[seat]
    if not (offer := candidates(state).get(move.who)):
        raise IllegalMove(
            f"There is no doctor at place {move.who}." if move.who.isdigit() else f"No {move.who} is left."
        )
    person, cost = offer
    if reason := _why_not(state, clinic, person, cost):
        raise IllegalMove(f"{reason}.")
    check_room(state, clinic)
    if person.role is Role.DOCTOR:
        state.university = tuple(
            None if str(place) == move.who else one for place, one in enumerate(state.university, 1)
        )
        state.university_marks = tuple(
            mark * (one is not None) for one, mark in zip(state.university, state.university_marks, strict=False)
        )
    elif person.role is Role.NURSE:
        state.nurses -= 1
    else:
        state.supply[Role.ORDERLY] -= 1
    clinic.pay(cost)
    clinic.done += (person.role.value,)
    welcome(clinic, person)
    return [Event(f"hired {person.label} for ${cost}", seat)]
