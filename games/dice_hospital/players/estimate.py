"""What a move is worth to a review: the best round that the hard player finds after it, and that round's forecast."""

from games.dice_hospital import views
from games.dice_hospital.moves import Admit, Ambulance, Blood, Done, Evict, Move, Place, Skip, Take, UseBonus
from games.dice_hospital.players import hard
from games.dice_hospital.players.evaluation import Evaluator
from games.dice_hospital.players.search import Search
from games.dice_hospital.rules import rounds
from games.dice_hospital.state import View

_WIDTH = 60
"""A search keeps this many half-done shifts at each step, as the hard player's own does."""


def estimate(view: View, move: Move, seed: int) -> float | None:
    """Return the move's worth in points. Set-up, the third card and loading tied dice are not judged."""
    seat = view.seat
    assert seat is not None, "a spectator has no move"
    search = Search(Evaluator(view, seat))
    match move:
        case Admit() | Ambulance() | Evict():
            return hard.intake_lines(view, seat, search)[move].worth
        case Take():
            return hard.line_after_taking(view, view.hospitals[seat], move, search).worth
        case Place() | UseBonus() | Skip() | Blood():
            state = views.imagine(view, seed)
            rounds.play(state, seat, move)
            return search.best_line(state.hospitals[seat], _WIDTH).worth
        case Done():
            return search.worth_of_stopping(view.hospitals[seat])
    return None
