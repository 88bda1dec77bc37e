"""What steers a search while a shift is half done, when points alone cannot tell good from bad."""

from collections.abc import Callable
from functools import cache

from games.dice_hospital.patients import DISCHARGE, Patient, Patients
from games.dice_hospital.players.evaluation import Appraisal, Tally

_DISCHARGED = 2.2
_STEP = 0.6


class Aim:
    """A shift's promise is the sum over the patients in beds, plus one figure for those discharged."""

    def __init__(self, in_bed: Callable[[Patient], float], discharged: Callable[[Tally], float]) -> None:
        self.in_bed, self.discharged = cache(in_bed), cache(discharged)
        self.healing = cache(self._healing)

    def _healing(self, group: Patients, steps: int, tally: Tally) -> tuple[float, Tally]:
        """The promise that it adds, and the new tally."""
        gain, after = -self.discharged(tally), list(tally)
        for patient in group:
            gain -= self.in_bed(patient)
            if patient.value + steps < DISCHARGE:
                gain += self.in_bed(patient.healed(steps))
            else:
                after[patient.die] += 1
        return gain + self.discharged(tuple(after)), tuple(after)


def aims(appraisal: Appraisal) -> list[Aim]:
    """Do the most good, and waste the fewest steps; or, a round from the end, save up for one big discharge."""
    neglect, fatality = appraisal.variant.neglect, appraisal.variant.fatality_cost

    def next_round(patient: Patient) -> float:
        return appraisal.patient(patient.value - (0 if patient.treated else neglect))

    def nearness(patient: Patient) -> float:
        dying = not patient.treated and patient.value <= neglect
        return 2 * (patient.value / DISCHARGE) ** 2 - fatality * dying

    def steps_done(patient: Patient) -> float:
        return _STEP * patient.value

    def extras(tally: Tally) -> float:
        return appraisal.discharges(tally) - appraisal.table[sum(tally)]

    clear = Aim(steps_done, lambda tally: _STEP * DISCHARGE * sum(tally) + extras(tally) / 4)
    if not appraisal.left:
        return [Aim(nearness, lambda tally: _DISCHARGED * sum(tally) + extras(tally)), clear]
    steady = Aim(next_round, lambda tally: _DISCHARGED * sum(tally) + extras(tally))
    hold = Aim(next_round, lambda tally: appraisal.patient(6) * sum(tally) + extras(tally))
    return [steady, hold if appraisal.left == 1 else clear]
