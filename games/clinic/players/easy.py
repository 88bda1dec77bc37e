"""The easy player gives each legal move a worth by rule of thumb, and looks no further."""

from copy import copy

from games.clinic.players.easy_modules import module_worth
from games.clinic import moves, parking, pieces, rounds
from games.clinic.admitting import queue_points
from games.clinic.business import statement
from games.clinic.pieces import Role
from games.clinic.placement import put
from games.clinic.plot import floor_of
from games.clinic.rooms import functional_rooms, room_services
from games.clinic.state import Clinic, State, Task


_SAVINGS = 20


def _building(state: State, clinic: Clinic, move: moves.Build) -> float:
    put(after := copy(clinic), move.piece, move.place)
    gained = len(functional_rooms(state, after)) - len(functional_rooms(state, clinic))
    near = [clinic.modules.get(space) for space in state.plot.adjacent.get(move.place, ())]
    cramped = len(parking.free_places(state, clinic)) < 5
    worth = {
        pieces.TREATMENT: 1.5 * any(hub in near for hub in pieces.SERVICES),
        pieces.GARDEN: 2 * near.count(pieces.TREATMENT),
        pieces.ENTRANCE: 3 * (len(clinic.entrances) < 3),
        pieces.LOT: 4 * cramped,
        pieces.UPGRADE: 4 * cramped,
        pieces.LABORATORY: 1.5 * any(near),
        pieces.OPERATING: 3,
        pieces.OUTPATIENT: 2 * any(near),
    } | dict.fromkeys(pieces.SERVICES, 3 * (floor_of(move.place) > 0))
    return gained * (4 + floor_of(move.place)) + worth.get(move.piece, 0) - 1


def _worth(state: State, clinic: Clinic, move: moves.Move, services: list[str], proposed: str) -> float:
    doctors, patients = clinic.everyone(Role.DOCTOR), clinic.everyone(Role.PATIENT)
    match move:
        case moves.Choose(action):
            return -clinic.actions.count(Task(action)) + 0.1 * (action == "admit") * len(clinic.actions)
        case moves.Build():
            return _building(state, clinic, move)
        case moves.Park(place):
            return (place == proposed) - 2 * (clinic.task in (Task.HIRE, Task.ADMIT))
        case moves.Hire(who):
            return (
                2 * (len(doctors) < 2 * len(services)) - 1
                if who.isdigit()
                else 2 * (len(clinic.everyone(Role.NURSE)) < len(doctors)) - 1
            )
        case moves.Admit(service):
            room = 2 * services.count(service) > sum(one.service == service for one in patients)
            return 2 * (room and len(patients) < len(doctors)) - 1
        case moves.Shift(service, _, to):
            empty = not state.book[state.services.index(to)]
            return 2 * (empty and to in services and service not in services and queue_points(state, clinic) > 1) - 1.5
        case moves.Buy(number):
            books = statement(state, clinic)
            spare = books.savings + books.left - _SAVINGS * (not state.last_round)
            return -abs(number - max(0, spare) // books.price)
        case moves.Extra():
            return 0
        case moves.Unpark():
            return -999
        case moves.Layout(name):
            return -(name == "free")
    return {moves.Done: 0, moves.Bonus: 0, moves.Accept: 1}.get(type(move), -1)


def choose(state: State, seat: int) -> moves.Move:
    """The imagined state's chance breaks ties."""
    clinic = state.clinics[seat]
    services = list(room_services(state, clinic).values())
    proposed = next(iter(parking.ranked_places(state, clinic)), "") if clinic.to_park else ""
    return max(
        state.chance.shuffled(rounds.legal_moves(state, seat)),
        key=lambda move: _worth(state, clinic, move, services, proposed) + module_worth(state, seat, move),
    )
