"""What the end of a round is worth: its points, and a forecast of what the patients left will bring."""

from functools import cache
from itertools import product
from math import exp
from statistics import fmean

from games.dice_hospital.moves import Done
from games.dice_hospital.patients import DISCHARGE, Colour, Patients
from games.dice_hospital.rules import activation
from games.dice_hospital.rules.discharge import can_spare
from games.dice_hospital.rules.reports import Filing, place_name
from games.dice_hospital.state import Column, Position

Tally = tuple[int, ...]
"""Discharges by colour."""

# Tuned by self-play.
_PATIENT = {1: -1.75, 2: -1.45, 3: -1.0, 4: -0.4, 5: 0.3, 6: 1.2}
"""By value. Steps are scarce, so a sick patient costs more than their discharge will earn."""
_BLOOD_IN_HAND = 0.7
"""Beyond its point, while there is a later round to use it in."""
_FILING_CHANCE = 0.9
"""In each round, divided by the patients that the report asks for."""
_REACH = 0.48
"""Patients treated for each step of capacity. The others are neglected."""
_NEGLECTED = 0.2
_UNWASTED = 0.93


def rounds_left(position: Position) -> int:
    """After this one."""
    return position.box.numbers.rounds.value - position.round


def steps_needed(patients: Patients) -> int:
    return sum([DISCHARGE - patient.value for patient in patients])


def _likely(margin: float) -> float:
    return 1 / (1 + exp(-margin))


def _column_worth(position: Position, column: Column, filed: int) -> float:
    """Its final score, allowing for the chance of filing the rest in later rounds."""
    cards, left = [position.box.reports[key] for key in column.reports], rounds_left(position)
    worth, chance = float(sum(card.points for card in cards[:filed])), 1.0
    for row, card in enumerate(cards[filed:]):
        chance *= 1 - (1 - min(0.95, _FILING_CHANCE / max(sum(card.wanted), 1))) ** left
        cost = card.points * (1 if row else position.variant.open_report_factor)
        worth += chance * card.points - (1 - chance) * cost
    return worth


def filing_worths(position: Position) -> list[tuple[float, Tally, Filing]]:
    """Every set of reports that could be filed next, with the discharges that it takes. The best comes first."""
    ways = []
    for number, column in enumerate(position.columns):
        ways.append(
            [
                (
                    _column_worth(position, column, reach),
                    [position.box.reports[key].wanted for key in column.reports[column.filed : reach]],
                    tuple(place_name(number, row) for row in range(column.filed, reach)),
                )
                for reach in range(column.filed, len(column.reports) + 1)
            ]
        )
    worths = [
        (
            sum(worth for worth, _, _ in parts),
            tuple(map(sum, zip((0, 0, 0), *(ask for _, asks, _ in parts for ask in asks), strict=True))),
            sum((places for _, _, places in parts), ()),
        )
        for parts in product(*ways)
    ]
    return sorted(worths, reverse=True)


def best_ending(position: Position, seat: int) -> Done:
    """File the reports worth most, and spare the sickest."""
    hospital = position.hospitals[seat]
    endings = activation.endings(position, hospital)
    if len(endings) == 1 or can_spare(position, hospital):
        return endings[0]
    worths = {filing: worth for worth, _, filing in filing_worths(position)}
    return max(endings, key=lambda ending: worths[ending.file])


class Appraisal:
    """For one seat in one round, in points."""

    def __init__(self, position: Position, seat: int) -> None:
        self.position, self.left, self.variant = position, rounds_left(position), position.variant
        self.numbers = numbers = position.box.numbers
        self.table = (0, *numbers.discharge_points.value)
        self.administrator = position.box.administrators.get(position.hospitals[seat].administrator)
        self.rivals = [hospital for other, hospital in enumerate(position.hospitals) if other != seat]
        self.filings = filing_worths(position)
        self.newcomers = numbers.ambulance_size.value + self.variant.epidemic
        self.usual_need = DISCHARGE - fmean(numbers.intake_faces.value)
        self.blood_bag = numbers.blood_bag_points.value + (_BLOOD_IN_HAND if self.left else 0)
        self.discharges = cache(self._discharges)
        self.forecast = cache(self._forecast)

    def _administrator(self, tally: Tally) -> float:
        if not (card := self.administrator) or card.duty == "spare" or not any(tally):
            return 0
        if card.duty == "pair":
            return card.points * (card.hue is not None and tally[card.hue] >= 2)
        if card.duty == "every-colour":
            return card.points * all(tally)
        to_match = max(len(rival.discharged) + (0 if rival.done else len(rival.beds) // 2) for rival in self.rivals)
        return card.points * (sum(tally) >= to_match)

    def _discharges(self, tally: Tally) -> float:
        red, yellow, green = tally
        filed = next(worth for worth, (r, y, g), _ in self.filings if r <= red and y <= yellow and g <= green)
        return self.table[sum(tally)] + filed + self._administrator(tally)

    def patient(self, value: int) -> float:
        """One who starts the next round at this value, or has died."""
        if value < 1:
            return -self.variant.fatality_cost
        return _PATIENT[value] if self.left else 0

    def _last_round(self, values: tuple[int, ...], capacity: float) -> float:
        """The healthiest go home, as far as the steps reach."""
        needs = sorted([*(DISCHARGE - value for value in values), *[self.usual_need] * self.newcomers])
        points, steps = 0.0, capacity * _UNWASTED
        for place, need in enumerate(needs[: self.numbers.beds.value]):
            steps -= need
            points += (self.table[place + 1] - self.table[place]) * _likely(steps / 2)
        return points + self.numbers.empty_hospital_points.value * _likely(steps / 2)

    def _forecast(self, values: tuple[int, ...], capacity: float) -> float:
        crowd = len(values) + self.newcomers - self.numbers.beds.value
        evictions = max(0, crowd) * self.variant.fatality_cost
        if self.left == 1:
            return self._last_round(values, capacity) - evictions
        unreached = max(0, len(values) + self.newcomers - capacity * _REACH) * self.variant.neglect
        return sum(map(self.patient, values)) - _NEGLECTED * unreached - evictions

    def ending(self, beds: Patients, tally: Tally, blood_bags: int, capacity: float) -> float:
        """Of saying Done here, in a hospital that will heal `capacity` steps next round."""
        card = self.administrator
        guarded: Colour | None = card.hue if card and card.duty == "spare" else None
        values = []
        for patient in beds:
            if patient.treated:
                values.append(patient.value)
            elif patient.die is guarded:
                values.append(patient.value)
                guarded = None
            elif patient.value > self.variant.neglect:
                values.append(patient.value - self.variant.neglect)
        worth = self.discharges(tally) + blood_bags * self.blood_bag
        worth -= (len(beds) - len(values)) * self.variant.fatality_cost
        if not values:
            worth += self.numbers.empty_hospital_points.value
        return worth + (self.forecast(tuple(sorted(values)), capacity) if self.left else 0)
