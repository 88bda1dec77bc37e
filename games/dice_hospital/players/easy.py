"""The easy player: one move at a time, by rules of thumb."""

from engine import Decision
from games.dice_hospital.cards import PAIR
from games.dice_hospital.moves import Admit, Ambulance, Blood, Evict, Move, Place, Take, UseBonus
from games.dice_hospital.patients import DISCHARGE, Colour, Patient, Patients, sickest_first
from games.dice_hospital.players import advice, reasons
from games.dice_hospital.players.endings import best_ending
from games.dice_hospital.players.strength import added_capacity
from games.dice_hospital.rules import activation, intake, reports
from games.dice_hospital.rules.neglect import would_die
from games.dice_hospital.state import Bonus, Hospital, Phase, View

# These worths are in steps of healing.
_DISCHARGE_WORTH = 1.5
_WANTED_DISCHARGE_WORTH = 2.0
_BLOOD_BAG_WORTH = 2


def _steps_needed(patients: Patients) -> int:
    return sum(patient.steps_to_discharge for patient in patients)


def _burden(patients: Patients, earns_blood: bool) -> int:
    if earns_blood:
        return _steps_needed(patients) - _BLOOD_BAG_WORTH
    return _steps_needed(patients)


def _choose_intake(view: View, seat: int) -> Move:
    """Take the healthiest patients, allowing for a blood bag. The sickest gives up a bed."""
    hospital = view.hospitals[seat]
    if hospital.ambulance:
        return Evict(sickest_first(hospital.beds)[0])
    burdens: dict[Move, int] = {}
    if view.solo:
        for patients in intake.solo_intakes(view):
            burdens[Admit(patients)] = _burden(patients, intake.earns_solo_blood(view, patients))
    else:
        for number in intake.open_ambulances(view, seat):
            patients = view.ambulances[number - 1]
            burdens[Ambulance(number)] = _burden(patients, intake.is_sure_of_blood(view, seat, number))
    return min(burdens, key=lambda move: burdens[move])


def _choose_improvement(view: View, hospital: Hospital) -> Move:
    """Take the card that heals the most, and trade it for a blood bag if it would hardly be used."""
    best = max(view.offer, key=lambda card: added_capacity(view.box, hospital.improvements, card))
    steps_in_the_game = added_capacity(view.box, hospital.improvements, best) * (view.rounds_left + 1)
    if steps_in_the_game < _BLOOD_BAG_WORTH:
        return Take(best, give=best)
    return Take(best)


def _wanted_colours(view: View, hospital: Hospital) -> set[Colour]:
    """Return the colours that an open report or the administrator still asks for this round."""
    asked = dict.fromkeys(Colour, 0)
    administrator = view.administrator_of(hospital)
    if administrator and administrator.duty in ("pair", "every-colour"):
        if administrator.colour is None:
            asked = dict.fromkeys(Colour, 1)
        else:
            asked[administrator.colour] = PAIR
    for report in reports.open_reports(view):
        for colour in Colour:
            asked[colour] = max(asked[colour], report.card.wanted[colour])
    return {colour for colour in Colour if asked[colour] > hospital.discharged.count(colour)}


class _Triage:
    """Triage rates the good that one worker or bonus can do: steps healed, discharges, and neglect averted."""

    def __init__(self, view: View, hospital: Hospital) -> None:
        self._view = view
        self._hospital = hospital
        self._wanted = _wanted_colours(view, hospital)
        self._is_last_round = view.rounds_left == 0

    def _patient_good(self, patient: Patient, steps: int) -> float:
        reached = min(patient.value + steps, DISCHARGE)
        # In the last round a step counts only as far as it nears a discharge. Before that, nearness only breaks ties.
        step_worth = reached / DISCHARGE if self._is_last_round else 1 + reached / 100
        good = (reached - patient.value) * step_worth
        if reached == DISCHARGE:
            good += _WANTED_DISCHARGE_WORTH if patient.die in self._wanted else _DISCHARGE_WORTH
        if would_die(self._view, patient):
            good += self._view.variant.fatality_cost
        elif not patient.treated and not self._is_last_round:
            good += self._view.variant.neglect
        return good

    def _group_good(self, group: Patients, steps: int) -> float:
        return sum(self._patient_good(patient, steps) for patient in group)

    def _bonus_good(self, bonus: Bonus, group: Patients) -> float:
        return self._group_good(group, self._view.box.specialists[bonus.specialist].steps)

    def best_bonus_group(self, bonus: Bonus) -> Patients:
        """Of groups that do equal good, the last in order is taken."""
        groups = activation.bonus_groups(self._view, bonus)
        return max(groups, key=lambda group: (self._bonus_good(bonus, group), group))

    def placement_good(self, move: Place) -> float:
        good = self._group_good(move.group, self._view.box.departments[move.department].steps)
        if bonus := activation.bonus_earned(self._view, self._hospital, move):
            good += max(self._bonus_good(bonus, group) for group in activation.bonus_groups(self._view, bonus))
        return good


def _placements(view: View, hospital: Hospital) -> list[Place]:
    """List the placements worker by worker, so that a nurse is used before a specialist who would do no more."""
    treatments = activation.possible_treatments(view, hospital)
    placements = []
    for worker in dict.fromkeys(activation.free_workers(view, hospital)):
        for department, groups in treatments.items():
            placements += [Place(worker, department, group) for group in groups]
    return placements


def _patient_worth_a_blood_bag(view: View, hospital: Hospital) -> Patient | None:
    """A blood bag is a point, so spend one only to empty the beds, save a life, or add a last discharge."""
    if not hospital.blood_bags or not hospital.beds:
        return None
    patients = sickest_first(hospital.beds)
    healthiest = patients[-1]
    if _steps_needed(patients) <= min(hospital.blood_bags, view.box.numbers.empty_hospital_points.value):
        return healthiest
    dying = [patient for patient in patients if would_die(view, patient)]
    if dying:
        return dying[-1]
    if view.rounds_left == 0 and hospital.discharged and healthiest.steps_to_discharge == 1:
        return healthiest
    return None


def _choose_activation(view: View, seat: int) -> Move:
    """Use a waiting bonus, then every worker, then any blood bag that pays, and then say Done."""
    hospital = view.hospitals[seat]
    triage = _Triage(view, hospital)
    if hospital.bonus:
        return UseBonus(triage.best_bonus_group(hospital.bonus))
    if placements := _placements(view, hospital):
        return max(placements, key=triage.placement_good)
    if patient := _patient_worth_a_blood_bag(view, hospital):
        return Blood(patient)
    return best_ending(view, seat)


def decide(view: View, seat: int) -> Decision:
    if view.phase is Phase.INTAKE:
        move = _choose_intake(view, seat)
    elif view.phase is Phase.IMPROVEMENT:
        move = _choose_improvement(view, view.hospitals[seat])
    else:
        move = _choose_activation(view, seat)
    return Decision(str(move), f"{reasons.describe(view, seat, move)}. {advice.rule_of_thumb(view, seat, move)}")
