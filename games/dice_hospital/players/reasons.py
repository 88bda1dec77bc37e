"""What a move does, as one sentence for a hint. Each is read off the position, whoever chose the move."""

from engine.wording import count, listed
from games.dice_hospital.moves import Admit, Ambulance, Blood, Done, Evict, Move, Place, Take, UseBonus
from games.dice_hospital.patients import Patient, Patients, labels
from games.dice_hospital.rules import activation, intake, reports
from games.dice_hospital.rules.discharge import outcome_of
from games.dice_hospital.rules.healing import BLOOD_BAG_STEPS
from games.dice_hospital.rules.neglect import would_die
from games.dice_hospital.state import Hospital, View


def _healing_one(view: View, patient: Patient, steps: int) -> str:
    if steps >= patient.steps_to_discharge:
        return f"discharges {patient.face}"
    words = f"heals {patient.face} to {patient.value + steps}"
    if would_die(view, patient):
        words += " (now safe from dying of neglect)"
    return words


def _healing(view: View, patients: Patients, steps: int) -> str:
    return listed(_healing_one(view, patient, steps) for patient in patients)


def _taking_ambulance(view: View, seat: int, number: int) -> str:
    words = f"Ambulance {number} brings {labels(view.ambulances[number - 1]) or 'nobody'}"
    if intake.is_sure_of_blood(view, seat, number):
        words += " and earns the blood bag"
    return words


def _admitting(view: View, patients: Patients) -> str:
    words = f"This admits {labels(patients)}"
    if intake.earns_solo_blood(view, patients):
        words += " and earns a blood bag"
    return words


def _taking_improvement(view: View, move: Take) -> str:
    card = view.box.improvements[move.card]
    if move.give == move.card:
        return f"Taking {card.name} and giving it up gains a blood bag"
    kind = "a worker" if move.card in view.box.specialists else "a department"
    words = f"{card.name} adds {kind} ({card.effect})"
    if move.give:
        words += f", and giving up {view.box.name(move.give)} gains a blood bag"
    return words


def _placing(view: View, hospital: Hospital, move: Place) -> str:
    department = view.box.departments[move.department]
    words = f"{department.name} {_healing(view, move.group, department.steps)}"
    if activation.bonus_earned(view, hospital, move):
        words += f", which earns the {view.box.name(move.worker)}'s bonus"
    return words


def _spending_blood(view: View, move: Blood) -> str:
    if move.colour is None:
        return f"A blood bag {_healing_one(view, move.patient, BLOOD_BAG_STEPS)}"
    return f"A blood bag lets {move.colour.word} departments treat {move.patient.face}"


def _ending(view: View, hospital: Hospital, move: Done) -> str:
    spared = activation.spared_by(view, hospital, move)
    filed = reports.cards_of(view, activation.filed_by(view, hospital, move))
    outcome = outcome_of(view, hospital, spared)
    effects = []
    if hospital.discharged:
        patients = count(len(hospital.discharged), "patient")
        effects.append(f"discharges {patients} for {count(outcome.discharge_points, 'point')}")
    else:
        effects.append("discharges nobody")
    if outcome.empty_points:
        effects.append(f"earns {outcome.empty_points} for empty beds")
    if filed:
        effects.append(f"files {listed(card.name for card in filed)}")
    if spared:
        effects.append(f"spares {labels(spared)} from neglect")
    if hospital.blood_bags:
        effects.append(f"keeps {count(hospital.blood_bags, 'blood bag')}")
    return f"Ending the shift now {listed(effects)}"


def describe(view: View, seat: int, move: Move) -> str:
    """Say what the move does. The sentence has no full stop, so that a player can add its aim."""
    hospital = view.hospitals[seat]
    match move:
        case Ambulance(number):
            return _taking_ambulance(view, seat, number)
        case Admit(patients):
            return _admitting(view, patients)
        case Evict(patient):
            steps = count(patient.steps_to_discharge, "step")
            return f"Someone must give up a bed, and {patient.face} is {steps} from discharge"
        case Take():
            return _taking_improvement(view, move)
        case Place():
            return _placing(view, hospital, move)
        case UseBonus(patients) if hospital.bonus:
            specialist = view.box.specialists[hospital.bonus.specialist]
            return f"The {specialist.name}'s bonus {_healing(view, patients, specialist.steps)}"
        case Blood():
            return _spending_blood(view, move)
        case Done():
            return _ending(view, hospital, move)
    return "Skipping the bonus leaves your patients as they are"
