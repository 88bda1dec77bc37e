"""From a state to a view, and from a view to a state that fits it."""

from collections import Counter

from engine import Chance, Deck, Hand
from engine.base import recast
from games.dice_hospital.rules.setup import ADMINISTRATORS_DEALT
from games.dice_hospital.state import Phase, State, View


def imagine(view: View, seed: int) -> State:
    box, chance = view.box, Chance.seeded(seed)
    unseen = Counter((*box.tiles, *box.specialists) * box.numbers.copies.value)
    unseen.subtract([*view.offer, *(card for hospital in view.hospitals for card in hospital.improvements)])
    administrators = Deck.shuffled((key for key in box.administrators if key not in view.hand), chance)

    def hand(seat: int) -> Hand:
        if seat == view.seat or view.phase is not Phase.SETUP or not view.variant.administrators:
            return Hand(seat, view.hand if seat == view.seat else ())
        return Hand(seat, administrators.deal(ADMINISTRATORS_DEALT if view.hospitals[seat].appointing else 1, chance))

    return recast(
        view,
        State,
        chance=chance,
        tile_deck=Deck.shuffled((card for card in unseen.elements() if card in box.departments), chance),
        specialist_deck=Deck.shuffled((card for card in unseen.elements() if card in box.specialists), chance),
        hands=[hand(seat) for seat in range(view.seats)],
    )
