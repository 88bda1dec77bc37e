"""Moves as the panel offers them: a label, and a line on what each will do."""

from engine import Choice
from games.rush_md.items import name_of
from games.rush_md.lineup import actions_of
from games.rush_md.moves import FETCH, Move
from games.rush_md.rules import placing, treating
from games.rush_md.state import View


def staff_name(view: View, move: Move) -> str:
    return "doctor" if placing.by_doctor(view, actions_of(view)[move.verb], move) else "nurse"


def warnings_for(view: View, *moves: Move) -> list[str]:
    """Return what the moves cost at once, and then what they will cost later."""
    tolls = [toll for move in moves for toll in placing.tolls(view, move)]
    warnings = [f"Costs {-toll.points} MP: {toll.subject} {toll.words}" for toll in tolls]
    if -sum(toll.points for toll in tolls) >= view.points:
        warnings.insert(0, "Loses the game")
    for move in moves:
        warnings += placing.cautions(view, move)
    return warnings


def _fetch_choice(view: View, move: Move) -> Choice:
    name = "Fetch and give, by doctor" if move.doctor else "Fetch and give"
    label = f"#{move.patient} {name} · {move.words[0]} placements"
    return Choice(label, detail=view.card(view.find(move.patient)).name, opens=str(move))


def action_choice(view: View, move: Move) -> Choice:
    """Return the choice for a single action, or for a fetch."""
    if move.verb == FETCH:
        return _fetch_choice(view, move)
    action = actions_of(view)[move.verb]
    label = f"{action.label(view, move)} · {staff_name(view, move)}"
    if move.patient:
        label = f"#{move.patient} {label}"
    details = [f"⚠️ {warning}" for warning in warnings_for(view, move)]
    if effect := action.effect(view, move):
        details.append(effect)
    return Choice(label, str(move), ". ".join(details))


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
    return Choice(choice.label, choice.move, ". ".join([*warnings, choice.detail]))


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
