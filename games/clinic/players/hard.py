"""The hard player plans the rest of each round's actions, and judges a plan by the final score that it points to."""

from engine.players import Decision
from games.clinic import moves
from games.clinic.moves import Move
from games.clinic.players import easy, notes, opening, sitting
from games.clinic.players.cars import best_place
from games.clinic.players.planning import plan_round
from games.clinic.players.reasons import explain, explain_choice
from games.clinic.rules import parking, rounds
from games.clinic.state import ACTIONS, State, Task

_BY_TASK = {
    Task.LAYOUT: opening.layout,
    Task.BONUS: opening.bonus,
    Task.MOVE: sitting.walk,
    Task.BUSINESS: sitting.settle,
}
_DONE = str(moves.Done())


def _park(state: State, seat: int) -> Move:
    """Done takes the proposal, which saves a step where that is as good."""
    clinic = state.clinics[seat]
    place = best_place(state, clinic)
    if clinic.to_park == 1 and clinic.task in (Task.HIRE, Task.ADMIT):
        return moves.Done() if [place] == parking.proposed_places(state, clinic) else moves.Park(place)
    return moves.Park(place)


def _unplanned(state: State, seat: int) -> Move | None:
    clinic = state.clinics[seat]
    if clinic.asks:
        return sitting.answer(state, seat)
    if clinic.to_park:
        return _park(state, seat)
    return _BY_TASK[clinic.task](state, seat) if clinic.task in _BY_TASK else None


def decide(state: State, seat: int, written: str) -> Decision:
    clinic, why = state.clinics[seat], ""
    legal = {str(move): move for move in rounds.legal_moves(state, seat)}
    ahead = notes.read(state, seat, written)
    interrupted = clinic.asks or (clinic.to_park and clinic.task not in (Task.HIRE, Task.ADMIT))
    if interrupted or clinic.task not in (Task.CHOOSE, *ACTIONS):
        move = _unplanned(state, seat)
    elif clinic.task is Task.CHOOSE:
        action, steps = plan_round(state, seat).steps[0]
        move, ahead = moves.Choose(action.value), [*map(str, steps), _DONE]
        why = explain_choice(state, seat, action, steps)
    else:
        if not ahead or ahead[0] not in legal:
            ahead = [*map(str, plan_round(state, seat).steps[0][1]), _DONE]
        move = _park(state, seat) if ahead[0] == _DONE and clinic.to_park else legal.get(ahead.pop(0))
    if move is None or str(move) not in legal:
        move, ahead, why = easy.choose(state, seat), [], ""
    why = why or explain(state, seat, move)
    if not ahead or isinstance(move, moves.Done):
        return Decision(str(move), why)
    rounds.play(state, seat, move)
    return Decision(str(move), why, notes.write(state, seat, ahead))
