"""Steering Rush M.D. into its later rounds. Random players run out of Medical Points in the first."""

from random import Random

from engine import Chance
from games.rush_md import rounds
from games.rush_md.moves import DONE, Move
from games.rush_md.solving import solve
from games.rush_md.state import State
from games.rush_md.steady import steady_move


class Steering:
    """`slip` is the share of wrong answers, and `whim` of moves made at random."""

    def __init__(self, seed: int, slip: float = 0.1, whim: float = 0) -> None:
        self.random, self.chance, self.slip, self.whim = Random(seed), Chance.seeded(seed), slip, whim
        self.notes: dict[int, str] = {}

    def __call__(self, state: State, seat: int) -> Move:
        if seat in state.desks:
            puzzle = state.desks[seat].puzzle
            move, self.notes[seat] = solve(state, seat, puzzle, self.notes.get(seat, ""), self.slip, self.chance)
            return move
        if self.random.random() < self.whim:
            return self.random.choice(rounds.legal_moves(state, seat)[:-1])
        return Move(DONE) if state.medics[seat].tray else steady_move(state, seat)[0]
