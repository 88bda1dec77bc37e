"""The order of play: who acts, what they may do, and what comes next."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine import Event, IllegalMove, who
from engine.wording import listed
from games.rush_md.hooks import Staff, actions_of
from games.rush_md.moves import ANSWER, DONE, FETCH, GIVE, MARK, PASS, QUIT, RESUME, ROUND, Move
from games.rush_md.puzzles.kinds import KINDS
from games.rush_md.rules import fetching, placing, research, treating
from games.rush_md.rules.evaluation import evaluate, lacking
from games.rush_md.rules.needs import called
from games.rush_md.rules.procedures import procedure_of
from games.rush_md.state import NURSE, Position, Puzzle, State

PASSES = (Move(PASS), Move(PASS, 0, (ROUND,)))
ASIDES = (MARK, RESUME)
"""They can be played at any time, and bring the end no nearer, so they are never listed."""


def placings(position: Position, seat: int) -> Iterator[Move]:
    """Each single action."""
    for action in actions_of(position).values() if position.medics[seat].placements else ():
        for move in action.candidates(position):
            either = action.staff_for(position, move) is Staff.EITHER
            ways = (move, replace(move, doctor=True)) if either else (move,)
            yield from (way for way in ways if not placing.why_not(position, seat, way))


def item_moves(position: Position, seat: int) -> Iterator[Move]:
    for patient in (*position.patients.values(), *position.epidemics.values()):
        yield from fetching.fetches(position, seat, patient)
        yield from treating.gives(position, seat, patient)


def is_waited_on(position: Position, seat: int) -> bool:
    medic = position.medics[seat]
    if position.over or medic.passed or not (medic.placements or medic.task or medic.tray):
        return False
    nurse = placing.uses_left(position, NURSE)
    if medic.task or medic.tray or (nurse and placing.uses_left(position, "medicine")):
        return True
    if medic.doctor and placing.uses_left(position, "bank"):
        return True
    return bool(medic.doctor or nurse) and (any(placings(position, seat)) or any(item_moves(position, seat)))


def waiting_on(position: Position) -> list[int]:
    return [seat for seat in range(position.seats) if is_waited_on(position, seat)]


def answers(position: Position, seat: int, puzzle: Puzzle) -> list[Move]:
    spare = procedure_of(position, seat).can_try(position, seat, puzzle)
    return [Move(ANSWER, 0, tuple(answer.split())) for answer in KINDS[puzzle.kind].answers(puzzle, spare)]


def legal_moves(state: State, seat: int) -> list[Move]:
    if not 0 <= seat < state.seats or not is_waited_on(state, seat):
        return []
    if seat in state.desks:
        return [*answers(state, seat, state.desks[seat].puzzle), Move(QUIT), *PASSES]
    return [*[Move(DONE)] * bool(state.medics[seat].tray), *placings(state, seat), *item_moves(state, seat), *PASSES]


def begin_round(state: State) -> list[Event]:
    state.round, state.minute = state.round + 1, 0
    for medic in state.medics:
        medic.passed, medic.owed = "", 0
    research.show_task(state)
    begin_minute(state)
    task = [Event(f"Research Task, {research.task_words(state)}")] if state.research else []
    return [Event(f"Round {state.round}", heading=True), *task]


def begin_minute(state: State) -> None:
    numbers = state.box.numbers
    state.minute, state.used = state.minute + 1, {}
    for medic in state.medics:
        paid = min(medic.owed, numbers.placements.value)
        medic.placements, medic.owed = numbers.placements.value - paid, medic.owed - paid
        medic.doctor = numbers.doctors.value[state.seats - 1] * numbers.uses.value
        medic.passed = ROUND * (medic.passed == ROUND)


def _advance(state: State) -> list[Event]:
    events: list[Event] = []
    while not state.over and not any(is_waited_on(state, seat) for seat in range(state.seats)):
        if state.minute < state.minutes:
            begin_minute(state)
            continue
        events += evaluate(state)
        state.over = state.over or state.last_round
        events += [] if state.over else begin_round(state)
    return events


def _act(state: State, seat: int, move: Move) -> list[Event]:
    action = actions_of(state)[move.verb]
    if action.on_a_patient and not action.suits(state, patient := state.find(move.patient)):
        due = ", ".join(lacking(state, patient)) or "nothing"
        first = placing.was_first(state, f"#{patient.number}")
        raise IllegalMove(f"{called(state, patient)} is not due for {action.title}, and needs {due}{first}.")
    if reason := placing.why_not(state, seat, move):
        raise IllegalMove(f"{reason}.")
    return placing.place(state, seat, move) + action.play(state, seat, move)


def _fetch(state: State, seat: int, move: Move) -> list[Event]:
    if reason := fetching.why_not(state, seat, move):
        raise IllegalMove(f"{reason}.")
    steps = fetching.steps_of(state, seat, move)
    return [event for step in steps if not state.over for event in _act(state, seat, step)]


def _pass(state: State, seat: int, move: Move) -> list[Event]:
    medic = state.medics[seat]
    events = procedure_of(state, seat).lose(state, seat, "gave up") if medic.task else []
    medic.passed, medic.tray = ROUND if move.words else "minute", None
    return [*events, Event(f"passed for the rest of the {medic.passed}", seat)]


def _solve(state: State, seat: int, move: Move) -> list[Event]:
    procedure, legal = procedure_of(state, seat), answers(state, seat, state.desks[seat].puzzle)
    if move.verb == QUIT:
        return procedure.lose(state, seat, "gave up")
    if move not in legal:
        example = listed((f"“{one}”" for one in legal[:3]), "or") or "“quit”"
        raise IllegalMove(
            f"You are in the middle of {procedure.title}. Answer as in {example}, or give up with “quit”."
        )
    return procedure.answer(state, seat, " ".join(move.words))


def _aside(state: State, seat: int, move: Move) -> list[Event]:
    if move.verb == MARK:
        mine = state.find(move.patient).marked_by != seat
        patient = state.change(move.patient, marked_by=seat if mine else None)
        return [Event(f"{'will look after' if mine else 'no longer looks after'} {called(state, patient)}", seat)]
    if not state.medics[seat].passed:
        raise IllegalMove("You have not passed.")
    state.medics[seat].passed = ""
    return [Event("took back the pass", seat)]


def _play(state: State, seat: int, move: Move) -> list[Event]:
    medic = state.medics[seat]
    if move.verb in ASIDES:
        return _aside(state, seat, move)
    if medic.passed:
        raise IllegalMove(f"You have passed for this {medic.passed}. Take that back with “resume”.")
    if move.verb == PASS and is_waited_on(state, seat):
        return _pass(state, seat, move)
    if medic.task:
        return _solve(state, seat, move)
    if move.verb == DONE and medic.tray:
        medic.tray = None
        return []
    if move.verb in (GIVE, FETCH):
        return (treating.give if move.verb == GIVE else _fetch)(state, seat, move)
    if move.verb in actions_of(state):
        return _act(state, seat, move)
    reasons = {PASS: "Your minute is over", DONE: "To end your minute early, use “pass”"}
    raise IllegalMove(f"{reasons.get(move.verb, f'“{move}” belongs to a puzzle or an option that is not in play')}.")


def check_seat(state: State, seat: int) -> None:
    if state.over or not 0 <= seat < state.seats:
        raise IllegalMove("The game is over." if state.over else "There is no such seat.")


def play(state: State, seat: int, move: Move) -> list[Event]:
    check_seat(state, seat)
    if move.patient and move.patient not in state.patients and move.patient not in state.epidemics:
        raise IllegalMove(f"There is no #{move.patient} in the hospital{placing.was_first(state, f'#{move.patient}')}.")
    others = [other for other in waiting_on(state) if other != seat]
    try:
        events = _play(state, seat, move)
    except IllegalMove as refusal:
        # Nobody needs telling that they were ahead of themselves.
        raise IllegalMove(str(refusal).replace(f" {who(seat)} was first.", "")) from None
    state.medics[seat].cut_short_by = None
    for other in others:
        if not state.over and not is_waited_on(state, other):
            state.medics[other].cut_short_by = seat
    return events + _advance(state)
