"""The order of play: who acts, and how one phase leads to the next."""

from engine import Event, IllegalMove
from games.clinic.hooks import in_play
from games.clinic.moves import Buy, Done, Extra, Move
from games.clinic.rules import actions, admitting, questions, setup
from games.clinic.rules.admin import admin
from games.clinic.rules.building import may_build
from games.clinic.rules.stages import PARKING, play_by_its_rule, stage_of
from games.clinic.state import ACTIONS_IN_A_ROUND, Clinic, Phase, Position, State, Task

_PLAYED_IN_TURN = (Phase.BONUS, Phase.ACT)


def waiting_on(position: Position) -> list[int]:
    if position.phase is Phase.ACT:
        return actions.next_in_line(position)
    if position.phase is Phase.BONUS:
        # Bonus tiles are taken in reverse turn order.
        yet_to_take = [seat for seat in position.order if position.clinics[seat].task]
        return yet_to_take[-1:]
    return [seat for seat, clinic in enumerate(position.clinics) if clinic.task or clinic.asks]


def legal_moves(position: Position, seat: int) -> list[Move]:
    """Return a seat's moves. An expansion's question comes before anything else, and then a car that must park."""
    if seat not in waiting_on(position):
        return []
    clinic = position.clinics[seat]
    if clinic.asks:
        return list(questions.moves(position, seat))
    stage = stage_of(clinic)
    legal = list(stage.legal_moves(position, clinic))
    if stage is not PARKING:
        legal += questions.moves(position, seat)
    return legal


# Playing a move


def play(state: State, seat: int, move: Move) -> list[Event]:
    """Play a move, and all that follows from it up to the next real decision."""
    if seat not in waiting_on(state):
        raise wrong_time(state, seat)
    events = _play_alone(state, seat, move)
    return events + advance(state, seat)


def play_without_the_others(state: State, seat: int, move: Move) -> list[Event]:
    """Play a move and those that it forces on the same seat, and leave the phase open."""
    if seat not in waiting_on(state):
        raise wrong_time(state, seat)
    events = _play_alone(state, seat, move)
    return events + advance_one_seat(state, seat)


def _play_alone(state: State, seat: int, move: Move) -> list[Event]:
    if not _belongs_to_this_stage(state.clinics[seat], move):
        raise wrong_time(state, seat)
    if isinstance(move, Extra):
        return questions.answer(state, seat, move)
    return play_by_its_rule(state, seat, move)


def _belongs_to_this_stage(clinic: Clinic, move: Move) -> bool:
    if clinic.asks:
        return isinstance(move, Extra)
    stage = stage_of(clinic)
    if isinstance(move, Extra):
        return stage is not PARKING
    if isinstance(move, Done) and clinic.task is Task.BONUS and not clinic.may_rearrange:
        # A bonus cannot be passed up. Done only declines to rearrange the cars after a bonus lot.
        return False
    return type(move) in stage.allows


def wrong_time(state: State, seat: int) -> IllegalMove:
    """Return the refusal for a move that is out of turn, or that belongs to another stage."""
    if state.phase is Phase.OVER:
        return IllegalMove("The game is over.")
    if seat not in waiting_on(state):
        return IllegalMove("It is not your turn.")
    clinic = state.clinics[seat]
    doing = "answering a question" if clinic.asks else stage_of(clinic).doing
    example = legal_moves(state, seat)[0]
    return IllegalMove(f"That move belongs to another step. You are {doing}, as in “{example}”.")


# Forced moves


def advance(state: State, mover: int | None = None) -> list[Event]:
    """Close finished phases and play forced moves, up to the next real decision."""
    events: list[Event] = []
    deciding: set[int] = set()
    if mover is not None and state.phase not in _PLAYED_IN_TURN:
        # Where all play at once, the others were deciding already, and this move cannot have changed their choices.
        deciding = set(waiting_on(state)) - {mover}
    while state.phase is not Phase.OVER:
        waiting = waiting_on(state)
        if not waiting:
            events += _close_phase(state)
            deciding.clear()
            continue
        unchecked = [seat for seat in waiting if seat not in deciding]
        if not unchecked:
            break
        forced = _play_forced(state, unchecked[0])
        if forced is None:
            deciding.add(unchecked[0])
        else:
            events += forced
    return events


def advance_one_seat(state: State, seat: int) -> list[Event]:
    """Play the seat's forced moves, up to its next real decision or the end of its turn."""
    events: list[Event] = []
    while seat in waiting_on(state) and (forced := _play_forced(state, seat)) is not None:
        events += forced
    return events


def _play_forced(state: State, seat: int) -> list[Event] | None:
    """Take the seat one step on if it has nothing to decide. Return None if it has."""
    clinic = state.clinics[seat]
    if clinic.task is Task.LAYOUT:
        setup.seat_first_doctor(state, seat)
    if clinic.task is Task.BUILD and not (clinic.asks or clinic.to_park) and may_build(state, clinic):
        # One site and Done are a choice already, and listing every site is slow.
        return None
    legal = legal_moves(state, seat)
    if not legal:
        _drop_question_or_task(clinic)
        return []
    if len(legal) > 1 or _needs_confirming(state, clinic, legal[0]):
        return None
    return _play_alone(state, seat, legal[0])


def _drop_question_or_task(clinic: Clinic) -> None:
    if clinic.asks:
        clinic.asks = clinic.asks[1:]
    else:
        clinic.task = Task.NONE
        clinic.free_pieces = ()


def _needs_confirming(state: State, clinic: Clinic, only_move: Move) -> bool:
    """An only move is still asked for if it is the statement, or a Done that would put the last step beyond undoing."""
    if isinstance(only_move, Buy):
        return True
    if isinstance(only_move, Done) and clinic.done:
        still_playing = [other for other in state.clinics if other.task]
        return len(still_playing) == 1
    return False


# From one phase to the next


def _close_phase(state: State) -> list[Event]:
    if state.phase is Phase.LAYOUT:
        _begin_phase(state, Phase.BONUS, Task.BONUS)
        return []
    if state.phase is Phase.BONUS:
        return _begin_round(state)
    if state.phase is Phase.CHOOSE:
        state.phase = Phase.ACT
        return actions.reveal(state)
    if state.phase is Phase.ACT:
        return _end_action(state)
    return _end_round(state)


def _begin_phase(state: State, phase: Phase, task: Task) -> None:
    state.phase = phase
    for clinic in state.clinics:
        clinic.task = task
        clinic.done = ()


def _begin_round(state: State) -> list[Event]:
    state.round += 1
    state.action = 1
    state.bonus_tiles = ()
    _begin_phase(state, Phase.CHOOSE, Task.CHOOSE)
    for expansion in in_play(state):
        expansion.round_begins(state)
    return [Event(f"Round {state.round}", heading=True)]


def _end_action(state: State) -> list[Event]:
    """The book gains patients after each of the three actions. Then comes Move."""
    admitting.fill_book(state)
    if state.action < ACTIONS_IN_A_ROUND:
        state.action += 1
        _begin_phase(state, Phase.CHOOSE, Task.CHOOSE)
        return []
    _begin_phase(state, Phase.MOVE, Task.MOVE)
    events = []
    for seat in state.order:
        for expansion in in_play(state):
            events += expansion.before_walking(state, seat)
    return events


def begin_move_early(state: State, seat: int) -> None:
    """Take one seat into Move while the others still act. Nothing that they do reaches into its clinic."""
    _begin_phase(state, Phase.MOVE, Task.MOVE)
    for expansion in in_play(state):
        expansion.before_walking(state, seat)
    advance_one_seat(state, seat)


def _end_round(state: State) -> list[Event]:
    """Admin follows every round but the last."""
    if state.last_round:
        state.phase = Phase.OVER
        return []
    events = admin(state)
    return events + _begin_round(state)
