"""The hard player plans the rest of each round's actions, and judges a plan by the final score that it points to."""

from typing import NamedTuple

from engine.players import Decision
from games.clinic.moves import Choose, Done, Move, Park
from games.clinic.players import easy, notes, outside_actions
from games.clinic.players.cars import best_place
from games.clinic.players.planning import PlannedAction, plan_round
from games.clinic.players.reasons import explain, explain_choice
from games.clinic.rules import parking, rounds
from games.clinic.state import ACTIONS, State, Task

_OUTSIDE_THE_ACTIONS = {
    Task.LAYOUT: outside_actions.layout,
    Task.BONUS: outside_actions.bonus,
    Task.MOVE: outside_actions.walk,
    Task.BUSINESS: outside_actions.settle,
}
_CARS_CAN_WAIT = (Task.HIRE, Task.ADMIT)
_DONE = str(Done())


class _Intention(NamedTuple):
    move: Move | None
    """None leaves the move to the easy player."""
    later_moves: list[str]
    why: str = ""


def decide(state: State, seat: int, written: str) -> Decision:
    """Choose a move, given the notes that were written with the last one. The state is played on, so pass a copy."""
    legal = {str(move): move for move in rounds.legal_moves(state, seat)}
    move, later_moves, why = _intend(state, seat, legal, notes.read(state, seat, written))
    if move is None or str(move) not in legal:
        move = easy.choose(state, seat)
        return Decision(str(move), explain(state, seat, move))
    if not why:
        why = explain(state, seat, move)
    if not later_moves or isinstance(move, Done):
        return Decision(str(move), why)
    # The notes are for the position that this move leads to.
    rounds.play(state, seat, move)
    return Decision(str(move), why, notes.write(state, seat, later_moves))


def _intend(state: State, seat: int, legal: dict[str, Move], noted: list[str]) -> _Intention:
    clinic = state.clinics[seat]
    if clinic.asks:
        return _Intention(outside_actions.answer(state, seat), noted)
    if clinic.to_park and clinic.task not in _CARS_CAN_WAIT:
        return _Intention(_park(state, seat), noted)
    if clinic.task is Task.CHOOSE:
        return _choose_action(state, seat)
    if clinic.task in ACTIONS:
        return _go_on_with_action(state, seat, legal, noted)
    if clinic.task in _OUTSIDE_THE_ACTIONS:
        return _Intention(_OUTSIDE_THE_ACTIONS[clinic.task](state, seat), noted)
    return _Intention(None, [])


def _notation(planned: PlannedAction) -> list[str]:
    return [*map(str, planned.moves), _DONE]


def _choose_action(state: State, seat: int) -> _Intention:
    planned = plan_round(state, seat).actions[0]
    why = explain_choice(state, seat, planned.action, planned.moves)
    return _Intention(Choose(planned.action.value), _notation(planned), why)


def _go_on_with_action(state: State, seat: int, legal: dict[str, Move], noted: list[str]) -> _Intention:
    """Follow the notes, or plan again if they no longer fit. Cars are parked before the action ends."""
    if not noted or noted[0] not in legal:
        noted = _notation(plan_round(state, seat).actions[0])
    if noted[0] == _DONE and state.clinics[seat].to_park:
        return _Intention(_park(state, seat), noted)
    return _Intention(legal.get(noted[0]), noted[1:])


def _park(state: State, seat: int) -> Move:
    clinic = state.clinics[seat]
    place = best_place(state, clinic)
    # Done parks the last car as proposed, which saves a step where that is as good.
    if clinic.to_park == 1 and clinic.task in _CARS_CAN_WAIT and parking.proposed_places(state, clinic) == [place]:
        return Done()
    return Park(place)
