"""The appointment book, and the Admit action."""

from collections.abc import Mapping, Sequence

from engine import Event, IllegalMove
from engine.wording import count, listed
from games.clinic.moves import Admit, Move, Shift, Swap
from games.clinic.pieces import LEVELS, OUTSIDE, Person, Role
from games.clinic.rules.hiring import welcome
from games.clinic.rules.parking import check_room, has_room
from games.clinic.state import BOOK_PLACES, Clinic, Position, State

QUEUE_POINT = "point"
"""Each point that is spent adds this to `Clinic.done`."""


def rows(position: Position) -> dict[str, tuple[int, ...]]:
    """Return each service's row of the book, as its patients' levels from the front."""
    return dict(zip(position.services, position.book, strict=True))


def fill_book(state: State) -> None:
    """Every row with room gains a patient, at its back."""
    book = []
    for row in state.book:
        if len(row) < BOOK_PLACES:
            row += (state.patients.draw(state.chance),)
        book.append(row)
    state.book = tuple(book)


def queue_points(position: Position, clinic: Clinic) -> int:
    """Return the points that are left in this Admit, of those that entrances and helipads give."""
    doors = len(clinic.entrances) + len(clinic.helipads)
    return doors * position.box.numbers.queue_points_per_entrance.value - len(clinic.done)


def room_to_wait(position: Position, clinic: Clinic, service: str) -> int:
    """Return how many more patients of a service pre-admissions holds."""
    waiting = [patient for patient in clinic.everyone(Role.PATIENT, OUTSIDE) if patient.service == service]
    return position.box.numbers.pre_admissions_per_service.value - len(waiting)


def neighbouring_services(position: Position, service: str) -> list[str]:
    own = position.services.index(service)
    return [other for index, other in enumerate(position.services) if abs(index - own) == 1]


def moves(position: Position, clinic: Clinic) -> list[Move]:
    if not queue_points(position, clinic):
        return []
    book = rows(position)
    legal: list[Move] = []
    if has_room(position, clinic):
        for service, row in book.items():
            if row and room_to_wait(position, clinic, service) > 0:
                legal.append(Admit(service))
    for service, row in book.items():
        legal += [Swap(service, place) for place in range(1, len(row)) if row[place - 1] != row[place]]
        for neighbour in neighbouring_services(position, service):
            if len(book[neighbour]) < BOOK_PLACES:
                legal += [Shift(service, place, neighbour) for place in range(1, len(row) + 1)]
    return legal


def _check_queue_point(position: Position, clinic: Clinic) -> None:
    if not queue_points(position, clinic):
        raise IllegalMove(f"You have used all {len(clinic.done)} of your queue points.")


def _copy_of_row(position: Position, service: str, at_least: int = 0) -> list[int]:
    """Return a service's row, which must hold at least so many patients."""
    row = rows(position).get(service)
    if row is None:
        raise IllegalMove(f"This game's services are {listed(position.services)}.")
    if len(row) < at_least:
        raise IllegalMove(f"The {service} row has {count(len(row), 'patient')}. Places count from 1, on the right.")
    return list(row)


def _spend_queue_point(state: State, clinic: Clinic, changed_rows: Mapping[str, Sequence[int]]) -> None:
    state.book = tuple(tuple(changed_rows.get(service, row)) for service, row in rows(state).items())
    clinic.done += (QUEUE_POINT,)


def admit(state: State, seat: int, move: Admit) -> list[Event]:
    """One point takes a row's front patient into pre-admissions, with a car."""
    clinic = state.clinics[seat]
    _check_queue_point(state, clinic)
    level, *rest = _copy_of_row(state, move.service, at_least=1)
    if room_to_wait(state, clinic, move.service) <= 0:
        limit = state.box.numbers.pre_admissions_per_service.value
        raise IllegalMove(f"Pre-admissions holds {limit} for each service, and is full for {move.service}.")
    check_room(state, clinic)
    _spend_queue_point(state, clinic, {move.service: rest})
    welcome(clinic, Person(Role.PATIENT, level=level, service=move.service))
    return [Event(f"admitted {LEVELS[level]} {move.service} patient", seat)]


def swap(state: State, seat: int, move: Swap) -> list[Event]:
    """One point swaps two neighbours in a row."""
    clinic = state.clinics[seat]
    _check_queue_point(state, clinic)
    row = _copy_of_row(state, move.service, at_least=move.place + 1)
    front, back = move.place - 1, move.place
    if front < 0 or row[front] == row[back]:
        raise IllegalMove("A swap takes two neighbours of different colours. Places count from 1, on the right.")
    row[front], row[back] = row[back], row[front]
    _spend_queue_point(state, clinic, {move.service: row})
    return [
        Event(
            f"put {LEVELS[row[front]]} ahead of {LEVELS[row[back]]} in {move.service}", seat, gist="changed the queue"
        )
    ]


def shift(state: State, seat: int, move: Shift) -> list[Event]:
    """One point moves a patient to a neighbouring row with room, which changes the service that it needs."""
    clinic = state.clinics[seat]
    _check_queue_point(state, clinic)
    old_row = _copy_of_row(state, move.service, at_least=move.place)
    new_row = _copy_of_row(state, move.to)
    if move.place < 1 or move.to not in neighbouring_services(state, move.service):
        raise IllegalMove(f"A patient moves only to a neighbouring row. The order is {listed(state.services)}.")
    if len(new_row) == BOOK_PLACES:
        raise IllegalMove(f"The {move.to} row is full, with {BOOK_PLACES}.")
    level = old_row.pop(move.place - 1)
    new_row.append(level)
    _spend_queue_point(state, clinic, {move.service: old_row, move.to: new_row})
    return [Event(f"moved {LEVELS[level]} patient from {move.service} to {move.to}", seat, gist="changed the queue")]
