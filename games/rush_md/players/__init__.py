"""Computer teammates. Both levels leave alone the patients that others have marked."""

from engine import Chance, Decision
from engine.players import HARD
from games.rush_md.moves import DONE
from games.rush_md.players.planning import planned_move
from games.rush_md.players.solving import solve
from games.rush_md.players.steady import steady_move
from games.rush_md.state import View

SLIP = 0.1
"""The share of their answers to puzzles that are wrong, at either level."""


def decide(view: View, level: str, seed: int, notes: str) -> Decision:
    seat = view.seat
    assert seat is not None
    if view.puzzle:
        answer = solve(view, seat, view.puzzle, notes, SLIP, Chance.seeded(seed))
        return Decision(str(answer.move), "", answer.notes)
    medic = view.medics[seat]
    if medic.tray and not medic.placements:
        return Decision(DONE, "You have no placement left.")
    idea = planned_move(view, seat) if level == HARD else steady_move(view, seat)
    return Decision(str(idea.move), f"{idea.why}.")
