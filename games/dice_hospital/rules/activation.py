"""Hospital activation: everyone at once places workers, uses bonuses and spends blood bags."""

from engine import Event, IllegalMove
from engine.wording import count, listed
from games.dice_hospital.moves import Blood, Done, Move, Place, Skip, UseBonus
from games.dice_hospital.patients import COLOURS, DISCHARGE, Patients, describe_healing, groups_of, labels, without
from games.dice_hospital.rules import reports
from games.dice_hospital.rules.healing import (
    BLOOD_BAG_STEPS,
    beds_after_healing,
    beds_after_recolouring,
    bonus_targets,
    department_groups,
)
from games.dice_hospital.rules.neglect import spareable
from games.dice_hospital.rules.ways import follow
from games.dice_hospital.state import Bonus, Hospital, Placement, Position, State

Treatments = dict[str, list[Patients]]
"""This maps a department to the groups of patients that it could heal."""


def waiting(position: Position) -> list[int]:
    return [seat for seat, hospital in enumerate(position.hospitals) if not hospital.done]


def free_workers(position: Position, hospital: Hospital) -> list[str]:
    """Each worker is placed once a round."""
    workers = position.workers(hospital)
    for placement in hospital.placed:
        workers.remove(placement.worker)
    return workers


def free_departments(position: Position, hospital: Hospital) -> list[str]:
    """Each department is activated once a round."""
    departments = position.departments(hospital)
    for placement in hospital.placed:
        departments.remove(placement.department)
    return departments


def possible_treatments(position: Position, hospital: Hospital) -> Treatments:
    """Return each unused department that has patients to heal, with the groups that it could heal."""
    treatments = {}
    for department in free_departments(position, hospital):
        if groups := department_groups(position.box.departments[department], hospital.beds):
            treatments[department] = groups
    return treatments


def bonus_groups(position: Position, bonus: Bonus) -> list[Patients]:
    return groups_of(position.box.specialists[bonus.specialist].patients, bonus.targets)


def bonus_earned(position: Position, hospital: Hospital, move: Place) -> Bonus | None:
    """Return the bonus that this placement would earn, if its worker is a specialist who could then use it."""
    specialist = position.box.specialists.get(move.worker)
    if specialist is None:
        return None
    steps = position.box.departments[move.department].steps
    targets = bonus_targets(specialist, hospital.beds, move.group, steps)
    return Bonus(move.worker, targets) if targets else None


def endings(position: Position, hospital: Hospital) -> list[Done]:
    """Done comes with a choice if a Guardian could spare different patients, or reports compete for discharges."""
    patients = spareable(position, hospital)
    if len(patients) > 1:
        return [Done(spare=patient) for patient in patients]
    filings = reports.possible_filings(position, hospital)
    if len(filings) > 1:
        return [Done(file=filing) for filing in filings]
    return [Done()]


def _placements(position: Position, hospital: Hospital) -> list[Move]:
    """Any unused worker may go to any unused department."""
    workers = dict.fromkeys(free_workers(position, hospital))
    if not workers:
        return []
    legal: list[Move] = []
    for department, groups in possible_treatments(position, hospital).items():
        for worker in workers:
            for group in groups:
                legal.append(Place(worker, department, group))
    return legal


def _blood_bag_uses(hospital: Hospital) -> list[Move]:
    """A blood bag heals any patient, or changes it to either of the other colours."""
    legal: list[Move] = []
    for patient in dict.fromkeys(hospital.beds):
        for colour in COLOURS.values():
            if colour is patient.colour:
                legal.append(Blood(patient))
            else:
                legal.append(Blood(patient, colour))
    return legal


def moves(position: Position, seat: int) -> list[Move]:
    hospital = position.hospitals[seat]
    if hospital.bonus:
        uses = [UseBonus(group) for group in bonus_groups(position, hospital.bonus)]
        return [*uses, Skip()]
    legal = _placements(position, hospital)
    if hospital.blood_bags:
        legal += _blood_bag_uses(hospital)
    legal += endings(position, hospital)
    return legal


def _heal(state: State, hospital: Hospital, group: Patients, steps: int) -> None:
    """Healed patients count as treated, and those who reach 7 are discharged."""
    hospital.beds = beds_after_healing(hospital.beds, group, steps)
    for patient in group:
        follow(state, hospital, patient, patient.healed(steps))
        if patient.value + steps >= DISCHARGE:
            hospital.discharged += (patient.die,)


def _check_no_bonus_waits(state: State, hospital: Hospital) -> None:
    if bonus := hospital.bonus:
        example = UseBonus(bonus_groups(state, bonus)[0])
        raise IllegalMove(
            f"The {state.box.name(bonus.specialist)}'s bonus comes straight after its department. "
            f"Use it, as in “{example}”, or “skip” it."
        )


def _check_in_beds(hospital: Hospital, patients: Patients) -> None:
    missing = without(patients, hospital.beds)
    if not missing:
        return
    whom = missing[0].label
    if missing[0] in hospital.beds:
        whom = f"other {whom}"
    raise IllegalMove(f"You have no {whom}. Your patients: {labels(hospital.beds) or 'none'}.")


def _check_free(state: State, kind: str, key: str, owned: list[str], free: list[str]) -> None:
    if key in free:
        return
    reason = f"Each {kind} works once a round" if key in owned else f"Your hospital has no such {kind}"
    unused = [state.box.name(other) for other in dict.fromkeys(free)]
    raise IllegalMove(f"{reason}. Your unused {kind}s: {listed(unused) or 'none'}.")


def _check_placement(state: State, hospital: Hospital, move: Place) -> None:
    _check_no_bonus_waits(state, hospital)
    _check_free(state, "worker", move.worker, state.workers(hospital), free_workers(state, hospital))
    _check_free(state, "department", move.department, state.departments(hospital), free_departments(state, hospital))
    _check_in_beds(hospital, move.group)
    department = state.box.departments[move.department]
    if move.group not in department_groups(department, move.group):
        chosen = labels(move.group) or "nobody"
        raise IllegalMove(f"{department.name} needs {department.needs}, and you chose {chosen}.")


def place(state: State, seat: int, move: Place) -> list[Event]:
    """A worker activates a department, which heals its group. A specialist may then earn a bonus."""
    hospital = state.hospitals[seat]
    _check_placement(state, hospital, move)
    department = state.box.departments[move.department]
    hospital.placed += (Placement(move.worker, move.department),)
    hospital.bonus = bonus_earned(state, hospital, move)
    _heal(state, hospital, move.group, department.steps)
    healing = describe_healing(move.group, department.steps)
    return [Event(f"{state.box.name(move.worker)} in {department.name}: {healing}", seat, gist="")]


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
            f"Choose {count(specialist.patients, 'patient')} from {labels(bonus.targets)}."
        )
    hospital.bonus = None
    _heal(state, hospital, move.patients, specialist.steps)
    return [Event(f"{specialist.name}'s bonus: {describe_healing(move.patients, specialist.steps)}", seat, gist="")]


def skip_bonus(state: State, seat: int) -> list[Event]:
    hospital = state.hospitals[seat]
    bonus = _waiting_bonus(hospital)
    hospital.bonus = None
    return [Event(f"skipped the {state.box.name(bonus.specialist)}'s bonus", seat, gist="")]


def spend_blood(state: State, seat: int, move: Blood) -> list[Event]:
    """A blood bag heals a patient one step, or changes its colour until the round ends."""
    hospital = state.hospitals[seat]
    patient = move.patient
    _check_no_bonus_waits(state, hospital)
    if not hospital.blood_bags:
        raise IllegalMove("That takes a blood bag, and you have 0.")
    _check_in_beds(hospital, (patient,))
    if move.colour is patient.colour:
        raise IllegalMove(f"{patient.label} is already {patient.colour.word}. To heal it, use “blood {patient}”.")
    hospital.blood_bags -= 1
    if move.colour is None:
        _heal(state, hospital, (patient,), BLOOD_BAG_STEPS)
        return [Event(f"Blood bag: {describe_healing([patient], BLOOD_BAG_STEPS)}", seat, gist="")]
    hospital.beds = beds_after_recolouring(hospital.beds, patient, move.colour)
    follow(state, hospital, patient, patient.recoloured(move.colour))
    return [Event(f"Blood bag: {patient.label} counts as {move.colour.word}", seat, gist="")]


def spared_by(position: Position, hospital: Hospital, move: Done) -> Patients:
    """A Guardian spares the patient that the move names, or else the only one that it can."""
    return (move.spare,) if move.spare else spareable(position, hospital)


def filed_by(position: Position, hospital: Hospital, move: Done) -> reports.Filing:
    """The reports filed are those that the move names, or else the only set that fits."""
    return move.file or reports.possible_filings(position, hospital)[0]


def _refuse_ending(state: State, hospital: Hospital, rule: str) -> IllegalMove:
    ways = [f"“{ending}”" for ending in endings(state, hospital)]
    return IllegalMove(f"{rule}. End with {listed(ways, 'or')}.")


def _check_ending(state: State, hospital: Hospital, move: Done) -> None:
    _check_no_bonus_waits(state, hospital)
    patients = spareable(state, hospital)
    filings = reports.possible_filings(state, hospital)
    if move.spare is None and len(patients) > 1:
        raise _refuse_ending(state, hospital, "Your Guardian spares one patient, and you choose which")
    if move.spare and move.spare not in patients:
        raise _refuse_ending(state, hospital, "Only a Guardian spares a patient: one untreated, of its colour")
    filing_is_settled = move.file in filings if move.file else len(filings) == 1
    if not filing_is_settled:
        raise _refuse_ending(state, hospital, "Each discharged patient serves one report, and all that fit are filed")


def _outcome(hospital: Hospital) -> str:
    """As in the round's picture, a patient who went home is not counted among the treated."""
    numbers = {"treated": sum(patient.treated for patient in hospital.beds), "discharged": len(hospital.discharged)}
    return ", ".join(f"{verb} {number}" for verb, number in numbers.items() if number) or "treated nobody"


def finish(state: State, seat: int, move: Done) -> list[Event]:
    hospital = state.hospitals[seat]
    _check_ending(state, hospital, move)
    hospital.done = True
    hospital.spared = spared_by(state, hospital, move)
    events = reports.file(state, seat, filed_by(state, hospital, move))
    events.append(Event("finished the shift", seat, gist=_outcome(hospital)))
    return events
