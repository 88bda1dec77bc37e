"""What the end of a round is worth: its points, and a forecast of what the patients left will bring."""

from functools import cache
from math import exp
from statistics import fmean

from games.dice_hospital.cards import PAIR, Administrator
from games.dice_hospital.patients import DISCHARGE, Patients, Tally, covers
from games.dice_hospital.players.endings import rated_filings
from games.dice_hospital.rules.discharge import points_for_discharging
from games.dice_hospital.rules.neglect import guarded_colour
from games.dice_hospital.state import Hospital, View

# These figures were tuned by self-play.
_PATIENT_WORTH = {1: -1.75, 2: -1.45, 3: -1.0, 4: -0.4, 5: 0.3, 6: 1.2}
"""This goes by the patient's value. Steps are scarce, so a sick patient costs more than their discharge will earn."""
_BLOOD_IN_HAND = 0.7
"""A blood bag is worth this beyond its point, while there is a later round to use it in."""
_PATIENTS_REACHED = 0.48
"""This many patients are treated for each step of capacity. The others are neglected."""
_NEGLECT_COST = 0.2
"""Each step of neglect that is expected next round costs this."""
_USEFUL_SHARE = 0.93
"""This share of the last round's steps goes towards discharges."""


def _chance_of_enough(spare_steps: float) -> float:
    """Return the chance that the steps suffice, when this many are expected to be left over."""
    return 1 / (1 + exp(-spare_steps / 2))


def _expected_discharges(rival: Hospital) -> int:
    """A rival who is still playing is expected to discharge half of the patients in their beds."""
    if rival.done:
        return len(rival.discharged)
    return len(rival.discharged) + len(rival.beds) // 2


class Evaluator:
    """An evaluator judges, in points, the ways in which one seat's round could end."""

    def __init__(self, view: View, seat: int) -> None:
        self.view = view
        self.numbers = view.box.numbers
        self.variant = view.variant
        self.rounds_left = view.rounds_left
        self.blood_bag_worth: float = self.numbers.blood_bag_points.value
        if self.rounds_left:
            self.blood_bag_worth += _BLOOD_IN_HAND
        self._administrator = view.administrator_of(view.hospitals[seat])
        self._guarded_colour = guarded_colour(view, view.hospitals[seat])
        self._rivals = [hospital for other, hospital in enumerate(view.hospitals) if other != seat]
        self._filings = rated_filings(view)
        self._newcomers = self.numbers.ambulance_size.value
        if self.variant.epidemic:
            self._newcomers += 1
        self._steps_for_a_newcomer = DISCHARGE - fmean(self.numbers.intake_faces.value)
        # A search asks the same questions many times.
        self.discharges_worth = cache(self._discharges_worth)
        self.forecast = cache(self._forecast)

    def _expects_to_meet_duty(self, administrator: Administrator, tally: Tally) -> bool:
        match administrator.duty:
            case "pair":
                return administrator.colour is not None and tally[administrator.colour] >= PAIR
            case "every-colour":
                return all(tally)
            case "most":
                return any(tally) and sum(tally) >= max(map(_expected_discharges, self._rivals))
            case "spare":
                return False

    def _reports_worth(self, tally: Tally) -> float:
        """Return the worth of the best filing that these discharges serve. Filing nothing is always possible."""
        return next(filing.worth for filing in self._filings if covers(tally, filing.needs))

    def _discharges_worth(self, tally: Tally) -> float:
        worth = points_for_discharging(self.view, sum(tally)) + self._reports_worth(tally)
        if self._administrator and self._expects_to_meet_duty(self._administrator, tally):
            worth += self._administrator.points
        return worth

    def patient_worth(self, value: int) -> float:
        """Return the worth of a patient who starts the next round at this value. Below 1, the patient has died."""
        if value < 1:
            return -self.variant.fatality_cost
        if not self.rounds_left:
            return 0
        return _PATIENT_WORTH[value]

    def _last_round_points(self, values: tuple[int, ...], capacity: float) -> float:
        """In the last round the healthiest go home, as far as the steps reach."""
        needs: list[float] = [DISCHARGE - value for value in values]
        needs += [self._steps_for_a_newcomer] * self._newcomers
        needs.sort()
        points = 0.0
        spare_steps = capacity * _USEFUL_SHARE
        scored_so_far = 0
        for need, score in zip(needs[: self.numbers.beds.value], self.numbers.discharge_points.value, strict=False):
            spare_steps -= need
            points += (score - scored_so_far) * _chance_of_enough(spare_steps)
            scored_so_far = score
        return points + self.numbers.empty_hospital_points.value * _chance_of_enough(spare_steps)

    def _forecast(self, values: tuple[int, ...], capacity: float) -> float:
        """Return what patients who start the next round at these values will bring."""
        patients = len(values) + self._newcomers
        eviction_cost = max(0, patients - self.numbers.beds.value) * self.variant.fatality_cost
        if self.rounds_left == 1:
            return self._last_round_points(values, capacity) - eviction_cost
        steps_of_neglect = max(0, patients - capacity * _PATIENTS_REACHED) * self.variant.neglect
        return sum(map(self.patient_worth, values)) - _NEGLECT_COST * steps_of_neglect - eviction_cost

    def values_after_neglect(self, beds: Patients) -> tuple[int, ...]:
        """Return the survivors' values, lowest first. A Guardian spares the sickest patient that it can."""
        guarded = self._guarded_colour
        values = []
        for patient in beds:
            if patient.treated:
                values.append(patient.value)
            elif patient.die is guarded:
                values.append(patient.value)
                guarded = None
            elif patient.value > self.variant.neglect:
                values.append(patient.value - self.variant.neglect)
        return tuple(sorted(values))

    def ending_worth(self, beds: Patients, tally: Tally, blood_bags: int, capacity: float) -> float:
        """Return the worth of saying Done here, in a hospital that will heal `capacity` steps next round."""
        survivors = self.values_after_neglect(beds)
        deaths = len(beds) - len(survivors)
        worth = self.discharges_worth(tally) + blood_bags * self.blood_bag_worth
        worth -= deaths * self.variant.fatality_cost
        if not survivors:
            worth += self.numbers.empty_hospital_points.value
        if self.rounds_left:
            worth += self.forecast(survivors, capacity)
        return worth
