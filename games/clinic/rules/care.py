"""The Care step, in which doctors treat patients."""

from typing import NamedTuple

from engine import Event, IllegalMove
from engine.wording import count, listed
from games.clinic import pieces
from games.clinic.hooks import in_play
from games.clinic.moves import Treat
from games.clinic.pieces import Person, Role
from games.clinic.state import Clinic, Position, State


class Treatment(NamedTuple):
    patient: Person
    doctor: Person


def fee(position: Position, clinic: Clinic, room: str, level: int) -> int:
    """Return what a patient pays: half in outpatient services, and more in a treatment room for each garden by it."""
    business = position.box.business
    full_fee = business.fees.value[level]
    piece = clinic.modules[room]
    if piece == pieces.OUTPATIENT:
        return full_fee // 2
    if piece != pieces.TREATMENT:
        return full_fee
    gardens = [space for space in position.plot.adjacent[room] if space in clinic.gardens]
    from_expansions = sum(expansion.room_fee(position, clinic, room) for expansion in in_play(position))
    return full_fee + len(gardens) * business.garden_fee.value + from_expansions


def nurses_needed(piece: str, doctor: Person, patient: Person) -> int:
    """A treatment room needs a nurse for each level between the two, and the operating room always needs one."""
    if piece == pieces.TREATMENT:
        return abs(doctor.level - patient.level)
    if piece == pieces.OPERATING:
        return 1
    return 0


def _yet_to_work(clinic: Clinic, role: Role, room: str) -> list[Person]:
    return [person for person in clinic.everyone(role, room) if not person.worked]


def treatments(clinic: Clinic) -> dict[Treat, Treatment]:
    """Return every treatment that is possible, under the move that gives it."""
    possible = {}
    for patient in clinic.everyone(Role.PATIENT):
        room = patient.at
        if room not in clinic.modules or patient.worked:
            continue
        nurses = len(_yet_to_work(clinic, Role.NURSE, room))
        for doctor in _yet_to_work(clinic, Role.DOCTOR, room):
            if room not in doctor.barred and nurses_needed(clinic.modules[room], doctor, patient) <= nurses:
                possible[Treat(str(patient), doctor.code)] = Treatment(patient, doctor)
    return possible


def carers_words(clinic: Clinic, room: str, patient: Person, doctor: Person) -> str:
    """Say who gives a treatment, as in "by white doctor and 1 nurse"."""
    nurses = nurses_needed(clinic.modules[room], doctor, patient)
    if nurses:
        return f"by {doctor.label} and {count(nurses, 'nurse')}"
    return f"by {doctor.label}"


def treatment_words(clinic: Clinic, room: str, patient: Person, doctor: Person) -> str:
    return f"{patient.label} in {room}, {carers_words(clinic, room, patient, doctor)}"


def treat(state: State, seat: int, move: Treat) -> list[Event]:
    """The doctor and nurses have worked for the round, and the cured patient pays and leaves with a car."""
    clinic = state.clinics[seat]
    possible = treatments(clinic)
    if move not in possible:
        instead = listed((f"“{other}”" for other in possible), "or") if possible else "no treatment"
        raise IllegalMove(
            "A doctor treats one patient in the same room, with a nurse for each level between them. "
            f"You can play {instead}."
        )
    patient, doctor = possible[move]
    room = patient.at
    needed = nurses_needed(clinic.modules[room], doctor, patient)
    nurses = _yet_to_work(clinic, Role.NURSE, room)[:needed]
    for worker in [doctor, *nurses]:
        clinic.change(worker, worked=True)

    clinic.swap(patient)
    paid = fee(state, clinic, room, patient.level)
    clinic.fees += paid
    clinic.cured += 1
    clinic.to_leave += 1
    clinic.news += (room,)
    return [Event(f"cured {treatment_words(clinic, room, patient, doctor)}: ${paid}", seat, gist="cured a patient")]


def lose_patient(position: Position, seat: int, patient: Person, how: str, rule: str = "") -> Event:
    """A patient dies before Business, which is where the car that leaves is chosen."""
    clinic = position.clinics[seat]
    cost = position.box.numbers.death_popularity.value
    clinic.swap(patient)
    clinic.died += 1
    clinic.to_leave += 1
    loss = clinic.lose_popularity(cost)
    return Event(f"lost the {patient.label} {how}: {loss}", seat, rule=rule)
