"""What a move is worth to a review: the best round that the hard player finds after it, and that round's forecast."""

from typing import NamedTuple

from games.dice_hospital import views
from games.dice_hospital.moves import Admit, Ambulance, Blood, Done, Evict, Move, Place, Skip, Take, UseBonus
from games.dice_hospital.players import hard
from games.dice_hospital.players.evaluation import Evaluator
from games.dice_hospital.players.search import Line, Search
from games.dice_hospital.rules import rounds
from games.dice_hospital.state import Hospital, View

_WIDTH = 60
"""A search keeps this many half-done shifts at each step. The misses of a narrow one pass for costs."""


class Outlook(NamedTuple):
    line: Line
    cards_worth: float
    """The hospital's cards are worth this in later rounds."""
    chance_of_blood: float = 0
    lowest_ambulance_worth: float = 0

    @property
    def worth(self) -> float:
        return self.line.worth + self.cards_worth + self.lowest_ambulance_worth


def _searched(view: View, hospital: Hospital, search: Search) -> Outlook:
    return Outlook(search.best_line(hospital, _WIDTH), hard.later_rounds_worth(view, hospital))


def stopping(view: View, hospital: Hospital, search: Search) -> Outlook:
    return Outlook(search.stopping(hospital), hard.later_rounds_worth(view, hospital))


def _after_intake(view: View, seat: int, move: Move, search: Search) -> Outlook:
    """Suppose that the hospital gets whichever card suits these patients best."""
    hospital, chance = hard.after_intake(view, seat, move)
    improved = [hard.after_taking(hospital, Take(card)) for card in dict.fromkeys(view.offer)] or [hospital]
    best = max((_searched(view, each, search) for each in improved), key=lambda outlook: outlook.worth)
    lowest_worth = hard.lowest_ambulance_worth(view, seat, chance, search.evaluator)
    return Outlook(best.line, best.cards_worth, chance, lowest_worth)


def outlook_after(view: View, seat: int, move: Move, seed: int, search: Search) -> Outlook | None:
    """Set-up, the third card and loading tied dice have no outlook."""
    match move:
        case Admit() | Ambulance() | Evict():
            return _after_intake(view, seat, move, search)
        case Take():
            return _searched(view, hard.after_taking(view.hospitals[seat], move), search)
        case Place() | UseBonus() | Skip() | Blood():
            state = views.imagine(view, seed)
            rounds.play(state, seat, move)
            return _searched(view, state.hospitals[seat], search)
        case Done():
            return stopping(view, view.hospitals[seat], search)
    return None


def estimate(view: View, move: Move, seed: int) -> float | None:
    seat = view.seat
    assert seat is not None, "a spectator has no move"
    outlook = outlook_after(view, seat, move, seed, Search(Evaluator(view, seat)))
    return outlook.worth if outlook else None
