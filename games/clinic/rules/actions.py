"""The action phase: the secret choice, who acts next, and ending an action."""

from engine import Event, Hand, IllegalMove
from engine.wording import listed
from games.clinic.moves import Admit, Booking, Choose, Done, Hire, Park, WholeAdmit, WholeBuild, WholeHire
from games.clinic.pieces import LEVELS
from games.clinic.rules import admitting, building, hiring, parking
from games.clinic.state import ACTIONS, Position, State, Task
from games.clinic.wording import with_article

EACH_IN_A_ROUND = 2


def choices(taken: tuple[str, ...]) -> list[Choose]:
    """Return the actions that are left to a player who has taken these this round."""
    return [Choose(action.value) for action in ACTIONS if taken.count(action) < EACH_IN_A_ROUND]


def choose(state: State, seat: int, move: Choose) -> list[Event]:
    clinic = state.clinics[seat]
    legal = choices(clinic.actions)
    if move not in legal:
        left = listed((choice.action for choice in legal), "or")
        raise IllegalMove(f"Each action can be chosen twice a round. You can {left}.")
    state.hands[seat] = Hand(seat, (move.action,))
    clinic.task = Task.NONE
    chose = f"chose {move.action.title()}"
    if state.seats == 1:
        return [Event(chose, seat)]
    return [Event("has chosen in secret", seat), Event(chose, seat, secret=True)]


def reveal(state: State) -> list[Event]:
    """Turn up everyone's choice, which becomes their task."""
    state.chance.reveal()
    for seat, clinic in enumerate(state.clinics):
        clinic.task = Task(state.hands[seat].cards[0])
        clinic.actions += (clinic.task,)
        clinic.done = ()
        clinic.news = ()
        clinic.trips = ()
        state.hands[seat] = Hand(seat, ())
    if state.seats == 1:
        return []
    return [Event(f"will {state.clinics[seat].task}", seat) for seat in state.order]


def next_in_line(position: Position) -> list[int]:
    """Return who acts now. Each kind of action goes in turn order, and the three kinds run side by side."""
    first_to: dict[Task, int] = {}
    for seat in position.order:
        task = position.clinics[seat].task
        if task in ACTIONS:
            first_to.setdefault(task, seat)
    return sorted(first_to.values())


def finish(state: State, seat: int, move: Done) -> list[Event]:
    """End the action. Cars that are still waiting are parked as proposed."""
    clinic = state.clinics[seat]
    ending = Event("ended the turn" if clinic.done else f"did not {clinic.task}", seat)
    events = []
    if clinic.to_park:
        # The cars are parked within the action, because what a place costs depends on whose car it is.
        events += parking.park(state, seat, Park(parking.ALL))
    clinic.task = Task.NONE
    clinic.may_rearrange = False
    return [*events, ending]


def whole_action(state: State, seat: int, move: WholeBuild | WholeHire | WholeAdmit) -> list[Event]:
    """Play several moves as one. They are tried on a copy first, so that a refusal part of the way changes nothing."""
    _play_step_by_step(state.copy(), seat, move)
    return _play_step_by_step(state, seat, move)


def _play_step_by_step(state: State, seat: int, move: WholeBuild | WholeHire | WholeAdmit) -> list[Event]:
    if isinstance(move, WholeBuild):
        return _build_in_order(state, seat, move)
    events = []
    if isinstance(move, WholeHire):
        for who in move.hires:
            events += hiring.hire(state, seat, Hire(who))
    else:
        for patient in move.patients:
            _check_at_the_front(state, patient)
            events += admitting.admit(state, seat, Admit(patient.service))
    return events + finish(state, seat, Done())


def _build_in_order(state: State, seat: int, move: WholeBuild) -> list[Event]:
    events = []
    for build in move.builds:
        _check_nothing_is_asked(state, seat)
        events += building.build(state, seat, build)
    if move.finishes:
        _check_nothing_is_asked(state, seat)
        events += finish(state, seat, Done())
    return events


def _check_nothing_is_asked(position: Position, seat: int) -> None:
    if position.clinics[seat].asks:
        raise IllegalMove("One of those pieces brings a question that must be answered first. Build it by itself.")


def _check_at_the_front(position: Position, patient: Booking) -> None:
    row = admitting.rows(position).get(patient.service)
    if row is None:
        # Admitting refuses a service that is not in this game, and names those that are.
        return
    if not row or row[0] != patient.level:
        wanted = with_article(f"{LEVELS[patient.level]} patient")
        raise IllegalMove(f"The front of the {patient.service} row is not {wanted}.")
