"""Steering Rush M.D. into its later rounds. Random players run out of Medical Points in the first."""

from random import Random

from engine import Chance
from games.rush_md.box import HOSPITALIZED
from games.rush_md.moves import DONE, Move
from games.rush_md.players.solving import solve
from games.rush_md.players.steady import procedures, steady_move, ways
from games.rush_md.rules import rounds
from games.rush_md.rules.admission import Admit
from games.rush_md.state import State

_OVERFULL = 7


class Steering:
    """`slip` is the share of wrong answers, and `whim` of moves made at random.

    A `greedy` one overfills the wards, and at first treats nobody.
    """

    def __init__(self, seed: int, slip: float = 0.1, whim: float = 0, greedy: bool = False) -> None:
        self.random, self.chance, self.slip, self.whim = Random(seed), Chance.seeded(seed), slip, whim
        self.greedy = greedy
        self.notes: dict[int, str] = {}

    def __call__(self, state: State, seat: int) -> Move:
        if seat in state.desks:
            puzzle = state.desks[seat].puzzle
            move, self.notes[seat] = solve(state, seat, puzzle, self.notes.get(seat, ""), self.slip, self.chance)
            return move
        room = sum(one.pile == HOSPITALIZED for one in state.patients.values()) < _OVERFULL
        if self.greedy and room and (more := ways(state, seat, Move(Admit.key, 0, ("HH",)))):
            return more[0]
        if self.greedy and state.round == 1:
            due = (
                way
                for one in state.patients.values()
                for move in procedures(state, one)
                for way in ways(state, seat, move)
            )
            return next(due, rounds.PASSES[0])
        if self.random.random() < self.whim:
            return self.random.choice(rounds.legal_moves(state, seat)[:-1])
        return Move(DONE) if state.medics[seat].tray else steady_move(state, seat)[0]
