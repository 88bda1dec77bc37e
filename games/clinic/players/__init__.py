"""Clinic's computer players. They are only ever given a state that was imagined from their view."""

from engine.players import HARD, Decision
from games.clinic.players import easy, hard
from games.clinic.players.reasons import explain
from games.clinic.state import State


def decide(imagined: State, seat: int, level: str, notes: str) -> Decision:
    if level == HARD:
        return hard.decide(imagined, seat, notes)
    move = easy.choose(imagined, seat)
    return Decision(str(move), explain(imagined, seat, move))
