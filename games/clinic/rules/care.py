"""Treating patients."""

from engine import Event, IllegalMove
from engine.wording import count, listed
from games.clinic import pieces
from games.clinic.hooks import in_play
from games.clinic.moves import Treat
from games.clinic.pieces import Person, Role
from games.clinic.state import Clinic, Position, State


def fee(position: Position, clinic: Clinic, room: str, level: int) -> int:
    business, piece = position.box.business, clinic.modules[room]
    if piece != pieces.TREATMENT:
        return business.fees.value[level] // (2 if piece == pieces.OUTPATIENT else 1)
    gardens = sum(space in clinic.gardens for space in position.plot.adjacent[room])
    extra = sum(one.room_fee(position, clinic, room) for one in in_play(position))
    return business.fees.value[level] + gardens * business.garden_fee.value + extra


def nurses_needed(piece: str, doctor: Person, patient: Person) -> int:
    """In a treatment room, one for each level between them."""
    return abs(doctor.level - patient.level) if piece == pieces.TREATMENT else int(piece == pieces.OPERATING)


def _rested(clinic: Clinic, role: Role, room: str) -> list[Person]:
    return [person for person in clinic.everyone(role, room) if not person.worked]


def treatments(clinic: Clinic) -> dict[Treat, tuple[Person, Person]]:
    """Each that is possible, with its patient and doctor."""
    return {
        Treat(str(patient), doctor.code): (patient, doctor)
        for patient in clinic.everyone(Role.PATIENT)
        if patient.at in clinic.modules and not patient.worked
        for doctor in _rested(clinic, Role.DOCTOR, patient.at)
        if patient.at not in doctor.barred
        and nurses_needed(clinic.modules[patient.at], doctor, patient) <= len(_rested(clinic, Role.NURSE, patient.at))
    }


def words(clinic: Clinic, room: str, patient: Person, doctor: Person) -> str:
    nurses = nurses_needed(clinic.modules[room], doctor, patient)
    return f"{patient.label} in {room}, by {doctor.label}" + (f" and {count(nurses, 'nurse')}" if nurses else "")


def treat(state: State, seat: int, move: Treat) -> list[Event]:
    clinic = state.clinics[seat]
    if move not in (possible := treatments(clinic)):
        raise IllegalMove(
            "A doctor treats one patient in the same room, with a nurse for each level between them. "
            f"You can play {listed((f'“{one}”' for one in possible), 'or') or 'no treatment'}."
        )
    patient, doctor = possible[move]
    room, nurses = patient.at, nurses_needed(clinic.modules[patient.at], doctor, patient)
    for worker in [doctor, *_rested(clinic, Role.NURSE, room)[:nurses]]:
        clinic.change(worker, worked=True)
    clinic.swap(patient)
    clinic.fees += (paid := fee(state, clinic, room, patient.level))
    clinic.cured, clinic.to_leave, clinic.news = clinic.cured + 1, clinic.to_leave + 1, (*clinic.news, room)
    return [Event(f"cured {words(clinic, room, patient, doctor)}: ${paid}", seat)]


def lose_patient(position: Position, seat: int, patient: Person, how: str, rule: str = "") -> Event:
    """Before Business, where the car is chosen."""
    clinic, cost = position.clinics[seat], position.box.numbers.death_popularity.value
    clinic.swap(patient)
    clinic.died, clinic.to_leave = clinic.died + 1, clinic.to_leave + 1
    clinic.gain_popularity(-cost)
    return Event(f"lost the {patient.label} {how}: −{cost} popularity", seat, rule=rule)
