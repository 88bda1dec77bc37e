"""The order of play: who acts in each phase, what they may do, and what comes next."""

from collections.abc import Callable
from typing import NamedTuple

from engine import Event, IllegalMove
from games.dice_hospital.moves import (
    Admit,
    Ambulance,
    Blood,
    Done,
    Evict,
    Keep,
    Load,
    Move,
    Place,
    Reveal,
    Skip,
    Start,
    Take,
    UseBonus,
)
from games.dice_hospital.rules import activation, ambulances, improvement, intake, setup, shift_change
from games.dice_hospital.state import Phase, Position, State


class Stage(NamedTuple):
    """A stage says how one phase is played."""

    task: str
    """These words complete the sentence "Right now …" in a refusal."""
    waiting: Callable[[Position], list[int]]
    moves: Callable[[State, int], list[Move]]
    kinds_of_move: tuple[type[Move], ...]
    close: Callable[[State], list[Event]]
    """This runs once nobody is waited on, and opens the next phase."""


def _next_in_queue(position: Position) -> list[int]:
    return list(position.queue[:1])


def _begin_round(state: State) -> list[Event]:
    state.round += 1
    state.phase = Phase.OFFER
    state.queue = (state.first,) if improvement.has_third_card(state) else ()
    return [Event(f"Round {state.round}", heading=True), Event(improvement.offer_line(state))]


def _after_setup(state: State) -> list[Event]:
    return setup.appoint(state) + _begin_round(state)


def _after_offer(state: State) -> list[Event]:
    state.phase = Phase.LOADING
    return ambulances.roll(state)


def _after_loading(state: State) -> list[Event]:
    state.phase = Phase.INTAKE
    state.queue = state.turn_order()
    return ambulances.announce(state)


def _after_intake(state: State) -> list[Event]:
    events = intake.close(state)
    state.phase = Phase.IMPROVEMENT
    state.queue = intake.ambulance_order(state)
    return events


def _after_improvement(state: State) -> list[Event]:
    improvement.close(state)
    state.phase = Phase.ACTIVATION
    return []


def _after_activation(state: State) -> list[Event]:
    events = shift_change.close_round(state)
    if state.rounds_left == 0:
        state.phase = Phase.OVER
        return events
    improvement.deal_offer(state)
    return events + _begin_round(state)


STAGES = {
    Phase.SETUP: Stage(
        task="players set their starting patients",
        waiting=setup.waiting,
        moves=setup.moves,
        kinds_of_move=(Start, Keep),
        close=_after_setup,
    ),
    Phase.OFFER: Stage(
        task="the first player adds a department or a specialist to the offer",
        waiting=_next_in_queue,
        moves=improvement.third_card_moves,
        kinds_of_move=(Reveal,),
        close=_after_offer,
    ),
    Phase.LOADING: Stage(
        task="the player on the first player's right loads the tied dice",
        waiting=ambulances.waiting,
        moves=ambulances.moves,
        kinds_of_move=(Load,),
        close=_after_loading,
    ),
    Phase.INTAKE: Stage(
        task="players take new patients in turn order",
        waiting=_next_in_queue,
        moves=intake.moves,
        kinds_of_move=(Ambulance, Admit, Evict),
        close=_after_intake,
    ),
    Phase.IMPROVEMENT: Stage(
        task="players take an improvement in ambulance order",
        waiting=_next_in_queue,
        moves=improvement.moves,
        kinds_of_move=(Take,),
        close=_after_improvement,
    ),
    Phase.ACTIVATION: Stage(
        task="players treat their patients, then say Done",
        waiting=activation.waiting,
        moves=activation.moves,
        kinds_of_move=(Place, UseBonus, Skip, Blood, Done),
        close=_after_activation,
    ),
}


def waiting_on(position: Position) -> list[int]:
    if position.phase is Phase.OVER:
        return []
    return STAGES[position.phase].waiting(position)


def legal_moves(state: State, seat: int) -> list[Move]:
    if seat not in waiting_on(state):
        return []
    return STAGES[state.phase].moves(state, seat)


def _task(position: Position) -> str:
    task = STAGES[position.phase].task
    if position.phase is Phase.SETUP and position.variant.administrators:
        return f"{task} and keep an administrator"
    return task


def out_of_phase(state: State, seat: int) -> IllegalMove:
    legal = legal_moves(state, seat)
    example = f", as in “{legal[0]}”" if legal else ""
    return IllegalMove(f"That move belongs to another phase. Right now {_task(state)}{example}.")


def _apply(state: State, seat: int, move: Move) -> list[Event]:
    """Hand the move to its rule. The commonest kinds come first."""
    match move:
        case Place():
            return activation.place(state, seat, move)
        case Done():
            return activation.finish(state, seat, move)
        case Blood():
            return activation.spend_blood(state, seat, move)
        case UseBonus():
            return activation.use_bonus(state, seat, move)
        case Skip():
            return activation.skip_bonus(state, seat)
        case Take():
            return improvement.take(state, seat, move)
        case Ambulance():
            return intake.take_ambulance(state, seat, move)
        case Admit():
            return intake.admit(state, seat, move)
        case Evict():
            return intake.evict(state, seat, move)
        case Load():
            return ambulances.load(state, seat, move)
        case Reveal():
            return improvement.reveal(state, seat, move)
        case Start():
            return setup.start(state, seat, move)
        case Keep():
            return setup.keep(state, seat, move)
    raise TypeError(f"No rule plays a move of the kind {type(move).__name__}.")


def play(state: State, seat: int, move: Move) -> list[Event]:
    if state.phase is Phase.OVER:
        raise IllegalMove("The game is over.")
    stage = STAGES[state.phase]
    if seat not in stage.waiting(state):
        if state.phase is Phase.ACTIVATION and seat in range(state.seats):
            raise IllegalMove("You have said Done, so it is not your turn. Undo takes that back.")
        raise IllegalMove(f"It is not your turn. Right now {_task(state)}.")
    if type(move) not in stage.kinds_of_move:
        raise out_of_phase(state, seat)
    return _apply(state, seat, move) + advance(state)


def _forced_move(state: State, seat: int) -> Move | None:
    """Only intake can force a move. Done is always asked for, since until then a player may undo."""
    if state.phase is not Phase.INTAKE:
        return None
    legal = intake.moves(state, seat)
    return legal[0] if len(legal) == 1 else None


def advance(state: State) -> list[Event]:
    """Close finished phases and play forced moves, up to the next real decision."""
    events: list[Event] = []
    while state.phase is not Phase.OVER:
        stage = STAGES[state.phase]
        seats = stage.waiting(state)
        if not seats:
            events += stage.close(state)
        elif forced := _forced_move(state, seats[0]):
            events += _apply(state, seats[0], forced)
        else:
            break
    return events
