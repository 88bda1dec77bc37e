"""The appointment book, and the Admit action."""

from engine import Event, IllegalMove
from engine.wording import count, listed
from games.clinic.moves import Admit, Move, Shift, Swap
from games.clinic.pieces import LEVELS, OUTSIDE, Person, Role
from games.clinic.rules.hiring import welcome
from games.clinic.rules.parking import check_room, has_room
from games.clinic.state import BOOK_PLACES, Clinic, Position, State


def fill_book(state: State) -> None:
    """Every row with room gains a patient, at its back."""
    state.book = tuple(
        (*row, state.patients.draw(state.chance)) if len(row) < BOOK_PLACES else row for row in state.book
    )


def queue_points(position: Position, clinic: Clinic) -> int:
    doors = len(clinic.entrances) + len(clinic.helipads)
    return doors * position.box.numbers.queue_points_per_entrance.value - len(clinic.done)


def room_to_wait(position: Position, clinic: Clinic, service: str) -> int:
    waiting = sum(patient.service == service for patient in clinic.everyone(Role.PATIENT, OUTSIDE))
    return position.box.numbers.pre_admissions_per_service.value - waiting


def moves(position: Position, clinic: Clinic) -> list[Move]:
    if not queue_points(position, clinic):
        return []
    rows, legal = list(zip(position.services, position.book, strict=True)), list[Move]()
    if has_room(position, clinic):
        legal += [Admit(service) for service, row in rows if row and room_to_wait(position, clinic, service) > 0]
    for number, (service, row) in enumerate(rows):
        legal += [Swap(service, place) for place in range(1, len(row)) if row[place - 1] != row[place]]
        for other, there in rows[max(number - 1, 0) : number] + rows[number + 1 : number + 2]:
            legal += [Shift(service, place + 1, other) for place in range(len(row)) if len(there) < BOOK_PLACES]
    return legal


def _row(state: State, clinic: Clinic, service: str, reaching: int = 0) -> list[int]:
    if not queue_points(state, clinic):
        raise IllegalMove(f"You have used all {len(clinic.done)} of your queue points.")
    if service not in state.services:
        raise IllegalMove(f"This game's services are {listed(state.services)}.")
    row = list(state.book[state.services.index(service)])
    if reaching > len(row):
        raise IllegalMove(f"The {service} row has {count(len(row), 'patient')}. Places count from 1, on the right.")
    return row


def _write(state: State, clinic: Clinic, **rows: list[int]) -> None:
    state.book = tuple(tuple(rows.get(service, row)) for service, row in zip(state.services, state.book, strict=True))
    clinic.done += ("point",)


def admit(state: State, seat: int, move: Admit) -> list[Event]:
    clinic = state.clinics[seat]
    level, *rest = _row(state, clinic, move.service, 1)
    if room_to_wait(state, clinic, move.service) <= 0:
        most = state.box.numbers.pre_admissions_per_service.value
        raise IllegalMove(f"Pre-admissions holds {most} for each service, and is full for {move.service}.")
    check_room(state, clinic)
    _write(state, clinic, **{move.service: rest})
    welcome(clinic, Person(Role.PATIENT, level=level, service=move.service))
    return [Event(f"admitted {LEVELS[level]} {move.service} patient", seat)]


def swap(state: State, seat: int, move: Swap) -> list[Event]:
    row = _row(state, state.clinics[seat], move.service, move.place + 1)
    front, back = move.place - 1, move.place
    if front < 0 or row[front] == row[back]:
        raise IllegalMove("A swap takes two neighbours of different colours. Places count from 1, on the right.")
    row[front], row[back] = row[back], row[front]
    _write(state, state.clinics[seat], **{move.service: row})
    return [Event(f"put {LEVELS[row[front]]} ahead of {LEVELS[row[back]]} in {move.service}", seat)]


def shift(state: State, seat: int, move: Shift) -> list[Event]:
    clinic = state.clinics[seat]
    row, other = _row(state, clinic, move.service, move.place), _row(state, clinic, move.to)
    if move.place < 1 or abs(state.services.index(move.service) - state.services.index(move.to)) != 1:
        raise IllegalMove(f"A patient moves only to a neighbouring row. The order is {listed(state.services)}.")
    if len(other) == BOOK_PLACES:
        raise IllegalMove(f"The {move.to} row is full, with {BOOK_PLACES}.")
    level = row.pop(move.place - 1)
    _write(state, clinic, **{move.service: row, move.to: [*other, level]})
    return [Event(f"moved {LEVELS[level]} patient from {move.service} to {move.to}", seat)]
