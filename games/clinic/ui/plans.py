"""What can be decided in advance: the bonus, the secret choice, a whole action, Move, and parking."""

from collections.abc import Mapping
from itertools import combinations_with_replacement, product

from msgspec.structs import replace

from engine import Choice, Habit, Plan
from engine.wording import listed
from games.clinic.hooks import in_play
from games.clinic.moves import Done, Move, Park, WholeAdmit, WholeHire
from games.clinic.pieces import LEVELS, LOT, UPGRADE
from games.clinic.rules import admitting, building, hiring, parking
from games.clinic.state import ACTIONS, ACTIONS_IN_A_ROUND, Clinic, Phase, Task, View
from games.clinic.ui.foresight import BONUS_KEY, action_key, basis_of, move_key, rivals_of
from games.clinic.ui.intake_panel import front_patients, with_room
from games.clinic.ui.panel import action_choices
from games.clinic.ui.summary import BOOK, TOWN, UNIVERSITY

_PARKING = Habit("parking", "Parking", {"proposed": "Take the proposal"}, default="proposed")
HABITS = (_PARKING,)
NOBODY = Choice("Nobody", str(Done()))


def plans(view: View) -> list[Plan]:
    """Return the decisions that the viewer can plan. A solo player never waits, and has none."""
    if view.seat is None or view.seats == 1 or view.phase is Phase.OVER:
        return []
    clinic = view.clinics[view.seat]
    open_plans = []
    if clinic.task is Task.CHOOSE:
        open_plans.append(_this_choice(view, clinic))
    if _bonus_is_next(view, clinic):
        open_plans.append(_bonus(view, clinic))
    action = view.choice or clinic.task
    if action == Task.BUILD and view.phase is Phase.ACT and not clinic.done:
        open_plans.append(_stepwise(view, clinic, Plan(action_key(view, action), "Your Build", ())))
    if action in (Task.HIRE, Task.ADMIT) and not clinic.done:
        open_plans.append(_whole_action(view, clinic, action))
    if move := _move(view, clinic):
        open_plans.append(move)
    if next_choice := _next_choice(view, clinic):
        open_plans.append(next_choice)
    if _has_no_action_to_make(view, clinic):
        # Nothing else would bring this player to the table before the others are waiting for them.
        return [replace(plan, shown=plan.shown or plan.in_visit) for plan in open_plans]
    return open_plans


def _has_no_action_to_make(view: View, clinic: Clinic) -> bool:
    """Return whether the player's action has passed by itself, or will."""
    if view.phase is not Phase.ACT or clinic.done:
        return False
    if clinic.task is Task.BUILD:
        return not building.may_build(view, clinic)
    if clinic.task is Task.HIRE:
        return not hiring.hires(view, clinic)
    if clinic.task is Task.ADMIT:
        return not admitting.moves(view, clinic)
    return True


def by_habit(view: View, habits: Mapping[str, str]) -> Move | None:
    """Park a waiting car as proposed, for a player who has that habit."""
    if view.seat is None or view.seat not in view.waiting or not habits.get(_PARKING.key):
        return None
    clinic = view.clinics[view.seat]
    if clinic.asks or not clinic.to_park:
        return None
    if clinic.done and clinic.done[-1] in (LOT, UPGRADE):
        # The player has picked these cars up in order to place them.
        return None
    return Park(parking.ranked_places(view, clinic)[0])


# Turns that are planned step by step


def _stepwise(view: View, clinic: Clinic, plan: Plan) -> Plan:
    """Return a plan for this phase's turn, which is due if the seat is waited on."""
    if view.seat in view.waiting:
        return replace(plan, stepwise=True, due=True, basis=basis_of(clinic))
    return replace(plan, stepwise=True)


def _bonus_is_next(view: View, clinic: Clinic) -> bool:
    if view.phase is Phase.LAYOUT:
        return view.seat not in view.waiting
    return clinic.task is Task.BONUS and not clinic.done


def _bonus(view: View, clinic: Clinic) -> Plan:
    plan = Plan(BONUS_KEY, "Your bonus", (), shown=view.phase is Phase.BONUS, in_visit=True)
    return _stepwise(view, clinic, plan)


def _move(view: View, clinic: Clinic) -> Plan | None:
    """Move can be planned from the round's last action on. The plan runs to the end of Business."""
    plan = Plan(move_key(view), "Your Move", (), shown=False, in_visit=True, stepwise=True)
    if view.phase is Phase.MOVE and view.seat in view.waiting:
        return _stepwise(view, clinic, plan)
    if view.phase is not Phase.ACT or view.action < ACTIONS_IN_A_ROUND:
        return None
    if clinic.task in ACTIONS:
        return replace(plan, follows=action_key(view, clinic.task))
    return plan


# The secret choice


def choice_key(round_number: int, action_number: int) -> str:
    return f"{round_number}-{action_number}-choice"


def _choice_plan(round_number: int, action_number: int, taken: tuple[str, ...]) -> Plan:
    key = choice_key(round_number, action_number)
    return Plan(key, f"Round {round_number}, choice {action_number}", action_choices(taken), shown=False, most_wishes=1)


def _this_choice(view: View, clinic: Clinic) -> Plan:
    return replace(_choice_plan(view.round, view.action, clinic.actions), due=not clinic.asks)


def _turns_to_come(view: View, clinic: Clinic) -> tuple[str, ...]:
    """Return the keys of the seat's turns that come before its next choice."""
    keys = []
    if _bonus_is_next(view, clinic):
        keys.append(BONUS_KEY)
    if view.phase is Phase.ACT and clinic.task in ACTIONS:
        keys.append(action_key(view, clinic.task))
    if view.phase is Phase.MOVE or (view.phase is Phase.ACT and view.action == ACTIONS_IN_A_ROUND):
        keys.append(move_key(view))
    return tuple(keys)


def _next_choice(view: View, clinic: Clinic) -> Plan | None:
    after = _turns_to_come(view, clinic)
    if view.phase in (Phase.CHOOSE, Phase.ACT) and view.action < ACTIONS_IN_A_ROUND:
        plan = _choice_plan(view.round, view.action + 1, taken=(*clinic.actions, view.choice))
        return replace(plan, in_visit=view.phase is Phase.ACT, subjects=(TOWN,), shown_after=after)
    if view.last_round:
        return None
    question_first = any(expansion.asks_as_round_begins for expansion in in_play(view))
    return replace(
        _choice_plan(view.round + 1, 1, taken=()),
        in_visit=view.phase is not Phase.CHOOSE and not question_first,
        facts=("New doctors and a new turn order come first.",) if view.round else (),
        subjects=(TOWN,),
        shown_after=after,
    )


# A whole action


def _whole_action(view: View, clinic: Clinic, action: str) -> Plan:
    if action == Task.HIRE:
        title = "Your hires"
        candidates = hiring.candidates(view)
        choices = [hire_choice(candidates, move) for move in whole_hires(view, clinic)]
    else:
        title = "Your admissions"
        choices = [admit_choice(move) for move in whole_admissions(view, clinic)]
    # Inviting someone to plan before the choices are turned up would tell everyone what they chose.
    turned_up = view.phase is Phase.ACT
    plan = Plan(
        action_key(view, action),
        title,
        (*choices, NOBODY),
        shown=turned_up,
        subjects=(UNIVERSITY if action == Task.HIRE else BOOK,),
    )
    if not turned_up:
        return plan
    assert view.seat is not None, "a spectator has no plans"
    return _stepwise(view, clinic, replace(plan, most_wishes=len(rivals_of(view, view.seat)) + 1))


def whole_hires(view: View, clinic: Clinic) -> list[WholeHire]:
    """List every Hire that can be afforded: a doctor, a nurse or orderly, or one of each."""
    candidates = hiring.candidates(view)
    legal = [move.who for move in hiring.hires(view, clinic)]
    doctors = [who for who in legal if who.isdigit()]
    helpers = [who for who in legal if who not in doctors]
    spare_room = parking.spare_room(view, clinic)
    moves = []
    for doctor, helper in product([*doctors, None], [None, *helpers]):
        hires = tuple(who for who in (doctor, helper) if who is not None)
        cost = sum(candidates[who].price for who in hires)
        if hires and cost <= clinic.money and len(hires) <= spare_room:
            moves.append(WholeHire(hires))
    return moves


def hire_choice(candidates: Mapping[str, hiring.Candidate], move: WholeHire) -> Choice:
    offers = [candidates[who] for who in move.hires]
    names = listed(offer.person.label for offer in offers)
    return Choice(f"{names.capitalize()} · ${sum(offer.price for offer in offers)}", str(move))


def whole_admissions(view: View, clinic: Clinic) -> list[WholeAdmit]:
    """List the ways to take two patients or one, straight from the fronts of the rows."""
    pairs = list(combinations_with_replacement(view.services, 2))
    singles = [(service,) for service in view.services]
    moves = []
    for services in with_room(view, clinic, [*pairs, *singles]):
        if patients := front_patients(view, services):
            moves.append(WholeAdmit(patients))
    return moves


def admit_choice(move: WholeAdmit) -> Choice:
    label = listed(f"{LEVELS[patient.level]} {patient.service}" for patient in move.patients)
    return Choice(label.capitalize(), str(move))
