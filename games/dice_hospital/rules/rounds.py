"""The order of play: who acts in each phase, what they may do, and what comes next."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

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
from games.dice_hospital.rules import activation, ambulances, discharge, improvement, intake, setup
from games.dice_hospital.state import Phase, Position, State


class Stage(NamedTuple):
    task: str
    waiting: Callable[[Position], list[int]]
    moves: Callable[[State, int], list[Move]]
    plays: Mapping[type[Move], Callable[[State, int, Any], list[Event]]]
    close: Callable[[State], list[Event]]


def _next_in_queue(position: Position) -> list[int]:
    return list(position.queue[:1])


def _begin_round(state: State) -> list[Event]:
    state.round += 1
    state.phase, state.queue = Phase.OFFER, (state.first,) if state.seats == 2 else ()
    return [Event(f"Round {state.round}", heading=True), Event(improvement.offer_line(state))]


def _after_setup(state: State) -> list[Event]:
    return setup.appoint(state) + _begin_round(state)


def _after_offer(state: State) -> list[Event]:
    state.phase = Phase.LOADING
    return ambulances.roll(state)


def _after_loading(state: State) -> list[Event]:
    state.phase, state.queue = Phase.INTAKE, state.turn_order()
    return ambulances.announce(state)


def _after_intake(state: State) -> list[Event]:
    state.phase, state.queue = Phase.IMPROVEMENT, intake.by_ambulance(state)
    return intake.close(state)


def _after_improvement(state: State) -> list[Event]:
    state.phase = Phase.ACTIVATION
    return improvement.close(state)


def _after_activation(state: State) -> list[Event]:
    events = discharge.close_round(state)
    if state.round == state.box.numbers.rounds.value:
        state.phase = Phase.OVER
        return events
    improvement.deal_offer(state)
    return events + _begin_round(state)


STAGES = {
    Phase.SETUP: Stage(
        "players set their starting patients and keep an administrator",
        setup.waiting,
        setup.moves,
        {Start: setup.start, Keep: setup.keep},
        _after_setup,
    ),
    Phase.OFFER: Stage(
        "the first player adds a department or a specialist to the offer",
        _next_in_queue,
        improvement.reveals,
        {Reveal: improvement.reveal},
        _after_offer,
    ),
    Phase.LOADING: Stage(
        "the player on the first player's right loads the tied dice",
        ambulances.waiting,
        ambulances.moves,
        {Load: ambulances.load},
        _after_loading,
    ),
    Phase.INTAKE: Stage(
        "players take new patients in turn order",
        _next_in_queue,
        intake.moves,
        {Ambulance: intake.take_ambulance, Admit: intake.admit, Evict: intake.evict},
        _after_intake,
    ),
    Phase.IMPROVEMENT: Stage(
        "players take an improvement in ambulance order",
        _next_in_queue,
        improvement.moves,
        {Take: improvement.take},
        _after_improvement,
    ),
    Phase.ACTIVATION: Stage(
        "players treat their patients, then say Done",
        activation.waiting,
        activation.moves,
        {
            Place: activation.place,
            UseBonus: activation.use_bonus,
            Skip: activation.skip,
            Blood: activation.spend_blood,
            Done: activation.finish,
        },
        _after_activation,
    ),
}


def waiting_on(position: Position) -> list[int]:
    return [] if position.phase is Phase.OVER else STAGES[position.phase].waiting(position)


def legal_moves(state: State, seat: int) -> list[Move]:
    return STAGES[state.phase].moves(state, seat) if seat in waiting_on(state) else []


def out_of_phase(state: State, seat: int) -> IllegalMove:
    example = "".join(f", as in “{move}”" for move in legal_moves(state, seat)[:1])
    return IllegalMove(f"That move belongs to another phase. Right now {STAGES[state.phase].task}{example}.")


def play(state: State, seat: int, move: Move) -> list[Event]:
    if state.phase is Phase.OVER:
        raise IllegalMove("The game is over.")
    stage = STAGES[state.phase]
    if seat not in stage.waiting(state):
        if state.phase is Phase.ACTIVATION and seat in range(state.seats):
            raise IllegalMove("You have said Done, so it is not your turn. Undo takes that back.")
        raise IllegalMove(f"It is not your turn. Right now {stage.task}.")
    if type(move) not in stage.plays:
        raise out_of_phase(state, seat)
    return stage.plays[type(move)](state, seat, move) + advance(state)


def advance(state: State) -> list[Event]:
    """Close finished phases and play forced moves, up to the next real decision."""
    events: list[Event] = []
    while state.phase is not Phase.OVER:
        stage = STAGES[state.phase]
        if not (seats := stage.waiting(state)):
            events += stage.close(state)
        # Only intake can force a move. Done is always asked for, since until then a player may undo.
        elif state.phase is Phase.INTAKE and len(moves := stage.moves(state, seats[0])) == 1:
            events += stage.plays[type(moves[0])](state, seats[0], moves[0])
        else:
            break
    return events
