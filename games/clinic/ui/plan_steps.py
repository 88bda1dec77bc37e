"""What a ranking card says of each wish: the same facts, consequences and warnings as the turn's own panel."""

from collections.abc import Sequence
from copy import copy

from msgspec.structs import replace

from engine import Choice, Menu, Plan, Step
from games.clinic.moves import WholeAdmit, WholeHire
from games.clinic.pieces import RED
from games.clinic.rules import actions, hiring
from games.clinic.state import ACTIONS_IN_A_ROUND, Clinic, Phase, Task, View
from games.clinic.ui import intake_panel, panel, plans
from games.clinic.ui.build_panel import proposal_notes
from games.clinic.ui.foresight import action_key
from games.clinic.ui.intake_panel import Weighed
from games.clinic.ui.outlook import Outlook, obstacle, outlook, standing_line
from games.clinic.ui.summary import tracks_line
from games.clinic.ui.warnings import bill_warning
from games.clinic.wording import opening_a_sentence

_LIST_TITLE = "Add a wish"


def plan_step(view: View, plan: Plan) -> Step | None:
    assert view.seat is not None, "a spectator has no plans"
    clinic = view.clinics[view.seat]
    if plan.key == action_key(view, Task.HIRE):
        return _hires(view, clinic, plan)
    if plan.key == action_key(view, Task.ADMIT):
        return _admissions(view, clinic, plan)
    if plan.key == plans.choice_key(view.round, view.action + 1):
        return _choice_in_this_round(view, clinic, plan)
    if plan.key == plans.choice_key(view.round + 1, 1):
        return _choice_in_the_next_round(view, clinic, plan)
    return None


# The next choice


def _choice_in_this_round(view: View, clinic: Clinic, plan: Plan) -> Step:
    reasons = {
        move.action: panel.why_wasted(view, clinic, move.action)
        for move in actions.choices((*clinic.actions, view.choice))
    }
    menus, warnings = panel.action_menus(reasons)
    if view.action + 1 == ACTIONS_IN_A_ROUND:
        warnings += bill_warning(view, clinic)
    is_still_to_act = view.phase is Phase.CHOOSE or bool(clinic.task)
    return Step(
        plan.title,
        facts=(standing_line(view, clinic), *panel.next_need(view, clinic)),
        menus=menus,
        warnings=warnings,
        hint="This action is still to come." if is_still_to_act else "",
    )


def _choice_in_the_next_round(view: View, clinic: Clinic, plan: Plan) -> Step:
    """Warn only of what will outlast this round, which is known once its Business is settled."""
    reasons = {move.action: "" for move in actions.choices(())}
    facts = plan.facts
    if not view.round:
        facts = (standing_line(view, clinic), "A cure takes a patient, a working room and a doctor.")
    if view.phase is Phase.MOVE and not clinic.task:
        facts = (tracks_line(clinic), *facts)
        for action in reasons:
            if (reason := panel.why_wasted(view, clinic, action)) in (panel.NO_MONEY, panel.NO_PARKING):
                reasons[action] = reason
    menus, warnings = panel.action_menus(reasons)
    return Step(plan.title, facts, menus, warnings)


# A whole action


def _wish(view: View, clinic: Clinic, choice: Choice, action: Task, cars: int, notes: Sequence[str]) -> Choice:
    """Put what parking costs first, because a list cuts a long detail short."""
    arriving = copy(clinic)
    arriving.task = action
    arriving.to_park = cars
    return replace(choice, detail=". ".join(filter(None, (proposal_notes(view, arriving), *notes))))


def _action_step(plan: Plan, wishes: list[Weighed], facts: Sequence[str], warnings: tuple[str, ...]) -> Step:
    menus = intake_panel.weighed_menus(_LIST_TITLE, wishes)
    menus.append(Menu("Pass", (plans.NOBODY,), buttons=True, quiet=True))
    return Step(plan.title, tuple(facts), tuple(menus), warnings, hint="Cars are parked as proposed.")


def _hires(view: View, clinic: Clinic, plan: Plan) -> Step:
    now = outlook(view, clinic)
    wishes = []
    for move in plans.whole_hires(view, clinic):
        weighed = intake_panel.weigh_hire(view, clinic, now, move.hires)
        notes = [weighed.choice.detail, *_university_place(move)]
        choice = _wish(
            view, clinic, plans.hire_choice(hiring.candidates(view), move), Task.HIRE, len(move.hires), notes
        )
        wishes.append(weighed._replace(choice=choice))
    warnings = intake_panel.parking_warning(view, clinic) + bill_warning(view, clinic)
    return _action_step(plan, wishes, intake_panel.hire_facts(view, clinic), warnings)


def _university_place(move: WholeHire) -> list[str]:
    return [f"University place {who}" for who in move.hires if who.isdigit()]


def _admissions(view: View, clinic: Clinic, plan: Plan) -> Step:
    now = outlook(view, clinic)
    wishes = []
    for move in plans.whole_admissions(view, clinic):
        if len(move.patients) == 1:
            weighed = intake_panel.weigh_admission(view, clinic, now, move.patients[0].service)
        else:
            weighed = _weigh_pair(view, clinic, now, move)
        notes = [weighed.choice.detail]
        choice = _wish(view, clinic, plans.admit_choice(move), Task.ADMIT, len(move.patients), notes)
        wishes.append(weighed._replace(choice=choice))
    facts = intake_panel.admit_facts(view, clinic, now)
    return _action_step(plan, wishes, facts, intake_panel.parking_warning(view, clinic))


def _weigh_pair(view: View, clinic: Clinic, now: Outlook, move: WholeAdmit) -> Weighed:
    """Say what two patients would bring, and why if they would not both be cured."""
    patients = intake_panel.as_people(move.patients)
    then = outlook(view, clinic, *patients)
    notes = [then.as_consequence()] if then.cures > now.cures else []
    if then.cures == now.cures + len(patients):
        return Weighed(Choice("", detail=notes[0]), intake_panel.gain(now, then))

    if not view.last_round and any(patient.level == RED for patient in patients):
        notes.append("⚠️ Red dies unless cured")
    lacks = [lack for patient in patients if (lack := obstacle(view, clinic, patient))]
    notes += [f"⚠️ {opening_a_sentence(lack)}" for lack in dict.fromkeys(lacks)]
    if not lacks and now.proven and then.proven:
        notes.append(intake_panel.TOO_FEW)
    return Weighed(Choice("", detail=". ".join(notes)), gain=0)
