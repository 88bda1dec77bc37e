"""The secret choice of an action, and whole actions in one move."""

from engine import Event, Hand, IllegalMove
from engine.wording import listed
from games.clinic.moves import Admit, Choose, Done, Hire, Move, Park, WholeAdmit, WholeHire
from games.clinic.pieces import LEVELS
from games.clinic.rules import admitting, hiring, parking
from games.clinic.state import ACTIONS, Clinic, State, Task

EACH_IN_A_ROUND = 2


def choices(taken: tuple[str, ...]) -> list[Choose]:
    return [Choose(action.value) for action in ACTIONS if taken.count(action) < EACH_IN_A_ROUND]


def choose(state: State, seat: int, move: Choose) -> list[Event]:
    clinic = state.clinics[seat]
    if move not in (legal := choices(clinic.actions)):
        raise IllegalMove(
            f"Each action can be chosen twice a round. You can {listed((one.action for one in legal), 'or')}."
        )
    state.hands[seat], clinic.task = Hand(seat, (move.action,)), Task.NONE
    told = Event(f"chose {move.action.title()}", seat, secret=state.seats > 1)
    return [Event("has chosen in secret", seat), told] if told.secret else [told]


def reveal(state: State) -> list[Event]:
    state.chance.reveal()
    for seat, clinic in enumerate(state.clinics):
        clinic.task = Task(state.hands[seat].cards[0])
        clinic.actions, clinic.done, clinic.news = (*clinic.actions, clinic.task), (), ()
        state.hands[seat] = Hand(seat, ())
    return [Event(f"will {state.clinics[seat].task}", seat) for seat in state.order if state.seats > 1]


def finish(state: State, seat: int, move: Done) -> list[Event]:
    """Cars that are still waiting are parked as proposed."""
    clinic = state.clinics[seat]
    words = "ended the turn" if clinic.done else f"did not {clinic.task}"
    clinic.task, clinic.may_rearrange = Task.NONE, False
    return [*(parking.park(state, seat, Park(parking.ALL)) if clinic.to_park else ()), Event(words, seat)]


def _steps(state: State, seat: int, move: Move) -> list[Event]:
    events = []
    for step in move.hires if isinstance(move, WholeHire) else ():
        events += hiring.hire(state, seat, Hire(step))
    for service, level in move.patients if isinstance(move, WholeAdmit) else ():
        row = state.book[state.services.index(service)] if service in state.services else (level,)
        if row[:1] != (level,):
            raise IllegalMove(f"The front of the {service} row is not a {LEVELS[level]} patient.")
        events += admitting.admit(state, seat, Admit(service))
    return events + finish(state, seat, Done())


def whole_action(state: State, seat: int, move: WholeHire | WholeAdmit) -> list[Event]:
    """Tried on a copy first, so that a refusal part of the way through changes nothing."""
    _steps(state.copy(), seat, move)
    return _steps(state, seat, move)


def next_in_line(order: tuple[int, ...], clinics: list[Clinic]) -> list[int]:
    """Each kind of action goes in turn order, and the three kinds run side by side."""
    firsts = (next((seat for seat in order if clinics[seat].task is action), None) for action in ACTIONS)
    return sorted(seat for seat in firsts if seat is not None)
