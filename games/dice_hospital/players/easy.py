"""The easy player: one move at a time, by rules of thumb."""

from engine import Decision
from games.dice_hospital.moves import Admit, Ambulance, Blood, Evict, Move, Place, Take, UseBonus
from games.dice_hospital.patients import DISCHARGE, Colour, Patient, Patients, groups_of, sickest_first
from games.dice_hospital.players import reasons
from games.dice_hospital.players.evaluation import best_ending, rounds_left, steps_needed
from games.dice_hospital.players.strength import gain
from games.dice_hospital.rules import activation, intake, reports
from games.dice_hospital.rules.healing import bonus_targets
from games.dice_hospital.state import Hospital, Phase, View

# In steps of healing.
_DISCHARGE = 1.5
_WANTED_COLOUR = 0.5
_BLOOD_BAG = 2


def _intake(view: View, seat: int) -> Move:
    """Take the healthiest patients, allowing for a blood bag. The sickest gives up a bed."""
    hospital = view.hospitals[seat]
    if hospital.ambulance:
        return Evict(sickest_first(hospital.beds)[0])
    if view.solo:
        offers: dict[Move, tuple[Patients, bool]] = {
            Admit(group): (group, intake.earns_solo_blood(view, group)) for group in intake.solo_intakes(view)
        }
    else:
        offers = {
            Ambulance(number): (view.ambulances[number - 1], reasons.sure_of_blood(view, seat, number))
            for number in intake.open_ambulances(view, seat)
        }
    return min(offers, key=lambda move: steps_needed(offers[move][0]) - _BLOOD_BAG * offers[move][1])


def _improve(view: View, hospital: Hospital) -> Move:
    """Take the card that heals the most, and trade it for a blood bag if it would hardly be used."""
    card = max(view.offer, key=lambda card: gain(view.box, hospital.improvements, card))
    steps = gain(view.box, hospital.improvements, card) * (rounds_left(view) + 1)
    return Take(card, card if steps < _BLOOD_BAG else "")


def _wanted(view: View, hospital: Hospital) -> set[Colour]:
    """The colours that an open report or the administrator still asks for this round."""
    asks = [card.wanted for _, card, status in reports.laid_out(view) if status == "open"]
    if (card := view.box.administrators.get(hospital.administrator)) and card.duty in ("pair", "every-colour"):
        red, yellow, green = (2 * (hue is card.hue) if card.colour else 1 for hue in Colour)
        asks.append((red, yellow, green))
    return {hue for ask in asks for hue in Colour if ask[hue] > hospital.discharged.count(hue)}


def _treat(view: View, hospital: Hospital) -> Move | None:
    """The most good that one worker or bonus can do: steps healed, neglect averted, and discharges."""
    box, variant, wanted, last = view.box, view.variant, _wanted(view, hospital), not rounds_left(view)

    def good(patient: Patient, steps: int) -> float:
        reached = min(patient.value + steps, DISCHARGE)
        # In the last round a step counts only as far as it nears a discharge.
        total = (reached - patient.value) * (reached / DISCHARGE if last else 1 + reached / 100)
        if reached == DISCHARGE:
            total += _DISCHARGE + _WANTED_COLOUR * (patient.die in wanted)
        if not patient.treated and patient.value <= variant.neglect:
            return total + variant.fatality_cost
        return total if patient.treated or last else total + variant.neglect

    def best_bonus(worker: str, targets: Patients) -> tuple[float, Patients]:
        card = box.specialists[worker]
        return max((sum(good(p, card.steps) for p in group), group) for group in groups_of(card.patients, targets))

    def placing(move: Place) -> float:
        steps, specialist = box.departments[move.department].steps, box.specialists.get(move.worker)
        total = sum(good(patient, steps) for patient in move.group)
        if specialist and (targets := bonus_targets(specialist, hospital.beds, move.group, steps)):
            total += best_bonus(move.worker, targets)[0]
        return total

    if hospital.bonus:
        return UseBonus(best_bonus(hospital.bonus.specialist, hospital.bonus.targets)[1])
    workers, treatments = dict.fromkeys(activation.free_workers(view, hospital)), activation.treatments(view, hospital)
    places = [Place(worker, key, group) for worker in workers for key in treatments for group in treatments[key]]
    return max(places, key=placing, default=None)


def _transfuse(view: View, hospital: Hospital) -> Move | None:
    """A blood bag is a point, so spend one only to empty the beds, save a life, or add a last discharge."""
    if not hospital.blood_bags or not (beds := sickest_first(hospital.beds)):
        return None
    if steps_needed(beds) <= min(hospital.blood_bags, view.box.numbers.empty_hospital_points.value):
        return Blood(beds[-1])
    if dying := [patient for patient in beds if not patient.treated and patient.value <= view.variant.neglect]:
        return Blood(dying[-1])
    if not rounds_left(view) and hospital.discharged and steps_needed(beds[-1:]) == 1:
        return Blood(beds[-1])
    return None


def decide(view: View, seat: int) -> Decision:
    hospital = view.hospitals[seat]
    if view.phase is Phase.INTAKE:
        move = _intake(view, seat)
    elif view.phase is Phase.IMPROVEMENT:
        move = _improve(view, hospital)
    else:
        move = _treat(view, hospital) or _transfuse(view, hospital) or best_ending(view, seat)
    return Decision(str(move), f"{reasons.what(view, seat, move)}.")
