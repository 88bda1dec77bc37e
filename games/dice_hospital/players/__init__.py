"""The computer players."""

from engine import Decision
from engine.players import HARD
from games.dice_hospital.players import easy, hard, small_decisions
from games.dice_hospital.state import Phase, View


def decide(view: View, level: str, seed: int, notes: str) -> Decision:
    seat = view.seat
    if seat is None or seat not in view.waiting:
        raise ValueError("Only a seat that is waited on has a move to decide.")
    if view.phase is Phase.SETUP:
        return small_decisions.set_up(view, seat)
    if view.phase is Phase.OFFER:
        return small_decisions.name_third_card(view, seat)
    if view.phase is Phase.LOADING:
        return small_decisions.load_tied_dice(view)
    if level == HARD:
        return hard.decide(view, seat, seed, notes)
    return easy.decide(view, seat)
