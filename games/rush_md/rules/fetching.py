"""Fetch and give: the placements that bring a patient every item that is due, stock included."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from engine.wording import count
from games.rush_md.hooks import Staff, actions_of
from games.rush_md.items import ORGANS, with_syringes
from games.rush_md.moves import FETCH, Move
from games.rush_md.rules import placing
from games.rush_md.rules.needs import called, surgery_due
from games.rush_md.rules.stores import bank_is_full, batch, stocking
from games.rush_md.rules.treating import GIVINGS
from games.rush_md.state import Patient, Position


def items_due(position: Position, patient: Patient) -> list[str]:
    """With the syringes that giving them will use."""
    return [item for action in GIVINGS for item in with_syringes(action.due(position, patient))]


def demand(position: Position) -> Counter[str]:
    everyone = (*position.patients.values(), *position.epidemics.values())
    return Counter(item for patient in everyone for item in items_due(position, patient))


def steps_for(position: Position, patient: Patient) -> list[Move]:
    """Stock first. A full organ bank gives up the organ that is most to spare."""
    if not (givings := [action for action in GIVINGS if action.suits(position, patient)]):
        return []
    stores, wanted, steps = dict(position.stores), Counter(items_due(position, patient)), []
    for item, number in wanted.items():
        while stores[item] < number:
            discard = ""
            if item in ORGANS and bank_is_full(position.box, stores):
                claimed = Counter(organ for one in position.patients.values() for organ in surgery_due(position, one))
                if not (spare := [organ for organ in ORGANS if stores[organ] > wanted[organ]]):
                    return []
                discard = max(spare, key=lambda organ: stores[organ] - claimed[organ])
                stores[discard] -= 1
            stores[item] += batch(position.box, item)
            steps.append(stocking(item, discard))
    return steps + [Move(action.key, patient.number) for action in givings]


def steps_of(position: Position, seat: int, move: Move) -> list[Move]:
    """With `doctor`, the player's doctor does what either may do, as far as its uses go."""
    steps, actions = steps_for(position, position.find(move.patient)), actions_of(position)
    staff = [actions[step.verb].staff_for(position, step) for step in steps]
    spare = (position.medics[seat].doctor - staff.count(Staff.DOCTOR)) * move.doctor
    either = [place for place, one in enumerate(staff) if one is Staff.EITHER][: max(0, spare)]
    return [replace(step, doctor=True) if place in either else step for place, step in enumerate(steps)]


def why_not(position: Position, seat: int, move: Move) -> str:
    """A move names its cost, so that it never takes more than the player agreed to."""
    patient = position.find(move.patient)
    if not (steps := steps_of(position, seat, move)):
        first = placing.was_first(position, f"#{patient.number}")
        return f"No item can be brought to {called(position, patient)} now{first}"
    if len(steps) > int(move.words[0]):
        short = [
            item for item, number in Counter(items_due(position, patient)).items() if position.stores[item] < number
        ]
        first = next(filter(None, (placing.was_first(position, item) for item in short)), "")
        return f"That now takes {count(len(steps), 'placement')}, not {move.words[0]}{first}"
    return placing.why_locked(position, move.patient) or placing.why_no_room(position, seat, steps)


def fetches(position: Position, seat: int, patient: Patient) -> Iterator[Move]:
    """One that would be a single placement is listed as that action."""
    if 1 < len(steps := steps_for(position, patient)) <= position.medics[seat].placements:
        for doctor in (False, True):
            move = Move(FETCH, patient.number, (str(len(steps)),), doctor)
            if not (doctor and steps_of(position, seat, move) == steps) and not why_not(position, seat, move):
                yield move
