"""What can be decided in advance: wishes for a coming pick, and standing preferences."""

from collections import Counter
from collections.abc import Mapping

from engine import Choice, Habit, Plan
from games.dice_hospital.moves import Ambulance, Evict, Load, Move, Reveal
from games.dice_hospital.patients import labels, sickest_first
from games.dice_hospital.rules import ambulances, improvement, intake
from games.dice_hospital.state import Phase, View
from games.dice_hospital.ui.panel import THIRD_CARD_CHOICES, ambulance_choices, bed_warnings, offer_choices
from games.dice_hospital.ui.summary import TABLE, beds_line, hospital_subject

_TIES = Habit(
    "ties",
    "Tied dice",
    {"sorted": "Load red, then yellow, then green", "mixed": "Mix each ambulance's colours"},
    default="mixed",
)
_BEDS = Habit(
    "beds", "No bed", {"sickest": "The sickest gives up a bed", "healthiest": "The healthiest gives up a bed"}
)
_THIRD_CARD = Habit(
    "third-card", "The third card", {"department": "Always a department", "specialist": "Always a specialist"}
)
HABITS = (_TIES, _BEDS, _THIRD_CARD)


def _ambulances_by_number(view: View, seat: int) -> list[Choice]:
    """Before the dice are loaded a player wishes by number, which still says how sick the patients will be."""
    numbers = ambulances.numbers_in_play(view)
    choices = []
    for number in numbers:
        if number == 1 and seat == view.first:
            continue
        label = f"Ambulance {number}"
        if number == numbers[0]:
            label += " (sickest)"
        elif number == numbers[-1]:
            label += " (healthiest)"
        choices.append(Choice(label, str(Ambulance(number))))
    return choices


def _ambulance_plan(view: View, seat: int, round_number: int) -> Plan:
    loaded = view.phase is Phase.INTAKE
    hospital = view.hospitals[seat]
    facts = [beds_line(view, hospital)]
    if loaded:
        choices = ambulance_choices(view, seat)
        picks_before = view.queue.index(seat)
        if hospital.arriving:
            facts.append(f"The epidemic adds {labels(hospital.arriving)}.")
        facts += bed_warnings(view, seat)
    else:
        choices = _ambulances_by_number(view, seat)
        picks_before = view.turn_order().index(seat)
    return Plan(
        f"{round_number}-ambulance",
        f"Round {round_number}'s ambulance",
        tuple(choices),
        due=loaded and seat in view.waiting,
        shown=loaded,
        facts=(*facts, "Lower picks cards first."),
        subjects=() if view.phase is Phase.ACTIVATION else (TABLE,),
        most_wishes=picks_before + 1,
    )


def _must_choose_a_bed(view: View, seat: int) -> bool:
    """Where all the patients are alike, the rules give up a bed without asking."""
    if view.phase is not Phase.INTAKE or seat not in view.queue:
        return False
    return max(intake.shortages(view, seat)) > 0 and len(set(view.hospitals[seat].beds)) > 1


def _bed_plan(view: View, seat: int) -> Plan:
    """Each missing bed comes from the first wish that is still in one, so alike patients go one after another."""
    hospital = view.hospitals[seat]
    short = max(intake.shortages(view, seat))
    choices = []
    for patient, alike in Counter(sickest_first(hospital.beds)).items():
        dying = min(alike, short)
        label = f"{patient.label} dies" if dying == 1 else f"{patient.label} dies, up to {dying}"
        choices.append(Choice(label, str(Evict(patient))))
    return Plan(
        f"{view.round}-bed",
        "Who gives up a bed",
        tuple(choices),
        due=bool(hospital.ambulance),
        shown=False,
        facts=bed_warnings(view, seat),
        subjects=(hospital_subject(seat),),
        in_visit=True,
        most_wishes=short,
        repeats=True,
        habit=_BEDS.key,
    )


def _names_third_card(view: View, seat: int) -> bool:
    return improvement.has_third_card(view) and seat == view.first


def _third_card_plan(view: View, seat: int, round_number: int) -> Plan:
    return Plan(
        f"{round_number}-third-card",
        f"Round {round_number}'s third card",
        THIRD_CARD_CHOICES,
        due=view.phase is Phase.OFFER,
        shown=False,
        subjects=(hospital_subject(seat),),
        in_visit=True,
        habit=_THIRD_CARD.key,
    )


def _most_cards_taken_before(view: View, seat: int) -> int:
    """Cards are taken in ambulance order, which is not settled until everyone has an ambulance."""
    if view.phase is Phase.IMPROVEMENT:
        return view.queue.index(seat)
    own = view.hospitals[seat].ambulance
    if not own:
        return view.seats - 1
    taken = [hospital.ambulance for hospital in view.hospitals]
    lower = [number for number in taken if 0 < number < own]
    return min(own - 1, len(lower) + taken.count(0))


def _improvement_plan(view: View, seat: int) -> Plan:
    return Plan(
        f"{view.round}-improvement",
        f"Round {view.round}'s improvement",
        offer_choices(view, view.hospitals[seat]),
        due=view.phase is Phase.IMPROVEMENT and seat in view.waiting,
        shown=view.phase in (Phase.INTAKE, Phase.IMPROVEMENT),
        facts=(beds_line(view, view.hospitals[seat]), "Trading for blood needs your turn."),
        subjects=(TABLE,),
        most_wishes=_most_cards_taken_before(view, seat) + 1,
    )


def _plans_for_next_round(view: View, seat: int) -> list[Plan]:
    """Once intake is over, the next round's first player is known."""
    if view.rounds_left == 0:
        return []
    round_number = view.round + 1
    coming = []
    if _names_third_card(view, seat):
        coming.append(_third_card_plan(view, seat, round_number))
    coming.append(_ambulance_plan(view, seat, round_number))
    return coming


def _plans_for_this_round(view: View, seat: int) -> list[Plan]:
    coming = []
    if view.phase is Phase.OFFER and _names_third_card(view, seat):
        coming.append(_third_card_plan(view, seat, view.round))
    if not view.hospitals[seat].ambulance:
        coming.append(_ambulance_plan(view, seat, view.round))
    if _must_choose_a_bed(view, seat):
        coming.append(_bed_plan(view, seat))
    has_improved = view.phase is Phase.IMPROVEMENT and seat not in view.queue
    if not has_improved:
        coming.append(_improvement_plan(view, seat))
    return coming


def plans(view: View) -> list[Plan]:
    if view.seat is None or view.solo or view.phase is Phase.OVER:
        return []
    if view.phase in (Phase.SETUP, Phase.ACTIVATION):
        return _plans_for_next_round(view, view.seat)
    return _plans_for_this_round(view, view.seat)


def by_habit(view: View, habits: Mapping[str, str]) -> Move | None:
    if view.seat is None or view.seat not in view.waiting:
        return None
    hospital = view.hospitals[view.seat]
    if view.phase is Phase.OFFER and habits.get(_THIRD_CARD.key):
        return Reveal(habits[_THIRD_CARD.key])
    if view.phase is Phase.LOADING and habits.get(_TIES.key):
        if habits[_TIES.key] == "mixed":
            return Load(view.loaded + 1, ambulances.most_mixed_load(view))
        return Load(view.loaded + 1, ambulances.possible_loads(view)[0])
    if view.phase is Phase.INTAKE and hospital.ambulance and habits.get(_BEDS.key):
        patients = sickest_first(hospital.beds)
        return Evict(patients[0] if habits[_BEDS.key] == "sickest" else patients[-1])
    return None
