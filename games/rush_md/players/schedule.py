"""The team's round as the hard player plans it: whom there is time to finish, and how many more to admit."""

from typing import NamedTuple

from games.rush_md.box import DIFFICULTIES, HOSPITALIZED
from games.rush_md.players.budget import Budget, batches_short
from games.rush_md.players.workload import newcomer_work, urgent_work, work_for
from games.rush_md.rules import needs
from games.rush_md.rules.admission import MIXES, PILES
from games.rush_md.rules.forecast import outlook
from games.rush_md.rules.objectives import objective_at
from games.rush_md.state import WARD_BEDS, Patient, View
from games.rush_md.work import NO_WORK, Work

# In placements.
_OVERRUN = 0.7
"""How far past the budget a patient may go and still be attempted."""
_LEFTOVERS = 0.5
"""The stocking that goes to waste on cards not yet seen."""
_MARGIN = 0.5
_MARGIN_A_BED = 0.3
"""The two margins are kept in hand when admitting."""
_LEAST_EFFORT = 0.1

# In Reputation.
_PLACEMENT_WORTH = 0.4
"""A spare placement can stock for the next round."""
_BED_WORTH = 2
_OBJECTIVE_WORTH = 3
"""A Hospitalized discharge is worth this much more while the team is behind on them."""
_POINT_WORTH = 1
_SCARCE_POINT_WORTH = 3
_LAST_ROUND_POINT_WORTH = 0.3

SCARCE_POINTS = 8
"""With no more Medical Points than this, one death loses the game."""
_ROUNDS_TO_PACE_OVER = 4


class Schedule(NamedTuple):
    to_finish: list[Patient]
    """Those whom there is time for, the most pressing first."""
    postponed: list[Patient]
    work: Work
    budget: Budget


def _point_worth(view: View) -> float:
    if view.points <= SCARCE_POINTS:
        return _SCARCE_POINT_WORTH
    return _LAST_ROUND_POINT_WORTH if view.last_round else _POINT_WORTH


def _merit(view: View, patient: Patient, work: Work) -> float:
    """Return what finishing the patient earns and saves, for each placement that it takes."""
    gain = work.reputation + _point_worth(view) * outlook(view, patient).cost
    if patient.pile == HOSPITALIZED:
        gain += _BED_WORTH
    stocking = sum(batches_short(view, work.items).values())
    return gain / (work.placements + stocking + _LEAST_EFFORT)


def plan_round(view: View) -> Schedule:
    budget = Budget.of(view)
    unfinished = [patient for patient in view.patients.values() if needs.lacks_anything(view, patient)]
    works = {patient.number: work_for(view, patient) for patient in unfinished}
    unfinished.sort(key=lambda patient: _merit(view, patient, works[patient.number]), reverse=True)

    to_finish = []
    postponed = []
    total = NO_WORK
    for patient in unfinished:
        with_patient = total.plus(works[patient.number])
        if budget.spare_after(view, with_patient) >= -_OVERRUN:
            to_finish.append(patient)
            total = with_patient
        else:
            postponed.append(patient)
            total = total.plus(urgent_work(view, patient))
    return Schedule(to_finish, postponed, total, budget)


def _is_behind_on_discharges(view: View, hospitalized: int) -> bool:
    # The player goes for the highest medal, so it plays alike at every difficulty.
    target = objective_at(view, DIFFICULTIES[-1]).hospitalized
    rounds_left = view.box.numbers.rounds.value - view.round
    return target - view.discharged - hospitalized > rounds_left * target / _ROUNDS_TO_PACE_OVER


def mix_to_admit(view: View, schedule: Schedule) -> str:
    """Return the mix that is expected to earn most beyond the placements that it takes, if there is time for any."""
    if schedule.postponed:
        return ""
    hospitalized = sum(1 for patient in view.patients.values() if patient.pile == HOSPITALIZED)
    bonus_a_bed = _OBJECTIVE_WORTH if _is_behind_on_discharges(view, hospitalized) else 0
    best_mix = ""
    best_gain = 0.0
    for mix in MIXES:
        beds = mix.count("H")
        if hospitalized + beds > len(WARD_BEDS):
            continue
        added = Work(nurse=1)
        for letter in mix:
            added = added.plus(newcomer_work(view, PILES[letter]))
        gain = added.reputation + bonus_a_bed * beds - _PLACEMENT_WORTH * added.placements
        margin = _MARGIN + _MARGIN_A_BED * beds
        if gain > best_gain and schedule.budget.spare_after(view, schedule.work.plus(added), _LEFTOVERS) >= margin:
            best_mix = mix
            best_gain = gain
    return best_mix
