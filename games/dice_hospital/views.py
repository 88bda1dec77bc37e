"""Imagining a state that fits a view, with the decks and the other players' hands dealt afresh."""

from engine import Chance, Deck, Hand
from engine.base import recast
from games.dice_hospital.rules.improvement import cards_in_decks
from games.dice_hospital.rules.setup import ADMINISTRATORS_DEALT
from games.dice_hospital.state import Phase, State, View


def _imagine_hand(view: View, seat: int, administrators: Deck, chance: Chance) -> Hand:
    if seat == view.seat:
        return Hand(seat, view.hand)
    if view.phase is not Phase.SETUP or not view.variant.administrators:
        return Hand(seat, ())
    held = ADMINISTRATORS_DEALT if view.hospitals[seat].appointing else 1
    return Hand(seat, administrators.deal(held, chance))


def imagine(view: View, seed: int) -> State:
    box = view.box
    chance = Chance.seeded(seed)
    unseen = cards_in_decks(view)
    administrators = Deck.shuffled([key for key in box.administrators if key not in view.hand], chance)
    tile_deck = Deck.shuffled([card for card in unseen if card in box.departments], chance)
    specialist_deck = Deck.shuffled([card for card in unseen if card in box.specialists], chance)
    hands = [_imagine_hand(view, seat, administrators, chance) for seat in range(view.seats)]
    return recast(view, State, chance=chance, tile_deck=tile_deck, specialist_deck=specialist_deck, hands=hands)
