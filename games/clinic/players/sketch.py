"""A position that a search has played some moves into."""

from copy import copy
from typing import NamedTuple

from games.clinic.moves import Move
from games.clinic.state import Clinic, State


def fork(state: State, seat: int) -> State:
    """Enough of a copy for one seat's own Build, Hire or Admit, and much cheaper than a whole one."""
    twin = copy(state)
    twin.clinics, twin.supply = list(state.clinics), dict(state.supply)
    twin.clinics[seat] = copy(state.clinics[seat])
    return twin


class Sketch(NamedTuple):
    state: State
    seat: int
    moves: tuple[Move, ...] = ()
    """Those of the action in hand."""

    @property
    def clinic(self) -> Clinic:
        return self.state.clinics[self.seat]

    def then(self, *moves: Move) -> "Sketch":
        """A fork, on which the caller plays the moves."""
        return Sketch(fork(self.state, self.seat), self.seat, (*self.moves, *moves))
