"""Fetch and give: the placements that bring a patient every item that is due, stock included."""

from collections import Counter
from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from engine.wording import count
from games.rush_md.hooks import Staff
from games.rush_md.items import ORGANS, with_syringes
from games.rush_md.lineup import actions_of
from games.rush_md.moves import FETCH, Move
from games.rush_md.rules import placing
from games.rush_md.rules.needs import full_name, surgery_due
from games.rush_md.rules.stores import bank_is_full, batch_size, stocking_move
from games.rush_md.rules.treating import TREATMENTS
from games.rush_md.state import Patient, Position


def items_due(position: Position, patient: Patient) -> list[str]:
    """Return the items that the patient lacks, with the syringes that giving them will use."""
    return [item for treatment in TREATMENTS for item in with_syringes(treatment.due(position, patient))]


def demand(position: Position) -> Counter[str]:
    """Count the items that are due in the whole hospital."""
    return Counter(item for patient in position.patients_and_epidemics() for item in items_due(position, patient))


def _organ_to_discard(position: Position, stores: Mapping[str, int], wanted: Counter[str]) -> str:
    """Return the organ that the hospital can best spare, or nothing if all in the bank are wanted."""
    claimed = Counter(item for patient in position.patients.values() for item in surgery_due(position, patient))
    spare = [organ for organ in ORGANS if stores[organ] > wanted[organ]]
    return max(spare, key=lambda organ: stores[organ] - claimed[organ], default="")


def steps_for(position: Position, patient: Patient) -> list[Move]:
    """Return the moves that stock what is short and then give it, or none if that cannot be done."""
    treatments = [Move(action.key, patient.number) for action in TREATMENTS if action.suits(position, patient)]
    if not treatments:
        return []
    stores = dict(position.stores)
    wanted = Counter(items_due(position, patient))
    stocking = []
    for item, number in wanted.items():
        while stores[item] < number:
            discard = ""
            if item in ORGANS and bank_is_full(position.box, stores):
                discard = _organ_to_discard(position, stores, wanted)
                if not discard:
                    return []
                stores[discard] -= 1
            stores[item] += batch_size(position.box, item)
            stocking.append(stocking_move(item, discard))
    return stocking + treatments


def steps_of(position: Position, seat: int, move: Move) -> list[Move]:
    """Return a fetch's steps. If it names the doctor, the doctor does what either may do, as far as its uses go."""
    steps = steps_for(position, position.find(move.patient))
    if not move.doctor:
        return steps
    actions = actions_of(position)
    staff = [actions[step.verb].staff_for(position, step) for step in steps]
    spare_uses = position.medics[seat].doctor - staff.count(Staff.DOCTOR)
    for place, step in enumerate(steps):
        if staff[place] is Staff.EITHER and spare_uses > 0:
            steps[place] = replace(step, doctor=True)
            spare_uses -= 1
    return steps


def _who_took_the_stock(position: Position, patient: Patient) -> str:
    for item, number in Counter(items_due(position, patient)).items():
        first = placing.who_was_first(position, item)
        if first and position.stores[item] < number:
            return first
    return ""


def why_not(position: Position, seat: int, move: Move) -> str:
    patient = position.find(move.patient)
    steps = steps_of(position, seat, move)
    if not steps:
        first = placing.who_was_first(position, f"#{patient.number}")
        return f"No item can be brought to {full_name(position, patient)} now{first}"
    # The move names its cost, so that it never takes more than the player agreed to.
    agreed = int(move.words[0])
    if len(steps) > agreed:
        return f"That now takes {count(len(steps), 'placement')}, not {agreed}{_who_took_the_stock(position, patient)}"
    return _why_not_now(position, seat, patient, steps)


def _why_not_now(position: Position, seat: int, patient: Patient, steps: list[Move]) -> str:
    return placing.why_locked(position, patient.number) or placing.why_no_room(position, seat, steps)


def legal_fetches(position: Position, seat: int, patient: Patient) -> Iterator[Move]:
    """Yield the fetches for a patient. One that would be a single placement is listed as that action instead."""
    steps = steps_for(position, patient)
    if not 1 < len(steps) <= position.medics[seat].placements:
        return
    by_nurses = Move(FETCH, patient.number, (str(len(steps)),))
    if not _why_not_now(position, seat, patient, steps):
        yield by_nurses
    by_doctor = replace(by_nurses, doctor=True)
    doctors_steps = steps_of(position, seat, by_doctor)
    if doctors_steps != steps and not _why_not_now(position, seat, patient, doctors_steps):
        yield by_doctor
