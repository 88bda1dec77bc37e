"""Cheap copies of a state, in which a search tries out one seat's moves."""

from copy import copy
from typing import NamedTuple

from games.clinic.moves import Move
from games.clinic.state import Clinic, State


def fork(state: State, seat: int) -> State:
    """Copy only what one seat's Build, Hire or Admit changes, which is much cheaper than copying it all."""
    forked = copy(state)
    forked.supply = dict(state.supply)
    forked.clinics = list(state.clinics)
    forked.clinics[seat] = copy(state.clinics[seat])
    return forked


class Sketch(NamedTuple):
    """A state that a search has played some of one seat's moves into."""

    state: State
    seat: int
    moves: tuple[Move, ...] = ()
    """These moves of the present action have been played so far."""

    @property
    def clinic(self) -> Clinic:
        return self.state.clinics[self.seat]

    def then(self, *moves: Move) -> "Sketch":
        """Return a fork that lists these further moves. It is for the caller to play them on it."""
        return Sketch(fork(self.state, self.seat), self.seat, (*self.moves, *moves))
