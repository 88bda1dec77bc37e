"""What steers a search while a shift is half done, when points alone cannot tell good from bad."""

from collections.abc import Callable
from functools import cache

from msgspec import Struct

from games.dice_hospital.patients import DISCHARGE, Patient, Patients, Tally
from games.dice_hospital.players.evaluation import Evaluator
from games.dice_hospital.rules.discharge import points_for_discharging
from games.dice_hospital.rules.neglect import would_die

_DISCHARGE_PROMISE = 2.2
_STEP_PROMISE = 0.6
_NEARNESS_PROMISE = 2
"""In the last round, a patient's promise climbs towards this as the patient nears discharge."""
_EXTRAS_SHARE = 0.25
"""A search that counts steps gives this much weight to reports and the administrator."""


class Healing(Struct, frozen=True, gc=False):
    added_promise: float
    tally: Tally
    """This counts the round's discharges once the healing is done."""


class Heuristic:
    """A shift's promise is the sum over the patients in beds, plus one figure for those discharged."""

    def __init__(self, in_bed: Callable[[Patient], float], discharged: Callable[[Tally], float]) -> None:
        self.in_bed = cache(in_bed)
        self.discharged = cache(discharged)
        self.healing = cache(self._healing)

    def _healing(self, group: Patients, steps: int, tally: Tally) -> Healing:
        added = -self.discharged(tally)
        counts = list(tally)
        for patient in group:
            added -= self.in_bed(patient)
            if patient.value + steps < DISCHARGE:
                added += self.in_bed(patient.healed(steps))
            else:
                counts[patient.die] += 1
        new_tally = tuple(counts)
        return Healing(added + self.discharged(new_tally), new_tally)


def _extras(evaluator: Evaluator, tally: Tally) -> float:
    """Return what the discharges are worth through reports and the administrator."""
    return evaluator.discharges_worth(tally) - points_for_discharging(evaluator.view, sum(tally))


def _look_to_next_round(evaluator: Evaluator, discharge_promise: float) -> Heuristic:
    """Judge each patient by the value at which they would start the next round."""

    def in_bed(patient: Patient) -> float:
        if patient.treated:
            return evaluator.patient_worth(patient.value)
        return evaluator.patient_worth(patient.value - evaluator.variant.neglect)

    def discharged(tally: Tally) -> float:
        return discharge_promise * sum(tally) + _extras(evaluator, tally)

    return Heuristic(in_bed, discharged)


def _discharge_the_most(evaluator: Evaluator) -> Heuristic:
    """Judge each patient by how near they are to discharge, and let none die."""

    def in_bed(patient: Patient) -> float:
        promise = _NEARNESS_PROMISE * (patient.value / DISCHARGE) ** 2
        if would_die(evaluator.view, patient):
            promise -= evaluator.variant.fatality_cost
        return promise

    def discharged(tally: Tally) -> float:
        return _DISCHARGE_PROMISE * sum(tally) + _extras(evaluator, tally)

    return Heuristic(in_bed, discharged)


def _waste_no_steps(evaluator: Evaluator) -> Heuristic:
    """Count every step of healing alike."""

    def in_bed(patient: Patient) -> float:
        return _STEP_PROMISE * patient.value

    def discharged(tally: Tally) -> float:
        return _STEP_PROMISE * DISCHARGE * sum(tally) + _EXTRAS_SHARE * _extras(evaluator, tally)

    return Heuristic(in_bed, discharged)


def heuristics_for(evaluator: Evaluator) -> list[Heuristic]:
    """Return the two heuristics that suit the round."""
    if evaluator.rounds_left == 0:
        return [_discharge_the_most(evaluator), _waste_no_steps(evaluator)]
    steady = _look_to_next_round(evaluator, _DISCHARGE_PROMISE)
    if evaluator.rounds_left == 1:
        # Valuing a discharge no higher than a 6 in a bed saves patients up for one big discharge in the last round.
        saving_up = _look_to_next_round(evaluator, evaluator.patient_worth(DISCHARGE - 1))
        return [steady, saving_up]
    return [steady, _waste_no_steps(evaluator)]
