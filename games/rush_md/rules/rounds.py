"""The order of play: who acts, what they may do, and what comes next."""

from collections.abc import Iterable, Iterator

from engine import Event, IllegalMove, who
from engine.wording import listed
from games.rush_md.hooks import Action
from games.rush_md.lineup import actions_of
from games.rush_md.moves import (
    DONE,
    FETCH,
    GIVE,
    MARK,
    MINUTE,
    PASS,
    PASS_MINUTE,
    PASS_ROUND,
    QUIT,
    RESUME,
    ROUND,
    Move,
)
from games.rush_md.rules import asides, evaluation, fetching, placing, research, treating
from games.rush_md.rules.needs import full_name, needs_in_words
from games.rush_md.rules.procedures import legal_answers, procedure_of, why_spent
from games.rush_md.rules.stores import StoreMedicine, StoreOrgan
from games.rush_md.state import NURSE, Position, State

_EXAMPLE_ANSWERS = 3


# Listing moves


def action_moves(position: Position, seat: int) -> Iterator[Move]:
    """Yield each legal move that is a single action."""
    return _moves_of(actions_of(position).values(), position, seat)


def moves_on_no_patient(position: Position, seat: int) -> list[Move]:
    """Return the legal moves that admit or stock."""
    actions = [action for action in actions_of(position).values() if not action.on_a_patient]
    return list(_moves_of(actions, position, seat))


def _moves_of(actions: Iterable[Action], position: Position, seat: int) -> Iterator[Move]:
    if not position.medics[seat].placements:
        return
    for action in actions:
        for candidate in action.candidates(position):
            for move in placing.staffings(position, action, candidate):
                if not placing.why_not(position, seat, move):
                    yield move


def _item_moves(position: Position, seat: int) -> Iterator[Move]:
    for patient in position.patients_and_epidemics():
        yield from fetching.legal_fetches(position, seat, patient)
        yield from treating.legal_gives(position, seat, patient)


def is_waited_on(position: Position, seat: int) -> bool:
    medic = position.medics[seat]
    if position.deciding is not None:
        return seat == position.deciding
    if position.over or medic.passed:
        return False
    if medic.task or medic.tray:
        return True
    if not medic.placements:
        return False
    # Stocking needs no patient, so a free slot for it saves listing the moves.
    nurses = placing.uses_left(position, NURSE)
    if nurses and placing.uses_left(position, StoreMedicine.slot):
        return True
    if medic.doctor and placing.uses_left(position, StoreOrgan.slot):
        return True
    if not medic.doctor and not nurses:
        return False
    return any(action_moves(position, seat)) or any(_item_moves(position, seat))


def waiting_on(position: Position) -> list[int]:
    return [seat for seat in range(position.seats) if is_waited_on(position, seat)]


def legal_moves(state: State, seat: int) -> list[Move]:
    if not 0 <= seat < state.seats or not is_waited_on(state, seat):
        return []
    if state.deciding is not None:
        return [way.move for way in evaluation.open_question(state).ways]
    if seat in state.desks:
        return [*legal_answers(state, seat, state.desks[seat].puzzle), Move(QUIT), PASS_MINUTE, PASS_ROUND]
    moves = [*action_moves(state, seat), *_item_moves(state, seat), PASS_MINUTE, PASS_ROUND]
    finishing = treating.finishing_move(state, seat)
    if finishing and finishing not in moves:
        moves.insert(0, finishing)
    if state.medics[seat].tray:
        moves.insert(0, Move(DONE))
    return moves


# The clock


def begin_round(state: State) -> list[Event]:
    state.round += 1
    state.minute = 0
    for medic in state.medics:
        medic.passed = ""
        medic.owed = 0
    research.show_next_task(state)
    _begin_minute(state)
    events = [Event(f"Round {state.round}", heading=True)]
    if state.research:
        events.append(Event(f"Research Task, {research.task_words(state)}"))
    return events


def _begin_minute(state: State) -> None:
    state.minute += 1
    state.used = {}
    placements = state.box.numbers.placements.value
    for medic in state.medics:
        repaid = min(medic.owed, placements)
        medic.owed -= repaid
        medic.placements = placements - repaid
        medic.doctor = state.doctor_uses
        medic.marks = 0
        medic.resumes = 0
        if medic.passed == MINUTE:
            medic.passed = ""


def _after_evaluation(state: State) -> list[Event]:
    """Begin the next round or end the game, unless the evaluation is waiting for a choice."""
    if state.deciding is not None:
        return []
    if state.last_round:
        state.over = True
    return [] if state.over else begin_round(state)


def _advance(state: State, mover: int) -> list[Event]:
    """Run the clock until somebody has a decision or the game is over."""
    events: list[Event] = []
    while not state.over and not any(is_waited_on(state, seat) for seat in range(state.seats)):
        if state.minute < state.minutes:
            _begin_minute(state)
        else:
            events += evaluation.evaluate(state, mover)
            events += _after_evaluation(state)
    return events


# Playing moves


def _act(state: State, seat: int, move: Move) -> list[Event]:
    if rest := treating.rest_of_the_action(state, seat, move):
        events = treating.give(state, seat, rest)
        state.medics[seat].tray = None
        return events
    action = actions_of(state)[move.verb]
    if action.on_a_patient:
        patient = state.find(move.patient)
        if not action.suits(state, patient):
            due = needs_in_words(state, patient) or "nothing"
            first = placing.who_was_first(state, f"#{patient.number}")
            raise IllegalMove(f"{full_name(state, patient)} is not due for {action.title}, and needs {due}{first}.")
    if reason := placing.why_not(state, seat, move):
        raise IllegalMove(f"{reason}.")
    events = placing.place(state, seat, move)
    if not state.over:
        events += action.play(state, seat, move)
    return events


def _fetch(state: State, seat: int, move: Move) -> list[Event]:
    if reason := fetching.why_not(state, seat, move):
        raise IllegalMove(f"{reason}.")
    events = []
    for step in fetching.steps_of(state, seat, move):
        events += _act(state, seat, step)
        if state.over:
            break
    return events


def _give_up(state: State, seat: int) -> list[Event]:
    return procedure_of(state, seat).lose(state, seat, "gave up")


def _pass(state: State, seat: int, move: Move) -> list[Event]:
    medic = state.medics[seat]
    events = _give_up(state, seat) if medic.task else []
    medic.passed = ROUND if move.words else MINUTE
    medic.tray = None
    return [*events, Event(f"passed for the rest of the {medic.passed}", seat)]


def _answer(state: State, seat: int, move: Move) -> list[Event]:
    if move.verb == QUIT:
        return _give_up(state, seat)
    procedure = procedure_of(state, seat)
    puzzle = state.desks[seat].puzzle
    if reason := why_spent(state, seat, puzzle, move):
        raise IllegalMove(f"{reason}.")
    legal = legal_answers(state, seat, puzzle)
    if move not in legal:
        examples = legal[:_EXAMPLE_ANSWERS] or [Move(QUIT)]
        shown = listed((f"“{example}”" for example in examples), "or")
        raise IllegalMove(f"You are in the middle of {procedure.title}. Answer as in {shown}, or give up with “quit”.")
    return procedure.answer(state, seat, " ".join(move.words))


def make_move(state: State, seat: int, move: Move) -> list[Event]:
    """Make the move, without running the clock."""
    medic = state.medics[seat]
    if state.deciding is not None:
        return evaluation.settle(state, seat, move) + _after_evaluation(state)
    if move.verb == MARK:
        return asides.mark(state, seat, move)
    if move.verb == RESUME:
        return asides.resume(state, seat)
    if medic.passed:
        advice = " Take that back with “resume”." if asides.may_resume(state, seat) else ""
        raise IllegalMove(f"You have passed for this {medic.passed}.{advice}")
    if move.verb == PASS:
        if not is_waited_on(state, seat):
            raise IllegalMove("Your minute is over.")
        return _pass(state, seat, move)
    if medic.task:
        return _answer(state, seat, move)
    if move.verb == DONE:
        if not medic.tray:
            raise IllegalMove("To end your minute early, use “pass”.")
        medic.tray = None
        return []
    if move.verb == GIVE:
        return treating.give(state, seat, move)
    if move.verb == FETCH:
        return _fetch(state, seat, move)
    if move.verb in actions_of(state):
        return _act(state, seat, move)
    raise IllegalMove(f"“{move}” belongs to a puzzle or an option that is not in play.")


def check_seat(state: State, seat: int) -> None:
    if state.over:
        raise IllegalMove("The game is over.")
    if not 0 <= seat < state.seats:
        raise IllegalMove("There is no such seat.")


def play(state: State, seat: int, move: Move) -> list[Event]:
    check_seat(state, seat)
    if move.patient and not state.is_present(move.patient):
        first = placing.who_was_first(state, f"#{move.patient}")
        raise IllegalMove(f"There is no #{move.patient} in the hospital{first}.")
    teammates = [other for other in waiting_on(state) if other != seat]
    try:
        events = make_move(state, seat, move)
    except IllegalMove as refusal:
        # Nobody needs telling that they were ahead of themselves.
        raise IllegalMove(str(refusal).replace(f" {who(seat)} was first.", "")) from None
    state.medics[seat].cut_short_by = None
    for teammate in teammates:
        if not state.over and not is_waited_on(state, teammate):
            state.medics[teammate].cut_short_by = seat
    return events + _advance(state, seat)
