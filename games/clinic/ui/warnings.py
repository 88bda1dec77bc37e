"""What the panel warns of."""

from engine.wording import count
from games.clinic.rules.business import doomed, statement
from games.clinic.state import Clinic, Position


def bill_warning(position: Position, clinic: Clinic) -> tuple[str, ...]:
    """While the round's fees are still unknown."""
    books = statement(position, clinic)
    if not books.unpaid:
        return ()
    return (f"This round's bill is ${books.bill}, and you have ${clinic.money}. Fees must bring in ${books.unpaid}.",)


def outcome_warnings(position: Position, clinic: Clinic) -> tuple[str, ...]:
    """For a clinic as it will be after care."""
    found = []
    if dying := len(doomed(position, clinic)):
        cost = dying * position.box.numbers.death_popularity.value
        found.append(f"{count(dying, 'red patient')} will die: −{cost} popularity.")
    if unpaid := statement(position, clinic).unpaid:
        found.append(
            f"${unpaid} of the bill will go unpaid"
            + (f": −{lost} popularity." if (lost := min(unpaid, clinic.popularity)) else ".")
        )
    return tuple(found)
