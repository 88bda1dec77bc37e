"""The easy player gives each legal move a worth by rule of thumb, and looks no further."""

from copy import copy

from games.clinic import moves, pieces
from games.clinic.pieces import RED, Role
from games.clinic.players.advisor import Advisor
from games.clinic.players.consulting import advised_questions, advisors
from games.clinic.players.ground import room_sites
from games.clinic.plot import floor_of
from games.clinic.rules import parking, rounds
from games.clinic.rules.admitting import queue_points
from games.clinic.rules.building import price
from games.clinic.rules.business import statement
from games.clinic.rules.hiring import candidates
from games.clinic.rules.placement import put
from games.clinic.rules.rooms import functional_rooms, hub_beside, room_services
from games.clinic.rules.setup import FREE
from games.clinic.state import ACTIONS, Clinic, State, Task

_ANSWER = 1
_WANTED_EXTRA = 3
_UNWANTED_EXTRA = -1000
_SAVINGS = 16
_HIRING_MONEY = 5
"""Kept back from building until the round's Hire is done."""


def _building(state: State, clinic: Clinic, move: moves.Build) -> float:
    put(after := copy(clinic), move.piece, move.place)
    rooms, doctors = len(functional_rooms(state, clinic)), len(clinic.everyone(Role.DOCTOR))
    gained = len(functional_rooms(state, after)) - rooms
    near = [clinic.modules.get(space) for space in state.plot.adjacent.get(move.place, ())]
    cramped = len(parking.free_places(state, clinic)) < 5
    served = move.piece == pieces.TREATMENT and bool(hub_beside(state.plot, clinic, move.place))
    wants_room = 2 * rooms <= doctors + 1 and clinic.money > 6
    worth = {
        pieces.TREATMENT: 3.5 * (wants_room and served and not clinic.done),
        pieces.GARDEN: 2 * near.count(pieces.TREATMENT),
        pieces.ENTRANCE: (2.5 + (clinic.modules.get(move.place[:2]) == pieces.TREATMENT) / 2)
        * (len(clinic.entrances) < min(4, doctors + 1)),
        pieces.LOT: 4 * cramped,
        pieces.UPGRADE: 4 * cramped,
        pieces.OPERATING: 3.2,
        pieces.OUTPATIENT: 3.2 * any(near),
    }.get(move.piece, 0)
    if move.piece in pieces.SERVICES and move.piece not in clinic.modules.values():
        worth = 2.2 * (wants_room and floor_of(move.place) == 1 and not room_sites(state.plot, clinic))
    if clinic.free_pieces:
        return gained + worth
    short = (
        Task.HIRE not in clinic.actions and clinic.money - price(state, clinic, move.piece, move.place) < _HIRING_MONEY
    )
    return gained * (3 + wants_room + floor_of(move.place)) + worth - 1 - 2.5 * short


def _hiring(state: State, clinic: Clinic, who: str, services: list[str]) -> float:
    doctors, (person, cost) = len(clinic.everyone(Role.DOCTOR)), candidates(state)[who]
    if person.role is Role.DOCTOR:
        return 2 * (doctors <= 2 * len(services)) - 1 - 0.1 * cost - 0.5 * bool(person.carries)
    if person.role is Role.NURSE:
        return 2 * (len(clinic.everyone(Role.NURSE)) < doctors) - 1
    return -1 if state.last_round else 0.2


def _wanted(clinic: Clinic, level: int, service: str, services: list[str]) -> bool:
    """A patient needs a bed and a doctor, and the nurses too, unless there is time to hire them."""
    doctors, patients = clinic.everyone(Role.DOCTOR), clinic.everyone(Role.PATIENT)
    built = clinic.modules.values()
    beds = 2 * services.count(service) + (pieces.OUTPATIENT in built) - sum(one.service == service for one in patients)
    gap = min((abs(doctor.level - level) for doctor in doctors), default=RED)
    curable = gap <= len(clinic.everyone(Role.NURSE)) or pieces.OUTPATIENT in built
    return beds > 0 and len(patients) <= len(doctors) and (curable or level < RED - 1)


def _queueing(state: State, clinic: Clinic, move: moves.Admit | moves.Swap | moves.Shift, services: list[str]) -> float:
    rows, points = dict(zip(state.services, state.book, strict=True)), queue_points(state, clinic)
    wanted = [_wanted(clinic, level, move.service, services) for level in rows[move.service]]
    if isinstance(move, moves.Admit):
        # A clinic with no patients earns nothing, so it takes even a hopeless one to get the row moving.
        idle = move.service in services and not clinic.everyone(Role.PATIENT) and not state.last_round
        return 1 + rows[move.service][0] / 10 if wanted[0] else 0.1 if idle else -1
    if isinstance(move, moves.Swap):
        return 0.6 if wanted[move.place] and not any(wanted[: move.place]) and move.place < points else -1
    level = rows[move.service][move.place - 1]
    fetched = not rows[move.to] and not wanted[move.place - 1] and _wanted(clinic, level, move.to, services)
    return 0.5 + level / 100 if fetched and points > 1 else -1.5


def _worth(state: State, clinic: Clinic, move: moves.Move, services: list[str], proposed: str) -> float:
    match move:
        case moves.Choose(action):
            return -clinic.actions.count(Task(action)) - 0.1 * ACTIONS.index(Task(action))
        case moves.Build():
            return _building(state, clinic, move)
        case moves.Park(place):
            return (place == proposed) - 2 * (clinic.task in (Task.HIRE, Task.ADMIT))
        case moves.Hire(who):
            return _hiring(state, clinic, who, services)
        case moves.Admit() | moves.Swap() | moves.Shift():
            return _queueing(state, clinic, move, services)
        case moves.Buy(number):
            books = statement(state, clinic)
            spare = books.savings + books.left - _SAVINGS * (not state.last_round)
            return -abs(number - max(0, spare) // books.price)
        case moves.Accept(part):
            return 0.5 if part else 1
        case moves.Unpark():
            return -999
        case moves.Layout(name):
            return -(name == FREE)
    return {moves.Done: 0, moves.Bonus: 0}.get(type(move), -1)


def _advised_worth(advising: list[Advisor], state: State, clinic: Clinic, move: moves.Move) -> float:
    """Return what the expansions add to the worth of a base-game move."""
    for advisor in advising:
        overruling = advisor.easy_overrule(state, clinic, move)
        if overruling is not None:
            return overruling
    return sum(advisor.easy_worth(state, clinic, move) for advisor in advising)


def _offer_worths(state: State, seat: int) -> dict[str, float]:
    """Return the worth of each move that an expansion offers, by its notation."""
    clinic = state.clinics[seat]
    worths: dict[str, float] = {}
    for advisor, question in advised_questions(state, seat):
        worths |= {offer.notation: _UNWANTED_EXTRA for offer in question.offers}
        if clinic.asks:
            worths[advisor.easy_answer(state, clinic, question).notation] = _ANSWER
        elif advisor.easy_takes(state, clinic):
            worths[question.offers[0].notation] = _WANTED_EXTRA
    return worths


def choose(state: State, seat: int) -> moves.Move:
    """The imagined state's chance breaks ties."""
    clinic = state.clinics[seat]
    services = list(room_services(state, clinic).values())
    proposed = next(iter(parking.ranked_places(state, clinic)), "") if clinic.to_park else ""
    advising = advisors(state)
    offer_worths = _offer_worths(state, seat)

    def worth(move: moves.Move) -> float:
        if isinstance(move, moves.Extra):
            return offer_worths[move.words]
        return _worth(state, clinic, move, services, proposed) + _advised_worth(advising, state, clinic, move)

    return max(state.chance.shuffled(rounds.legal_moves(state, seat)), key=worth)
