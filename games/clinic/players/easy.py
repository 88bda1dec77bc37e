"""The easy player gives each legal move a worth by rule of thumb, and looks no further."""

from games.clinic import moves, pieces
from games.clinic.pieces import RED, Role
from games.clinic.players.advisor import Advisor
from games.clinic.players.build_reasons import newly_functional
from games.clinic.players.consulting import advised_questions, advisors
from games.clinic.players.ground import room_sites
from games.clinic.players.survey import BEDS_IN_A_ROOM
from games.clinic.plot import floor_of, space_of
from games.clinic.rules import parking, rounds
from games.clinic.rules.admitting import queue_points, rows
from games.clinic.rules.building import price
from games.clinic.rules.business import statement
from games.clinic.rules.hiring import candidates
from games.clinic.rules.rooms import functional_rooms, hub_beside, room_services
from games.clinic.rules.setup import FREE
from games.clinic.state import ACTIONS, Clinic, State, Task

# A move is worth playing if it is worth more than Done, which is worth 0.
_POOR = -1
_NEVER = -999
_ANSWER = 1
_WANTED_EXTRA = 3
_UNWANTED_EXTRA = -1000

_SAVINGS = 16
"""This much is kept for the next round."""
_HIRING_MONEY = 5
"""This much is kept back from building until the round's Hire is done."""
_ROOM_MONEY = 7
_FEW_PARKING_PLACES = 5
_MOST_ENTRANCES = 4


def _wants_a_room(state: State, clinic: Clinic) -> bool:
    """Another room is wanted when the doctors nearly fill those that there are, and it can be paid for."""
    beds = BEDS_IN_A_ROOM * len(functional_rooms(state, clinic))
    return beds <= len(clinic.everyone(Role.DOCTOR)) + 1 and clinic.money >= _ROOM_MONEY


def _piece_worth(state: State, clinic: Clinic, piece: str, place: str) -> float:
    """Return a piece's own worth, apart from any room that it makes functional."""
    plot = state.plot
    if piece == pieces.TREATMENT:
        wanted = _wants_a_room(state, clinic) and not clinic.done
        return 3.5 if wanted and hub_beside(plot, clinic, place) else 0
    if piece in pieces.SERVICES and piece not in clinic.modules.values():
        # A new service opens the first floor, once the ground has no site left for a room.
        wanted = _wants_a_room(state, clinic) and not room_sites(plot, clinic)
        return 2.2 if wanted and floor_of(place) == 1 else 0
    if piece == pieces.ENTRANCE:
        if len(clinic.entrances) >= min(_MOST_ENTRANCES, len(clinic.everyone(Role.DOCTOR)) + 1):
            return 0
        return 3 if clinic.modules[space_of(place)] == pieces.TREATMENT else 2.5
    if piece in (pieces.LOT, pieces.UPGRADE):
        return 4 if len(parking.free_places(state, clinic)) < _FEW_PARKING_PLACES else 0
    neighbours = [clinic.modules[space] for space in plot.adjacent[place] if space in clinic.modules]
    if piece == pieces.GARDEN:
        return 2 * neighbours.count(pieces.TREATMENT)
    if piece in (pieces.OPERATING, pieces.OUTPATIENT) and neighbours:
        return 3.2
    return 0


def _build_worth(state: State, clinic: Clinic, move: moves.Build) -> float:
    rooms_gained = len(newly_functional(state, clinic, move.piece, move.place))
    piece_worth = _piece_worth(state, clinic, move.piece, move.place)
    if clinic.free_pieces:
        return rooms_gained + piece_worth
    room_worth = 3 + floor_of(move.place)
    if rooms_gained and _wants_a_room(state, clinic):
        room_worth += 1
    worth = rooms_gained * room_worth + piece_worth + _POOR
    money_left = clinic.money - price(state, clinic, move.piece, move.place)
    if Task.HIRE not in clinic.actions and money_left < _HIRING_MONEY:
        worth -= 2.5
    return worth


def _hire_worth(state: State, clinic: Clinic, who: str, services: list[str]) -> float:
    """Doctors are hired until they outnumber the beds, cheapest first, and nurses until each doctor has one."""
    person, cost = candidates(state)[who]
    doctors = len(clinic.everyone(Role.DOCTOR))
    if person.role is Role.DOCTOR:
        need = 1 if doctors <= BEDS_IN_A_ROOM * len(services) else _POOR
        worth = need - 0.1 * cost
        if person.carries:
            worth -= 0.5
        return worth
    if person.role is Role.NURSE:
        return 1 if len(clinic.everyone(Role.NURSE)) < doctors else _POOR
    return _POOR if state.last_round else 0.2


def _is_wanted(clinic: Clinic, level: int, service: str, services: list[str]) -> bool:
    """A patient needs a bed and a doctor, and the nurses too, unless there is time to hire them."""
    doctors = clinic.everyone(Role.DOCTOR)
    patients = clinic.everyone(Role.PATIENT)
    has_outpatient = pieces.OUTPATIENT in clinic.modules.values()
    beds = BEDS_IN_A_ROOM * services.count(service)
    if has_outpatient:
        beds += 1
    rivals_for_a_bed = [patient for patient in patients if patient.service == service]
    if len(rivals_for_a_bed) >= beds or len(patients) > len(doctors):
        return False
    nurses_needed = min((abs(doctor.level - level) for doctor in doctors), default=RED)
    can_wait = level <= pieces.YELLOW
    return has_outpatient or can_wait or nurses_needed <= len(clinic.everyone(Role.NURSE))


def _admit_worth(state: State, clinic: Clinic, move: moves.Admit, services: list[str]) -> float:
    level = rows(state)[move.service][0]
    if _is_wanted(clinic, level, move.service, services):
        return 1 + level / 10
    # A clinic with no patients earns nothing, so it takes even a hopeless one to get the row moving.
    if move.service in services and not clinic.everyone(Role.PATIENT) and not state.last_round:
        return 0.1
    return _POOR


def _swap_worth(state: State, clinic: Clinic, move: moves.Swap, services: list[str]) -> float:
    """A swap brings forward the row's first wanted patient, if there are points enough to admit it."""
    wanted = [_is_wanted(clinic, level, move.service, services) for level in rows(state)[move.service]]
    is_first_wanted = wanted[move.place] and not any(wanted[: move.place])
    return 0.6 if is_first_wanted and move.place < queue_points(state, clinic) else _POOR


def _shift_worth(state: State, clinic: Clinic, move: moves.Shift, services: list[str]) -> float:
    """A shift takes a patient to an empty row where it is wanted, if a point is left to admit it."""
    book = rows(state)
    level = book[move.service][move.place - 1]
    if book[move.to] or queue_points(state, clinic) <= 1:
        return -1.5
    if _is_wanted(clinic, level, move.service, services) or not _is_wanted(clinic, level, move.to, services):
        return -1.5
    return 0.5 + level / 100


def _park_worth(clinic: Clinic, place: str, proposed: str) -> float:
    worth = 1 if place == proposed else 0
    if clinic.task in (Task.HIRE, Task.ADMIT):
        # Done parks the cars as proposed, at the end of the action.
        worth -= 2
    return worth


def _buy_worth(state: State, clinic: Clinic, popularity: int) -> float:
    """The best amount is all that the savings can spare."""
    accounts = statement(state, clinic)
    spare = accounts.savings + accounts.left
    if not state.last_round:
        spare -= _SAVINGS
    best_amount = max(0, spare) // accounts.price
    return -abs(popularity - best_amount)


def _worth(state: State, clinic: Clinic, move: moves.Move, services: list[str], proposed: str) -> float:
    """Return a base-game move's worth, given the service of each working room and the proposed parking place."""
    match move:
        case moves.Choose(action):
            # Each action is taken once, in the order Build, Hire, Admit.
            return -clinic.actions.count(Task(action)) - 0.1 * ACTIONS.index(Task(action))
        case moves.Build():
            return _build_worth(state, clinic, move)
        case moves.Park(place):
            return _park_worth(clinic, place, proposed)
        case moves.Hire(who):
            return _hire_worth(state, clinic, who, services)
        case moves.Admit():
            return _admit_worth(state, clinic, move, services)
        case moves.Swap():
            return _swap_worth(state, clinic, move, services)
        case moves.Shift():
            return _shift_worth(state, clinic, move, services)
        case moves.Buy(popularity):
            return _buy_worth(state, clinic, popularity)
        case moves.Accept(part):
            return 0.5 if part else 1
        case moves.Unpark():
            return _NEVER
        case moves.Layout(name):
            return _POOR if name == FREE else 0
        case moves.Done() | moves.Bonus():
            return 0
    return _POOR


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
    """Return the move of the highest worth. The imagined state's chance breaks ties."""
    clinic = state.clinics[seat]
    services = list(room_services(state, clinic).values())
    parking_places = parking.ranked_places(state, clinic) if clinic.to_park else []
    proposed = parking_places[0] if parking_places else ""
    advising = advisors(state)
    offer_worths = _offer_worths(state, seat)

    def worth(move: moves.Move) -> float:
        if isinstance(move, moves.Extra):
            return offer_worths[move.words]
        return _worth(state, clinic, move, services, proposed) + _advised_worth(advising, state, clinic, move)

    return max(state.chance.shuffled(rounds.legal_moves(state, seat)), key=worth)
