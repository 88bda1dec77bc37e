"""What a move is worth to a review: the forecast once the hard player has played on from it for a while."""

from games.clinic.moves import Buy, Choose, Extra, Move, Park
from games.clinic.players import hard
from games.clinic.players.cars import best_place
from games.clinic.players.forecast import Forecast
from games.clinic.players.planning import begin_action, end_action, plan_round
from games.clinic.players.sketch import Sketch
from games.clinic.rules import questions, rounds, scoring
from games.clinic.rules.stages import play_by_its_rule
from games.clinic.state import ACTIONS, ACTIONS_IN_A_ROUND, Phase, State, Task


def move_worth(state: State, seat: int, move: Move) -> float | None:
    """Return the move's worth in points. The state is played on, so pass an imagined one.

    Set-up is not judged, and nor is an answer to an expansion's question, which the forecast mostly overlooks.
    """
    if state.clinics[seat].asks:
        return None
    if isinstance(move, Choose):
        return _planned_score(begin_action(Sketch(state, seat), Task(move.action)).state, seat)
    if state.phase is Phase.ACT:
        return _worth_in_an_action(state, seat, move)
    if state.phase is Phase.MOVE:
        return _worth_after_the_actions(state, seat, move)
    return None


def _planned_score(state: State, seat: int) -> float:
    """The bonuses that steer the hard player are left out, or a step towards the statue would pass for 40 points."""
    return plan_round(state, seat, steers=False).worth


def _worth_in_an_action(state: State, seat: int, move: Move) -> float:
    """Plan the rest of the round's actions. The book is filled as a plan fills it, so that luck favours no move."""
    if isinstance(move, Extra):
        questions.answer(state, seat, move)
    else:
        play_by_its_rule(state, seat, move)
    # The forecast overlooks a car that has yet to park, which would flatter any move that leaves one waiting.
    while state.clinics[seat].to_park:
        play_by_its_rule(state, seat, Park(best_place(state, state.clinics[seat])))
    if state.clinics[seat].task in ACTIONS:
        return _planned_score(state, seat)
    if state.action == ACTIONS_IN_A_ROUND:
        return Forecast(state, steers=False)(state.clinics[seat])
    after = end_action(Sketch(state, seat))
    after.clinic.task = Task.CHOOSE
    return _planned_score(after.state, seat)


def _worth_after_the_actions(state: State, seat: int, move: Move) -> float:
    _finish_round(state, seat, move)
    clinic = state.clinics[seat]
    if state.phase is Phase.OVER:
        return scoring.total(scoring.score_lines(state, clinic))
    # A forecast leaves out the time that earlier rounds took.
    time_cost = clinic.time / state.box.score.time_per_point.value
    if isinstance(move, Buy):
        # Only a plan shows whether the savings pay for the next round's actions.
        return _planned_score(state, seat) - time_cost
    return Forecast(state, thrifty=True, steers=False)(clinic, early=True) - time_cost


def _finish_round(state: State, seat: int, move: Move) -> None:
    """Play the move, and then the hard player's until the round ends. The other clinics sit it out."""
    for other, clinic in enumerate(state.clinics):
        if other != seat:
            clinic.task = Task.NONE
            clinic.asks = ()
    rounds.play(state, seat, move)
    while state.phase is Phase.MOVE and seat in rounds.waiting_on(state):
        legal = {str(following): following for following in rounds.legal_moves(state, seat)}
        rounds.play(state, seat, legal[hard.decide(state.copy(), seat, "").move])
