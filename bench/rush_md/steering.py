"""Steering Rush M.D. into its later rounds. Random players run out of Medical Points in the first."""

from random import Random

from engine import Chance
from games import CATALOG
from games.rush_md.box import HOSPITALIZED
from games.rush_md.moves import DONE, PASS_MINUTE, PASS_ROUND, Move
from games.rush_md.players.care import legal_staffings, procedure_moves
from games.rush_md.players.solving import solve
from games.rush_md.players.steady import steady_move
from games.rush_md.rules import placing, rounds
from games.rush_md.rules.admission import ADMIT
from games.rush_md.state import WARD_BEDS, State, View


def _overfilling_move(view: View, seat: int) -> Move | None:
    """Return an admission, until there are more Hospitalized Patients than ward beds."""
    hospitalized = sum(1 for patient in view.patients.values() if patient.pile == HOSPITALIZED)
    admission = ADMIT.move("HH")
    if hospitalized <= len(WARD_BEDS) and legal_staffings(view, seat, admission):
        return admission
    return None


def _move_with_a_toll(view: View, seat: int) -> Move | None:
    return next((move for move in rounds.action_moves(view, seat) if placing.tolls(view, move)), None)


def _procedure_or_pass(view: View, seat: int) -> Move:
    for patient in view.patients.values():
        for move in procedure_moves(view, patient):
            if legal := legal_staffings(view, seat, move):
                return legal[0]
    return PASS_MINUTE


class Steering:
    """The steady player, with faults. `slip` is the share of wrong answers, and `whim` of moves made at random.

    A `greedy` one overfills the wards, pays every toll, and in the first round treats nobody.
    """

    def __init__(self, seed: int, slip: float = 0.1, whim: float = 0, greedy: bool = False) -> None:
        self.random = Random(seed)
        self.chance = Chance.seeded(seed)
        self.slip = slip
        self.whim = whim
        self.greedy = greedy
        self.notes: dict[int, str] = {}

    def __call__(self, state: State, seat: int) -> Move:
        view: View = CATALOG["rush-md"].view(state, seat)
        if view.puzzle:
            answer = solve(view, seat, view.puzzle, self.notes.get(seat, ""), self.slip, self.chance)
            self.notes[seat] = answer.notes
            return answer.move
        if view.deciding is not None:
            return self.random.choice(rounds.legal_moves(state, seat))
        if self.greedy:
            if costly := _move_with_a_toll(view, seat):
                return costly
            if admission := _overfilling_move(view, seat):
                return admission
            if view.round == 1:
                return _procedure_or_pass(view, seat)
        if self.random.random() < self.whim:
            return self.random.choice([move for move in rounds.legal_moves(state, seat) if move != PASS_ROUND])
        if view.medics[seat].tray:
            return Move(DONE)
        return steady_move(view, seat).move
