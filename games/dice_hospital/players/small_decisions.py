"""Small decisions that no search repays, so both levels make them alike."""

from itertools import combinations
from statistics import fmean

from engine import Decision
from games.dice_hospital.cards import Administrator
from games.dice_hospital.moves import Keep, Load, Reveal, Start
from games.dice_hospital.patients import Patients, labels
from games.dice_hospital.players.strength import added_capacity
from games.dice_hospital.rules import ambulances, improvement, setup
from games.dice_hospital.state import View


def _spread(patients: Patients) -> int:
    """Return how far apart in value the patients of each colour are."""
    pairs = combinations(patients, 2)
    return sum(abs(first.value - second.value) for first, second in pairs if first.die is second.die)


def _set_starting_patients(view: View, seat: int) -> Decision:
    patients = min(setup.starting_patients(view, view.hospitals[seat]), key=_spread)
    if len({patient.die for patient in patients}) == len(patients):
        why = "No two of these dice share a colour, so their order matters little."
    else:
        why = "No other way keeps patients of one colour closer in value, which suits departments that heal three."
    return Decision(str(Start(patients)), why)


def _administrator_worth(view: View, administrator: Administrator) -> float:
    """Return roughly the points that the administrator brings in a whole game."""
    by_duty = {"most": 9 / view.seats, "spare": 2.5 * view.variant.neglect, "pair": 3.5, "every-colour": 3}
    return by_duty[administrator.duty]


def _keep_administrator(view: View) -> Decision:
    cards = view.box.administrators
    best = max(view.hand, key=lambda key: _administrator_worth(view, cards[key]))
    why = f"The {cards[best].name} should help at least as much as the other: {cards[best].effect}."
    return Decision(str(Keep(best)), why)


def set_up(view: View, seat: int) -> Decision:
    if view.hospitals[seat].unset:
        return _set_starting_patients(view, seat)
    return _keep_administrator(view)


def _mean_added_capacity(view: View, seat: int, kind: str) -> float:
    """Return what a card from that kind's deck would add to the seat's hospital, on average."""
    of_that_kind = view.box.departments if kind == "department" else view.box.specialists
    deck = [card for card in improvement.cards_in_decks(view) if card in of_that_kind]
    if not deck:
        return 0
    return fmean(added_capacity(view.box, view.hospitals[seat].improvements, card) for card in deck)


def name_third_card(view: View, seat: int) -> Decision:
    best = max(improvement.KINDS, key=lambda kind: _mean_added_capacity(view, seat, kind))
    why = f"On average, a {best} from the deck should add the most to your hospital."
    return Decision(str(Reveal(best)), f"{why} Departments need workers, so keep the two in balance.")


def load_tied_dice(view: View) -> Decision:
    patients = ambulances.most_mixed_load(view)
    why = f"You pick last, and {labels(patients)} mixes the colours as far as the tied dice allow."
    return Decision(str(Load(view.loaded + 1, patients)), why)
