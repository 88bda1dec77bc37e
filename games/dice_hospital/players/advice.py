"""The rule of thumb behind a move, which a beginner can use again. Each is read off the position."""

from engine.wording import count
from games.dice_hospital.moves import Admit, Ambulance, Blood, Done, Evict, Move, Place, Take, UseBonus
from games.dice_hospital.patients import Patient, Patients
from games.dice_hospital.rules import activation, intake
from games.dice_hospital.rules.healing import BLOOD_BAG_STEPS
from games.dice_hospital.rules.neglect import would_die
from games.dice_hospital.state import Hospital, View

_HEALTHIEST = "Higher dice need less healing to go home."


def _health(patients: Patients) -> int:
    return sum(patient.value for patient in patients)


def _for_ambulance(view: View, seat: int, number: int) -> str:
    if number == intake.open_ambulances(view, seat)[-1]:
        return _HEALTHIEST
    if intake.is_sure_of_blood(view, seat, number):
        return "While you can treat them, sicker patients are worth a blood bag and the first pick of the cards."
    return "Look for colours that suit your departments. A lower ambulance also picks its card earlier."


def _for_admitting(view: View, patients: Patients) -> str:
    if _health(patients) == max(map(_health, intake.solo_intakes(view))):
        return _HEALTHIEST
    if intake.earns_solo_blood(view, patients):
        return "While you can treat them, sicker patients are worth a blood bag."
    return "A sicker patient is worth it when its colour suits your departments or reports."


def _for_evicting(hospital: Hospital, patient: Patient) -> str:
    if all(patient.value <= other.value for other in hospital.beds):
        return "Every death costs the same, so keep those who are nearest to going home."
    return "Every death costs the same, so keep those whom your departments heal best."


def _for_taking(view: View, move: Take) -> str:
    if move.give:
        return "Trade a card when a blood bag will gain more than the card would from here on."
    if move.card in view.box.specialists:
        return "An extra worker can give one more treatment a round, if a department is free."
    return "Pick a department that fits your patients, so that each worker heals more."


def _for_healing(view: View, group: Patients, steps: int) -> str:
    if any(would_die(view, patient) for patient in group):
        return f"Treat anyone who is about to die, because a death costs {count(view.variant.fatality_cost, 'point')}."
    if any(steps >= patient.steps_to_discharge for patient in group):
        return "Discharge patients in the same round, because they score more together."
    if steps * len(group) > 1:
        return "Look for ways to heal several steps at once."
    if view.rounds_left and not group[0].treated:
        return "Treating an untreated patient gains twice: it rises, and it does not fall when the round ends."
    return "Only discharges score, so bring patients within reach of 7."


def _for_placing(view: View, hospital: Hospital, move: Place) -> str:
    if activation.bonus_earned(view, hospital, move):
        return "Put a specialist where it earns its ★ bonus, which is free healing."
    return _for_healing(view, move.group, view.box.departments[move.department].steps)


def _for_ending(view: View, hospital: Hospital, move: Done) -> str:
    if move.spare:
        return "Spare the patient who is nearest to dying."
    if move.file:
        return "When reports want the same patients, file those that are dearest or hardest to file later."
    if hospital.blood_bags and hospital.beds:
        worth = count(view.box.numbers.blood_bag_points.value, "point")
        return f"A kept blood bag is worth {worth}, so spend one only when it gains more."
    return "Finish once no treatment would gain you anything."


def rule_of_thumb(view: View, seat: int, move: Move) -> str:
    hospital = view.hospitals[seat]
    match move:
        case Ambulance(number):
            return _for_ambulance(view, seat, number)
        case Admit(patients):
            return _for_admitting(view, patients)
        case Evict(patient):
            return _for_evicting(hospital, patient)
        case Take():
            return _for_taking(view, move)
        case Place():
            return _for_placing(view, hospital, move)
        case UseBonus(patients) if hospital.bonus:
            return _for_healing(view, patients, view.box.specialists[hospital.bonus.specialist].steps)
        case Blood(patient, None):
            return _for_healing(view, (patient,), BLOOD_BAG_STEPS)
        case Blood():
            return "Change a colour when that lets a strong department work."
        case Done():
            return _for_ending(view, hospital, move)
    return "Skip a bonus only if it would spoil a run or a set that a department needs."
