"""The panel's warnings of an unpaid bill and of deaths."""

from engine.wording import count
from games.clinic.rules.business import doomed, statement
from games.clinic.state import Clinic, View
from games.clinic.ui.outlook import outlook


def bill_warning(view: View, clinic: Clinic) -> tuple[str, ...]:
    """Warn of a bill that neither the savings nor the fees in sight would cover."""
    unpaid = statement(view, clinic).unpaid
    if unpaid:
        unpaid -= outlook(view, clinic).income
    if unpaid <= 0:
        return ()
    return (f"So far ${unpaid} short of the bill.",)


def outcome_warnings(view: View, clinic: Clinic) -> tuple[str, ...]:
    """Warn of what will cost popularity, given the clinic as it will be after Care."""
    warnings = []
    if dying := len(doomed(view, clinic)):
        cost = dying * view.box.numbers.death_popularity.value
        warnings.append(f"{count(dying, 'red patient')} will die: −{cost} popularity.")
    if unpaid := statement(view, clinic).unpaid:
        lost = min(unpaid, clinic.popularity)
        penalty = f": −{lost} popularity" if lost else ""
        warnings.append(f"${unpaid} of the bill will go unpaid{penalty}.")
    return tuple(warnings)


def floor_facts(view: View, clinic: Clinic) -> list[str]:
    """Say so if the deaths that `outcome_warnings` tells of cost more popularity than there is."""
    cost = len(doomed(view, clinic)) * view.box.numbers.death_popularity.value
    if cost and cost + statement(view, clinic).unpaid > clinic.popularity:
        return [f"You have {clinic.popularity} popularity, and it never falls below 0."]
    return []
