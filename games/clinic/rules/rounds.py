"""The order of play: who acts, what they may do, and what comes next."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from engine import Event, IllegalMove
from games.clinic import moves
from games.clinic.hooks import in_play
from games.clinic.moves import Move
from games.clinic.rules import actions, admitting, building, business, care, hiring, parking, questions, setup, walking
from games.clinic.rules.admin import admin
from games.clinic.state import ACTIONS_IN_A_ROUND, Clinic, Phase, Position, State, Task

Play = Callable[[State, int, Any], list[Event]]


class Stage(NamedTuple):
    doing: str
    moves: Callable[[Position, Clinic], list[Move]]
    plays: Mapping[type[Move], Play]


def _placing(position: Position, clinic: Clinic) -> list[Move]:
    return [*building.builds(position, clinic), *[moves.Rearrange()] * clinic.may_rearrange]


def _with_parking(position: Position, clinic: Clinic, more: Sequence[Move]) -> list[Move]:
    """Nothing is built during a Hire or an Admit, so its cars can all wait for its end."""
    parkings = parking.parkings(position, clinic) if clinic.to_park else []
    return [*parkings] if len(parkings) == 1 and not more else [*more, *parkings, moves.Done()]


_PLACING: dict[type[Move], Play] = {moves.Build: building.build, moves.Rearrange: parking.rearrange}
_PARKING = Stage(
    "parking a car", lambda position, clinic: [*parking.parkings(position, clinic)], {moves.Park: parking.park}
)
STAGES = {
    Task.LAYOUT: Stage(
        "laying out your clinic",
        lambda position, clinic: [*setup.layouts(position, clinic), *_placing(position, clinic)],
        {moves.Layout: setup.choose_layout, moves.Build: building.build},
    ),
    Task.BONUS: Stage(
        "taking a bonus tile",
        lambda position, clinic: [
            *setup.bonuses(position, clinic),
            *_placing(position, clinic),
            *[moves.Done()] * clinic.may_rearrange,
        ],
        _PLACING | {moves.Bonus: setup.take_bonus, moves.Done: actions.finish},
    ),
    Task.CHOOSE: Stage(
        "choosing an action", lambda _, clinic: [*actions.choices(clinic.actions)], {moves.Choose: actions.choose}
    ),
    Task.BUILD: Stage(
        "building",
        lambda position, clinic: [*_placing(position, clinic), moves.Done()],
        _PLACING | {moves.Done: actions.finish},
    ),
    Task.HIRE: Stage(
        "hiring",
        lambda position, clinic: _with_parking(position, clinic, hiring.hires(position, clinic)),
        {
            moves.Hire: hiring.hire,
            moves.WholeHire: actions.whole_action,
            moves.Park: parking.park,
            moves.Done: actions.finish,
        },
    ),
    Task.ADMIT: Stage(
        "admitting",
        lambda position, clinic: _with_parking(position, clinic, admitting.moves(position, clinic)),
        {
            moves.Admit: admitting.admit,
            moves.Swap: admitting.swap,
            moves.Shift: admitting.shift,
            moves.WholeAdmit: actions.whole_action,
            moves.Park: parking.park,
            moves.Done: actions.finish,
        },
    ),
    Task.MOVE: Stage(
        "moving people",
        walking.moves,
        {moves.Walk: walking.walk, moves.Accept: walking.accept, moves.Stop: walking.stop},
    ),
    Task.CARE: Stage(
        "treating patients",
        lambda _, clinic: [*([moves.Accept(), *cures] if (cures := care.treatments(clinic)) else []), moves.Stop()],
        {moves.Treat: care.treat, moves.Accept: walking.accept, moves.Stop: walking.stop},
    ),
    Task.BUSINESS: Stage("doing business", business.moves, {moves.Buy: business.buy, moves.Unpark: parking.unpark}),
}


def stage_of(clinic: Clinic) -> Stage:
    stage = STAGES[clinic.task]
    return _PARKING if clinic.to_park and moves.Park not in stage.plays else stage


def waiting_on(position: Position) -> list[int]:
    if position.phase is Phase.ACT:
        return actions.next_in_line(position.order, position.clinics)
    if position.phase is Phase.BONUS:
        return [seat for seat in reversed(position.order) if position.clinics[seat].task][:1]
    return [seat for seat, clinic in enumerate(position.clinics) if clinic.task]


def legal_moves(position: Position, seat: int) -> list[Move]:
    if seat not in waiting_on(position):
        return []
    clinic = position.clinics[seat]
    extras: list[Move] = [*questions.moves(position, seat)]
    if clinic.asks:
        return extras
    return stage_of(clinic).moves(position, clinic) + ([] if stage_of(clinic) is _PARKING else extras)


def _begin(state: State, phase: Phase, task: Task) -> None:
    state.phase = phase
    for clinic in state.clinics:
        clinic.task, clinic.done = task, ()


def _begin_round(state: State) -> list[Event]:
    state.round, state.action, state.bonus_tiles = state.round + 1, 1, ()
    _begin(state, Phase.CHOOSE, Task.CHOOSE)
    for expansion in in_play(state):
        expansion.round_begins(state)
    return [Event(f"Round {state.round}", heading=True)]


def _after_action(state: State) -> list[Event]:
    admitting.fill_book(state)
    if state.action < ACTIONS_IN_A_ROUND:
        state.action += 1
        _begin(state, Phase.CHOOSE, Task.CHOOSE)
        return []
    _begin(state, Phase.MOVE, Task.MOVE)
    return [event for seat in state.order for one in in_play(state) for event in one.before_walking(state, seat)]


def _close_phase(state: State) -> list[Event]:
    if state.phase is Phase.LAYOUT:
        _begin(state, Phase.BONUS, Task.BONUS)
        return []
    if state.phase is Phase.CHOOSE:
        state.phase = Phase.ACT
        return actions.reveal(state)
    if state.phase is Phase.ACT:
        return _after_action(state)
    if state.phase is Phase.MOVE and state.last_round:
        state.phase = Phase.OVER
        return []
    return (admin(state) if state.phase is Phase.MOVE else []) + _begin_round(state)


def _is_asked(state: State, clinic: Clinic, move: Move) -> bool:
    """An only move is still asked for if it is the statement, or a Done that would put the last step beyond undoing."""
    closes = sum(bool(other.task) for other in state.clinics) == 1
    return isinstance(move, moves.Buy) or (isinstance(move, moves.Done) and closes and bool(clinic.done))


def _play_forced(state: State, seat: int) -> list[Event] | None:
    clinic = state.clinics[seat]
    if clinic.task is Task.LAYOUT:
        setup.seat_first_doctor(state, seat)
    if not (legal := legal_moves(state, seat)):
        if clinic.asks:
            clinic.asks = clinic.asks[1:]
        else:
            clinic.task, clinic.free_pieces = Task.NONE, ()
        return []
    return None if len(legal) > 1 or _is_asked(state, clinic, legal[0]) else _play(state, seat, legal[0])


def advance(state: State, mover: int | None = None) -> list[Event]:
    """Close finished phases and play forced moves, up to the next real decision."""
    events: list[Event] = []
    # Where all play at once, the others were already being asked, and this move cannot have changed their choices.
    at_once = mover is not None and state.phase not in (Phase.BONUS, Phase.ACT)
    asked = {seat for seat in waiting_on(state) if at_once and seat != mover}
    while state.phase is not Phase.OVER:
        if not (waiting := waiting_on(state)):
            events += _close_phase(state)
            asked.clear()
        elif (seat := next((seat for seat in waiting if seat not in asked), None)) is None:
            break
        elif (forced := _play_forced(state, seat)) is None:
            asked.add(seat)
        else:
            events += forced
    return events


def wrong_time(state: State, seat: int) -> IllegalMove:
    if state.phase is Phase.OVER:
        return IllegalMove("The game is over.")
    if seat not in waiting_on(state):
        return IllegalMove("It is not your turn.")
    doing = "answering a question" if state.clinics[seat].asks else stage_of(state.clinics[seat]).doing
    example = legal_moves(state, seat)[0]
    return IllegalMove(f"That move belongs to another step. You are {doing}, as in “{example}”.")


def _play(state: State, seat: int, move: Move) -> list[Event]:
    clinic = state.clinics[seat]
    if isinstance(move, moves.Extra) and (clinic.asks or stage_of(clinic) is not _PARKING):
        return questions.answer(state, seat, move)
    unfinished = clinic.task is Task.BONUS and isinstance(move, moves.Done) and not clinic.may_rearrange
    if unfinished or clinic.asks or type(move) not in (plays := stage_of(clinic).plays):
        raise wrong_time(state, seat)
    return plays[type(move)](state, seat, move)


def play(state: State, seat: int, move: Move) -> list[Event]:
    if seat not in waiting_on(state):
        raise wrong_time(state, seat)
    return _play(state, seat, move) + advance(state, seat)
