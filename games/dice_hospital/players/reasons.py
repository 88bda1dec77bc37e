"""What a move does, as one sentence for a hint. Each is read off the position, whoever chose the move."""

from engine.wording import count, listed
from games.dice_hospital.moves import Admit, Ambulance, Blood, Done, Evict, Move, Place, Take, UseBonus
from games.dice_hospital.patients import DISCHARGE, Patients, shown
from games.dice_hospital.rules import intake, reports
from games.dice_hospital.rules.discharge import can_spare, outcome
from games.dice_hospital.rules.healing import bonus_targets
from games.dice_hospital.state import Hospital, View


def _healing(view: View, patients: Patients, steps: int) -> str:
    def deed(value: int, treated: bool) -> str:
        if value + steps >= DISCHARGE:
            return "discharges {}"
        danger = "" if treated or value > view.variant.neglect else " (now safe from dying of neglect)"
        return f"heals {{}} to {value + steps}{danger}"

    return listed(deed(patient.value, patient.treated).format(patient.face) for patient in patients)


def _placing(view: View, hospital: Hospital, move: Place) -> str:
    department, specialist = view.box.departments[move.department], view.box.specialists.get(move.worker)
    words = f"{department.name} {_healing(view, move.group, department.steps)}"
    if specialist and bonus_targets(specialist, hospital.beds, move.group, department.steps):
        return f"{words}, which earns the {specialist.name}'s bonus"
    return words


def _ending(view: View, hospital: Hospital, move: Done) -> str:
    spared = (move.spare,) if move.spare else can_spare(view, hospital)
    end = outcome(view, hospital, spared)
    deeds = [f"discharges {count(len(hospital.discharged), 'patient')} for {count(end.discharge_points, 'point')}"]
    if end.empty_points:
        deeds.append(f"earns {end.empty_points} for empty beds")
    if filed := reports.reports_of(view, move.file or reports.filings(view, hospital)[0]):
        deeds.append(f"files {listed(card.name for card in filed)}")
    if spared:
        deeds.append(f"spares {shown(spared)} from neglect")
    if hospital.blood_bags:
        deeds.append(f"keeps {count(hospital.blood_bags, 'blood bag')}")
    return f"Ending the shift now {listed(deeds if hospital.discharged else ['discharges nobody', *deeds[1:]])}"


def sure_of_blood(view: View, seat: int, number: int) -> bool:
    """Whether no rival has, or can still take, a lower ambulance."""
    taken = [hospital.ambulance for hospital in view.hospitals if hospital.ambulance]
    rivals = [other for other in view.queue if other != seat]
    return all(number <= other for other in taken + [n for one in rivals for n in intake.open_ambulances(view, one)])


def _taking(view: View, move: Take) -> str:
    card = view.box.improvements[move.card]
    if move.give == move.card:
        return f"Taking {card.name} and giving it up gains a blood bag"
    kind = "a worker" if move.card in view.box.specialists else "a department"
    trade = f", and giving up {view.box.name(move.give)} gains a blood bag" if move.give else ""
    return f"{card.name} adds {kind} ({card.effect}){trade}"


def what(view: View, seat: int, move: Move) -> str:
    """With no full stop, so that a player can add its aim."""
    hospital = view.hospitals[seat]
    match move:
        case Ambulance(number):
            blood = " and earns the blood bag" if sure_of_blood(view, seat, number) else ""
            return f"Ambulance {number} brings {shown(view.ambulances[number - 1]) or 'nobody'}{blood}"
        case Admit(patients):
            blood = " and earns a blood bag" if intake.earns_solo_blood(view, patients) else ""
            return f"This admits {shown(patients)}{blood}"
        case Evict(patient):
            steps = count(DISCHARGE - patient.value, "step")
            return f"Someone must give up a bed, and {patient.face} is {steps} from discharge"
        case Take():
            return _taking(view, move)
        case Place():
            return _placing(view, hospital, move)
        case UseBonus(patients) if hospital.bonus:
            specialist = view.box.specialists[hospital.bonus.specialist]
            return f"The {specialist.name}'s bonus {_healing(view, patients, specialist.steps)}"
        case Blood(patient, colour):
            if colour is None:
                return f"A blood bag {_healing(view, (patient,), 1)}"
            return f"A blood bag lets {colour.word} departments treat {patient.face}"
        case Done():
            return _ending(view, hospital, move)
    return "Skipping the bonus leaves your patients as they are"
