"""Whom a department or a specialist's bonus may heal, and what healing does to the beds."""

from games.dice_hospital.cards import Department, Specialist
from games.dice_hospital.patients import DISCHARGE, Colour, Patient, Patients, groups_of, in_order, of_colour, without

BLOOD_BAG_STEPS = 1


def eligible(department: Department, beds: Patients) -> Patients:
    """Return the patients who have the colour and one of the values that the department treats."""
    patients = of_colour(beds, department.colour)
    return tuple([patient for patient in patients if department.lowest <= patient.value <= department.highest])


def _is_run(group: Patients) -> bool:
    values = sorted(patient.value for patient in group)
    return values == list(range(values[0], values[0] + len(values)))


def _is_one_value(group: Patients) -> bool:
    return len({patient.value for patient in group}) == 1


def department_groups(department: Department, beds: Patients) -> list[Patients]:
    """A department needs its whole group, judged on the values before healing."""
    groups = groups_of(department.patients, eligible(department, beds))
    if department.pattern == "run":
        return [group for group in groups if _is_run(group)]
    if department.pattern == "same":
        return [group for group in groups if _is_one_value(group)]
    return groups


def bonus_targets(specialist: Specialist, beds: Patients, group: Patients, steps: int) -> Patients:
    """Return who may have the bonus once `group`, which is still in `beds`, has been healed by `steps`.

    The answer is empty if the bonus is not earned, or if too few patients could have it.
    """
    triggers = of_colour(group, specialist.colour)
    if not triggers:
        return ()
    if specialist.heals == "again":
        candidates = [patient.healed(steps) for patient in triggers if patient.value + steps < DISCHARGE]
    elif specialist.heals == "matching":
        old_values = {patient.value for patient in triggers}
        candidates = [patient for patient in without(beds, group) if patient.value in old_values]
    else:
        candidates = list(of_colour(without(beds, group), specialist.colour))
    targets = [patient for patient in candidates if specialist.lowest <= patient.value <= specialist.highest]
    if len(targets) < specialist.patients:
        return ()
    return in_order(targets)


def beds_after_healing(beds: Patients, group: Patients, steps: int) -> Patients:
    """Steps past 7 are lost, and a patient who reaches 7 leaves the bed at once."""
    after = list(beds)
    for patient in group:
        after.remove(patient)
        if patient.value + steps < DISCHARGE:
            after.append(patient.healed(steps))
    return in_order(after)


def beds_after_recolouring(beds: Patients, patient: Patient, colour: Colour) -> Patients:
    return in_order([*without(beds, [patient]), patient.recoloured(colour)])
