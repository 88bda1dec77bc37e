"""The panel's warnings of an unpaid bill and of deaths."""

from engine.wording import count
from games.clinic.rules.business import doomed, statement
from games.clinic.state import Clinic, View
from games.clinic.ui.outlook import outlook


def bill_warning(view: View, clinic: Clinic) -> tuple[str, ...]:
    """Warn of a bill that neither the savings nor the fees in sight would cover."""
    unpaid = statement(view, clinic).unpaid
    income = outlook(view, clinic).income if unpaid else 0
    unpaid -= income
    if unpaid <= 0:
        return ()
    more = " more" if income else ""
    return (f"Earn ${unpaid}{more} for wages and upkeep.",)


def outcome_warnings(view: View, clinic: Clinic) -> tuple[str, ...]:
    """Warn of what will cost popularity, given the clinic as it will be after Care."""
    warnings = []
    unpaid = statement(view, clinic).unpaid
    if dying := len(doomed(view, clinic)):
        cost = dying * view.box.numbers.death_popularity.value
        floor = ", down to 0" if cost + unpaid > clinic.popularity else ""
        warnings.append(f"{count(dying, 'red patient')} will die: −{cost} popularity{floor}.")
    if unpaid:
        lost = min(unpaid, clinic.popularity)
        penalty = f": −{lost} popularity" if lost else ""
        warnings.append(f"Bill: ${unpaid} short{penalty}.")
    return tuple(warnings)
