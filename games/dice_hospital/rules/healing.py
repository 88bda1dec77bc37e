"""Whom a department or a specialist's bonus may heal."""

from games.dice_hospital.cards import Department, Specialist
from games.dice_hospital.patients import DISCHARGE, Patients, groups_of, without


def eligible(department: Department, beds: Patients) -> Patients:
    colour, lowest, highest = department.hue, department.lowest, department.highest
    return tuple([p for p in beds if lowest <= p.value <= highest and (colour is None or p.colour is colour)])


def _fits(pattern: str, group: Patients) -> bool:
    values = sorted(patient.value for patient in group)
    step = 1 if pattern == "run" else 0
    return all(value == values[0] + place * step for place, value in enumerate(values))


def department_groups(department: Department, beds: Patients) -> list[Patients]:
    """A department needs its whole group, judged on the values before healing."""
    groups = groups_of(department.patients, eligible(department, beds))
    return [group for group in groups if _fits(department.pattern, group)] if department.pattern else groups


def bonus_targets(specialist: Specialist, beds: Patients, group: Patients, steps: int) -> Patients:
    """Who may have the bonus once `group`, still in `beds`, has been healed by `steps`. Empty if it cannot be used."""
    colour = specialist.hue
    triggers = [patient for patient in group if colour is None or patient.colour is colour]
    if not triggers:
        return ()
    if specialist.heals == "again":
        targets = [patient.healed(steps) for patient in triggers if patient.value + steps < DISCHARGE]
    elif specialist.heals == "matching":
        values = {patient.value for patient in triggers}
        targets = [patient for patient in without(beds, group) if patient.value in values]
    else:
        targets = [patient for patient in without(beds, group) if colour is None or patient.colour is colour]
    targets = sorted(patient for patient in targets if specialist.lowest <= patient.value <= specialist.highest)
    return tuple(targets) if len(targets) >= specialist.patients else ()
