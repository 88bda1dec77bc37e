"""The computer players' entry point. They play on a state that is imagined from their view."""

from engine import Chance, Hand
from engine.base import recast
from engine.players import HARD, Decision
from games.clinic.players import easy, hard
from games.clinic.players.reasons import explain
from games.clinic.rules import actions
from games.clinic.state import Phase, State, View


def imagine(view: View, seed: int) -> State:
    """Return a state that looks like this view, with a guess at the others' secret choices."""
    chance = Chance.seeded(seed)
    hands = []
    for seat, clinic in enumerate(view.clinics):
        choice = view.choice if seat == view.seat else chance.roll(actions.choices(clinic.actions)).action
        has_chosen = view.phase is Phase.CHOOSE and not clinic.task
        hands.append(Hand(seat, (choice,) if has_chosen else ()))
    return recast(view, State, chance=chance, hands=hands)


def decide(view: View, level: str, seed: int, notes: str) -> Decision:
    assert view.seat is not None, "a spectator has no move"
    imagined = imagine(view, seed)
    if level == HARD:
        return hard.decide(imagined, view.seat, notes)
    move = easy.choose(imagined, view.seat)
    return Decision(str(move), explain(imagined, view.seat, move))
