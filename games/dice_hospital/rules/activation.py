"""Hospital activation: everyone at once places workers, uses bonuses and spends blood bags."""

from engine import Event, IllegalMove
from engine.wording import count, listed
from games.dice_hospital.moves import Blood, Done, Move, Place, Skip, UseBonus
from games.dice_hospital.patients import DISCHARGE, Colour, Patients, groups_of, healings, in_order, shown, without
from games.dice_hospital.rules import reports
from games.dice_hospital.rules.discharge import can_spare
from games.dice_hospital.rules.healing import bonus_targets, department_groups
from games.dice_hospital.state import Bonus, Hospital, Position, State


def waiting(position: Position) -> list[int]:
    return [seat for seat, hospital in enumerate(position.hospitals) if not hospital.done]


def free_workers(position: Position, hospital: Hospital) -> list[str]:
    workers = position.workers(hospital)
    for worker, _ in hospital.placed:
        workers.remove(worker)
    return workers


def free_departments(position: Position, hospital: Hospital) -> list[str]:
    departments = position.departments(hospital)
    for _, department in hospital.placed:
        departments.remove(department)
    return departments


def treatments(position: Position, hospital: Hospital) -> dict[str, list[Patients]]:
    """Each unused department that can work, with the groups that it could heal."""
    cards = position.box.departments
    found = {key: department_groups(cards[key], hospital.beds) for key in free_departments(position, hospital)}
    return {key: groups for key, groups in found.items() if groups}


def bonus_groups(position: Position, bonus: Bonus) -> list[Patients]:
    return groups_of(position.box.specialists[bonus.specialist].patients, bonus.targets)


def endings(position: Position, hospital: Hospital) -> list[Done]:
    if len(patients := can_spare(position, hospital)) > 1:
        return [Done(spare=patient) for patient in patients]
    if len(filings := reports.filings(position, hospital)) > 1:
        return [Done(file=filing) for filing in filings]
    return [Done()]


def moves(position: Position, seat: int) -> list[Move]:
    hospital = position.hospitals[seat]
    if hospital.bonus:
        return [*map(UseBonus, bonus_groups(position, hospital.bonus)), Skip()]
    legal: list[Move] = []
    if workers := dict.fromkeys(free_workers(position, hospital)):
        for department, groups in treatments(position, hospital).items():
            legal += [Place(worker, department, group) for worker in workers for group in groups]
    if hospital.blood_bags:
        for patient in dict.fromkeys(hospital.beds):
            legal += [Blood(patient, None if colour is patient.colour else colour) for colour in Colour]
    legal += endings(position, hospital)
    return legal


def heal(hospital: Hospital, group: Patients, steps: int) -> str:
    """Steps past 7 are lost, and a die at 7 leaves its bed at once."""
    healed = [patient.healed(steps) for patient in group]
    hospital.discharged += tuple(patient.die for patient in healed if patient.value == DISCHARGE)
    hospital.beds = in_order([*without(hospital.beds, group), *(p for p in healed if p.value < DISCHARGE)])
    return healings(group, steps)


def _between_actions(state: State, seat: int) -> Hospital:
    hospital = state.hospitals[seat]
    if bonus := hospital.bonus:
        raise IllegalMove(
            f"The {state.box.name(bonus.specialist)}'s bonus comes straight after its department. "
            f"Use it, as in “{UseBonus(bonus_groups(state, bonus)[0])}”, or “skip” it."
        )
    return hospital


def _check_in_beds(hospital: Hospital, patients: Patients) -> None:
    if missing := without(patients, hospital.beds):
        raise IllegalMove(
            f"You have no {'other ' if missing[0] in hospital.beds else ''}{missing[0].label}. "
            f"Your patients: {shown(hospital.beds) or 'none'}."
        )


def _check_free(state: State, what: str, key: str, owned: list[str], free: list[str]) -> None:
    if key not in free:
        reason = f"Each {what} works once a round" if key in owned else f"Your hospital has no such {what}"
        left = listed(map(state.box.name, dict.fromkeys(free))) or "none"
        raise IllegalMove(f"{reason}. Your unused {what}s: {left}.")


def place(state: State, seat: int, move: Place) -> list[Event]:
    hospital, box = _between_actions(state, seat), state.box
    _check_free(state, "worker", move.worker, state.workers(hospital), free_workers(state, hospital))
    _check_free(state, "department", move.department, state.departments(hospital), free_departments(state, hospital))
    department = box.departments[move.department]
    _check_in_beds(hospital, move.group)
    if move.group not in department_groups(department, move.group):
        raise IllegalMove(f"{department.name} needs {department.needs}, and you chose {shown(move.group) or 'nobody'}.")
    specialist = box.specialists.get(move.worker)
    if specialist and (targets := bonus_targets(specialist, hospital.beds, move.group, department.steps)):
        hospital.bonus = Bonus(move.worker, targets)
    hospital.placed += ((move.worker, move.department),)
    return [
        Event(f"{box.name(move.worker)} in {department.name}: {heal(hospital, move.group, department.steps)}", seat)
    ]


def _waiting_bonus(hospital: Hospital) -> Bonus:
    if not hospital.bonus:
        raise IllegalMove("No bonus is waiting. One comes only straight after a specialist's department.")
    return hospital.bonus


def use_bonus(state: State, seat: int, move: UseBonus) -> list[Event]:
    hospital = state.hospitals[seat]
    bonus = _waiting_bonus(hospital)
    specialist = state.box.specialists[bonus.specialist]
    if move.patients not in bonus_groups(state, bonus):
        raise IllegalMove(
            f"{specialist.name}: {specialist.effect}. "
            f"Choose {count(specialist.patients, 'patient')} from {shown(bonus.targets)}."
        )
    hospital.bonus = None
    return [Event(f"{specialist.name}'s bonus: {heal(hospital, move.patients, specialist.steps)}", seat)]


def skip(state: State, seat: int, move: Skip) -> list[Event]:
    bonus = _waiting_bonus(state.hospitals[seat])
    state.hospitals[seat].bonus = None
    return [Event(f"skipped the {state.box.name(bonus.specialist)}'s bonus", seat)]


def spend_blood(state: State, seat: int, move: Blood) -> list[Event]:
    hospital, patient = _between_actions(state, seat), move.patient
    if not hospital.blood_bags:
        raise IllegalMove("That takes a blood bag, and you have 0.")
    _check_in_beds(hospital, (patient,))
    if move.colour is patient.colour:
        raise IllegalMove(f"{patient.label} is already {patient.colour.word}. To heal it, use “blood {patient}”.")
    hospital.blood_bags -= 1
    if move.colour is None:
        return [Event(f"Blood bag: {heal(hospital, (patient,), 1)}", seat)]
    hospital.beds = in_order([*without(hospital.beds, [patient]), patient.recoloured(move.colour)])
    return [Event(f"Blood bag: {patient.label} counts as {move.colour.word}", seat)]


def finish(state: State, seat: int, move: Done) -> list[Event]:
    hospital = _between_actions(state, seat)
    spareable, filings = can_spare(state, hospital), reports.filings(state, hospital)
    spared = (move.spare,) if move.spare else spareable
    filing = move.file or filings[0]
    undecided = len(spared) > 1 or (len(filings) > 1 and not move.file)
    if undecided or without(spared, spareable) or filing not in filings:
        ways = listed((f"“{ending}”" for ending in endings(state, hospital)), "or")
        if len(spared) > 1:
            raise IllegalMove(f"Your Guardian spares one patient, and you choose which. End with {ways}.")
        if move.spare:
            raise IllegalMove(f"Only a Guardian spares a patient: one untreated, of its colour. End with {ways}.")
        raise IllegalMove(f"Each discharged patient serves one report, and all that fit are filed. End with {ways}.")
    hospital.done, hospital.spared = True, spared
    return [*reports.file(state, seat, filing), Event("finished the shift", seat)]
