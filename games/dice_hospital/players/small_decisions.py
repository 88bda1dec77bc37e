"""Small decisions that no search repays, so both levels make them alike."""

from collections import Counter
from itertools import combinations
from statistics import fmean

from engine import Decision
from games.dice_hospital.moves import Keep, Load, Reveal, Start
from games.dice_hospital.patients import Patients, shown
from games.dice_hospital.players.strength import gain
from games.dice_hospital.rules import ambulances, setup
from games.dice_hospital.rules.improvement import KINDS
from games.dice_hospital.state import View


def _spread(patients: Patients) -> int:
    return sum(abs(one.value - other.value) for one, other in combinations(patients, 2) if one.die is other.die)


def set_up(view: View, seat: int) -> Decision:
    if ways := setup.starting_patients(view, view.hospitals[seat]):
        patients = min(ways, key=_spread)
        why = "No other way keeps patients of one colour closer in value, which suits departments that heal three."
        if len({patient.die for patient in patients}) == len(patients):
            why = "No two of these dice share a colour, so their order matters little."
        return Decision(str(Start(patients)), why)
    cards = view.box.administrators
    # Roughly the points that each duty brings in a game.
    worth = {"most": 9 / view.seats, "spare": 2.5 * view.variant.neglect, "pair": 3.5, "every-colour": 3}
    key = max(view.hand, key=lambda key: worth[cards[key].duty])
    return Decision(
        str(Keep(key)), f"The {cards[key].name} should help at least as much as the other: {cards[key].effect}."
    )


def third_card(view: View, seat: int) -> Decision:
    box, mine = view.box, view.hospitals[seat].improvements
    seen = Counter([*view.offer, *(card for hospital in view.hospitals for card in hospital.improvements)])

    def promise(kind: str) -> float:
        deck = box.tiles if kind == "department" else box.specialists
        gains = [gain(box, mine, card) for card in deck for _ in range(box.numbers.copies.value - seen[card])]
        return fmean(gains or [0])

    kind = max(KINDS, key=promise)
    return Decision(str(Reveal(kind)), f"On average, a {kind} from the deck should add the most to your hospital.")


def load(view: View, seat: int) -> Decision:
    patients = max(ambulances.loads(view), key=lambda load: len({patient.colour for patient in load}))
    return Decision(
        str(Load(view.loaded + 1, patients)),
        f"You pick last, and {shown(patients)} mixes the colours as far as the tied dice allow.",
    )
