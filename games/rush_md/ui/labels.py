"""Moves as the panel offers them: a label, and a line on what each will do."""

from engine import Choice
from engine.wording import count
from games.rush_md.box import EPIDEMIC
from games.rush_md.items import name_of
from games.rush_md.lineup import actions_of
from games.rush_md.moves import FETCH, Move
from games.rush_md.rules import fetching, needs, placing, treating
from games.rush_md.rules.stores import Stocking
from games.rush_md.state import Patient, View
from games.rush_md.ui.consequences import cures, fetch_warnings, treatment_outcome, warnings_for
from games.rush_md.ui.details import fitted


def staff_name(view: View, move: Move) -> str:
    return "doctor" if placing.by_doctor(view, actions_of(view)[move.verb], move) else "nurse"


def action_label(view: View, move: Move) -> str:
    label = f"{actions_of(view)[move.verb].label(view, move)} · {staff_name(view, move)}"
    return f"#{move.patient} {label}" if move.patient else label


def button_label(view: View, seat: int, patient: Patient, move: Move) -> str:
    """Return a patient's next step with its consequence, in few enough words for a button."""
    number = f"#{patient.number}"
    steps = fetching.steps_of(view, seat, move) if move.verb == FETCH else [move]
    placements = sum(actions_of(view)[step.verb].placements for step in steps)
    action = actions_of(view)[steps[-1].verb]
    if isinstance(action, Stocking):
        return f"Store {action.label(view, move)} for {number}"
    if not isinstance(action, treating.Treatment):
        label = f"{number} {action.label(view, move)}"
        if action.purpose:
            label += f": {action.purpose}"
    elif not cures(view, patient, steps):
        label = f"Partly treat {number}"
        if needs.surgery_due(view, patient):
            label += " in surgery" if action.in_surgery else ", before surgery"
    elif patient.pile == EPIDEMIC:
        label = f"End epidemic {number}"
    else:
        label = f"Cure {number}: +{needs.worth(view, patient)}★"
    return f"{label}, {placements} placements" if placements > 1 else label


def fetch_choice(view: View, seat: int, move: Move, preview: bool) -> Choice:
    """Return the choice for a fetch. One with a warning always opens its preview."""
    steps = fetching.steps_of(view, seat, move)
    name = "Fetch and give, by doctor" if move.doctor else "Fetch and give"
    label = f"#{move.patient} {name} · {count(len(steps), 'placement')}"
    detail = treatment_outcome(view, view.find(move.patient), steps)
    if preview or fetch_warnings(view, seat, move):
        return Choice(f"{label}…", detail=detail, opens=str(move))
    return Choice(label, str(move), detail)


def action_choice(view: View, seat: int, move: Move) -> Choice:
    """Return the choice for a single action on a patient, or for a fetch."""
    if move.verb == FETCH:
        return fetch_choice(view, seat, move, preview=False)
    action = actions_of(view)[move.verb]
    details = [f"⚠️ {warning}" for warning in warnings_for(view, move)]
    effect = action.effect(view, move)
    if isinstance(action, treating.Treatment):
        details.append(treatment_outcome(view, view.find(move.patient), [move]))
    # A warning must still be shown when the sentence that explains it does not fit.
    details += effect.split(". ")
    if action.purpose and "⚠️" not in effect:
        details.append(f"It {action.purpose}")
    return Choice(action_label(view, move), str(move), fitted(details))


def item_choice(view: View, move: Move) -> Choice:
    """Return the choice for giving one item."""
    treatment = treating.treatment_of(move)
    (item,) = treating.items_named(move)
    name = name_of(item)
    label = name[0].upper() + name[1:]
    if treatment.in_surgery:
        label += " in surgery"
    if move.doctor:
        label += " · doctor"
    due = treatment.due(view, view.find(move.patient)).count(item)
    return Choice(label, str(move), f"{due} due" if due else "⚠️ Overtreatment, as it stands")


def first_item_choice(view: View, move: Move) -> Choice:
    """Return the choice for an item that begins an action, and so pays that action's tolls."""
    choice = item_choice(view, move)
    placement = Move(treating.treatment_of(move).key, move.patient, doctor=move.doctor)
    warnings = [f"⚠️ {warning}" for warning in warnings_for(view, placement)]
    return Choice(choice.label, choice.move, fitted([*warnings, choice.detail]))


def fetch_step_words(view: View, step: Move) -> str:
    """Return who does what in one step of a fetch, as in "Nurse: stores 5 white pills"."""
    action = actions_of(view)[step.verb]
    if isinstance(action, treating.Treatment):
        words = action.effect(view, step).replace("Gives", "gives", 1)
        if action.in_surgery:
            words += " in surgery"
    else:
        words = f"stores {action.label(view, step)}"
    return f"{staff_name(view, step).title()}: {words}"
