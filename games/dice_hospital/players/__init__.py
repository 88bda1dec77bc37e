"""The computer players."""

from engine import Decision
from engine.players import HARD
from games.dice_hospital.players import easy, hard, small_decisions
from games.dice_hospital.state import Phase, View

_ROUTINE = {
    Phase.SETUP: small_decisions.set_up,
    Phase.OFFER: small_decisions.third_card,
    Phase.LOADING: small_decisions.load,
}


def decide(view: View, level: str, seed: int, notes: str) -> Decision:
    if view.seat is None or view.seat not in view.waiting:
        raise ValueError("Only a seat that is waited on has a move to decide.")
    if view.phase in _ROUTINE:
        return _ROUTINE[view.phase](view, view.seat)
    return hard.decide(view, view.seat, seed, notes) if level == HARD else easy.decide(view, view.seat)
