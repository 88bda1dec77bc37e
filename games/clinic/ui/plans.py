"""What can be decided in advance: the secret choice, a whole Hire, a whole Admit, and parking."""

from collections.abc import Mapping
from copy import copy
from itertools import combinations_with_replacement, product

from msgspec.structs import replace

from engine import Choice, Habit, Plan
from engine.wording import listed
from games.clinic.moves import Done, Move, Park, WholeAdmit, WholeHire
from games.clinic.pieces import LEVELS
from games.clinic.rules import hiring, parking
from games.clinic.state import ACTIONS_IN_A_ROUND, Clinic, Phase, Task, View
from games.clinic.ui.build_panel import proposal_notes
from games.clinic.ui.intake_panel import front_patients, has_room_for, prospects
from games.clinic.ui.panel import action_choices, people_lines
from games.clinic.ui.summary import TOWN

_PARKING = Habit("parking", "Parking", {"proposed": "Take the proposal"})
HABITS = (_PARKING,)
_NOBODY = Choice("Nobody", str(Done()))


def plans(view: View) -> list[Plan]:
    """Return the decisions that the viewer can plan. A solo player never waits, and has none."""
    if view.seat is None or view.seats == 1 or view.phase is Phase.OVER:
        return []
    clinic = view.clinics[view.seat]
    open_plans = []
    if clinic.task is Task.CHOOSE:
        open_plans.append(_this_choice(view, clinic))
    action = view.choice or clinic.task
    if action in (Task.HIRE, Task.ADMIT) and not clinic.done:
        open_plans.append(_whole_action(view, clinic, action))
    if next_choice := _next_choice(view, clinic):
        open_plans.append(next_choice)
    return open_plans


def by_habit(view: View, habits: Mapping[str, str]) -> Move | None:
    """Park a waiting car as proposed, for a player who has that habit."""
    if view.seat is None or view.seat not in view.waiting or not habits.get(_PARKING.key):
        return None
    clinic = view.clinics[view.seat]
    if clinic.asks or not clinic.to_park:
        return None
    return Park(parking.ranked_places(view, clinic)[0])


# The secret choice


def _choice_plan(round_number: int, action_number: int, taken: tuple[str, ...]) -> Plan:
    key = f"{round_number}-{action_number}-choice"
    return Plan(key, f"Round {round_number}, choice {action_number}", action_choices(taken), shown=False)


def _this_choice(view: View, clinic: Clinic) -> Plan:
    return replace(_choice_plan(view.round, view.action, clinic.actions), due=not clinic.asks)


def _next_choice(view: View, clinic: Clinic) -> Plan | None:
    if view.phase in (Phase.CHOOSE, Phase.ACT) and view.action < ACTIONS_IN_A_ROUND:
        plan = _choice_plan(view.round, view.action + 1, taken=(*clinic.actions, view.choice))
        return replace(plan, shown=view.phase is Phase.ACT, subjects=(TOWN,))
    if view.last_round:
        return None
    return replace(_choice_plan(view.round + 1, 1, taken=()), subjects=(TOWN,))


# A whole action


def _whole_action(view: View, clinic: Clinic, action: str) -> Plan:
    if action == Task.HIRE:
        title = "Your hires"
        choices = _hire_choices(view, clinic)
    else:
        title = "Your admissions"
        choices = _admit_choices(view, clinic)
    # Inviting someone to plan before the choices are turned up would tell everyone what they chose.
    turned_up = view.phase is Phase.ACT
    return Plan(
        f"{view.round}-{view.action}-{action}",
        title,
        (*choices, _NOBODY),
        due=turned_up and view.seat in view.waiting,
        shown=turned_up,
        facts=(*people_lines(clinic), "Cars are parked as proposed."),
        subjects=(TOWN,),
    )


def _car_notes(view: View, clinic: Clinic, action: Task, cars: int) -> list[str]:
    """Return what is to be said of parking an action's cars as proposed."""
    arriving = copy(clinic)
    arriving.task = action
    arriving.to_park = cars
    notes = proposal_notes(view, arriving)
    return [notes] if notes else []


def _hire_choices(view: View, clinic: Clinic) -> list[Choice]:
    """Offer every Hire that can be afforded: a doctor, a nurse or orderly, or one of each."""
    candidates = hiring.candidates(view)
    legal = [move.who for move in hiring.hires(view, clinic)]
    doctors = [who for who in legal if who.isdigit()]
    helpers = [who for who in legal if who not in doctors]
    choices = []
    for doctor, helper in product([*doctors, None], [None, *helpers]):
        hires = tuple(who for who in (doctor, helper) if who is not None)
        offers = [candidates[who] for who in hires]
        cost = sum(offer.price for offer in offers)
        if not hires or cost > clinic.money or len(hires) > parking.spare_room(view, clinic):
            continue
        names = listed(offer.person.label for offer in offers)
        notes = _car_notes(view, clinic, Task.HIRE, len(hires))
        if doctor:
            notes.append(f"University place {doctor}")
        choices.append(Choice(f"{names.capitalize()} · ${cost}", str(WholeHire(hires)), "; ".join(notes)))
    return choices


def _admit_choices(view: View, clinic: Clinic) -> list[Choice]:
    """Offer two patients or one, straight from the fronts of the rows."""
    pairs = list(combinations_with_replacement(view.services, 2))
    singles = [(service,) for service in view.services]
    choices = []
    for services in [*pairs, *singles]:
        patients = front_patients(view, services)
        if not patients or not has_room_for(view, clinic, services):
            continue
        label = listed(f"{LEVELS[patient.level]} {patient.service}" for patient in patients).capitalize()
        notes = _car_notes(view, clinic, Task.ADMIT, len(patients))
        notes += dict.fromkeys(prospects(view, clinic, patient.service, patient.level) for patient in patients)
        choices.append(Choice(label, str(WholeAdmit(patients)), "; ".join(notes)))
    return choices
