"""How the computer players make a park, gather four colours and raise the statue."""

from functools import lru_cache
from itertools import combinations
from math import prod

from games.clinic import moves
from games.clinic.goals import judged_goals
from games.clinic.hooks import in_play
from games.clinic.moves import Move
from games.clinic.offers import Offer, Question
from games.clinic.pieces import GARDEN, LEVELS, OUTSIDE, RED, TREATMENT, Person, Role
from games.clinic.players.advisor import PATIENTS_SEEN, Advisor
from games.clinic.players.consulting import own_offers
from games.clinic.players.estimates import Case, Outlook
from games.clinic.players.forecast import Forecast
from games.clinic.players.weighing import best_by_forecast
from games.clinic.plot import Plot
from games.clinic.rules.admitting import rows
from games.clinic.rules.placement import is_empty
from games.clinic.seventh_extension.statues.state import (
    PARK_SIZE,
    StatueNumbers,
    park_gardens,
    rows_of_three,
    statue_of,
)
from games.clinic.state import Clinic, Position, State, Task

_WIN = 80
"""The statue is worth this many points, because nobody wins without it."""
_NO_PARK = PARK_SIZE + 1


def _colours(clinic: Clinic) -> set[int]:
    return {patient.level for patient in clinic.everyone(Role.PATIENT)}


def _rooms_beside(plot: Plot, clinic: Clinic, garden: str) -> int:
    return sum(clinic.modules.get(space) == TREATMENT for space in plot.beside[garden])


def _easy_park(plot: Plot, clinic: Clinic) -> list[str]:
    """Return the start of the first or third row of the plot, whichever is nearer to becoming a park."""
    possible = []
    for number in "13":
        row = [space for space in plot.ground if space[1] == number][:PARK_SIZE]
        if all(space in clinic.gardens or is_empty(clinic, space) for space in row):
            possible.append(row)
    return max(possible, key=lambda row: len(set(row) & set(clinic.gardens)), default=[])


@lru_cache(maxsize=1024)
def _fewest_missing(plot: Plot, gardens: tuple[str, ...], blocked: tuple[str, ...], reached: frozenset[str]) -> int:
    fewest = _NO_PARK
    for row in rows_of_three(tuple(plot.ground)):
        if set(row).isdisjoint(blocked) and any(reached.intersection(plot.beside[space]) for space in row):
            fewest = min(fewest, sum(space not in gardens for space in row))
    return fewest


def _gardens_to_a_park(outlook: Outlook) -> int:
    """Return how many gardens are missing from the nearest park that patients could walk to."""
    clinic = outlook.clinic
    blocked = (*clinic.modules, *clinic.lots, *clinic.reserved)
    return _fewest_missing(outlook.position.plot, clinic.gardens, blocked, outlook.places.reached)


def _is_gathering(outlook: Outlook) -> bool:
    """Say whether a park is begun and there is time left to wait for the four colours."""
    if not outlook.position.rounds_left or statue_of(outlook.clinic):
        return False
    return _gardens_to_a_park(outlook) < PARK_SIZE


def _can_raise(outlook: Outlook) -> bool:
    colours = {patient.level for patient in outlook.clinic.everyone(Role.PATIENT) if not patient.settled}
    return len(colours) == len(LEVELS) and not _gardens_to_a_park(outlook)


def _goal_needs_statue(position: Position) -> bool:
    goal = judged_goals(in_play(position)).get(position.goal)
    return goal is not None and "statues" in goal.needs


def _fees_to_come(outlook: Outlook) -> float:
    """Return the points that the statue would add to fees, from the best garden."""
    position, clinic = outlook.position, outlook.clinic
    gardens = park_gardens(clinic.gardens) or clinic.gardens
    rooms = max((len(outlook.places.rooms.intersection(position.plot.beside[at])) for at in gardens), default=0)
    return rooms * position.box.numbers_of(StatueNumbers).statue_fee.value * outlook.dollar * position.rounds_left / 3


class StatueAdvisor(Advisor):
    order = 20

    def easy_worth(self, position: Position, clinic: Clinic, move: Move) -> float:
        if statue_of(clinic):
            return 0
        has_park = bool(park_gardens(clinic.gardens))
        match move:
            case moves.Layout("across"):
                return 2
            case moves.Choose(action) if action == (Task.ADMIT if has_park else Task.BUILD):
                return 1.5
            case moves.Build(piece, place) if piece == GARDEN and not has_park:
                return 9 if place in _easy_park(position.plot, clinic) else 0
            case moves.Admit(service) if has_park:
                row = rows(position)[service]
                return 0 if row[0] in _colours(clinic) else 4
            case moves.Swap(service, place) if has_park:
                row = rows(position)[service]
                colours = _colours(clinic)
                if row[place] not in colours and colours.issuperset(row[:place]):
                    return 2.5
        return 0

    def easy_takes(self, position: Position, clinic: Clinic) -> bool:
        return True

    def hard_answer(self, state: State, seat: int, question: Question) -> Offer:
        return best_by_forecast(state, seat, question.offers)

    def hard_move(self, state: State, seat: int) -> Move | None:
        clinic = state.clinics[seat]
        if clinic.task is not Task.MOVE:
            return None
        if offers := own_offers(self, state, seat):
            best = max(offers, key=lambda offer: _rooms_beside(state.plot, clinic, offer.place))
            return moves.Extra(best.notation)
        if held := Forecast(state).best_held(clinic):
            return moves.Walk(str(held[0]), OUTSIDE)
        return None

    def tries_everywhere(self, position: Position, piece: str) -> bool:
        return piece == GARDEN

    def patients_to_hold(self, outlook: Outlook) -> list[tuple[Person, ...]]:
        """Hold one or two, because patients who wait a round turn into the colours that the statue needs."""
        if not _is_gathering(outlook):
            return []
        waiting = outlook.clinic.everyone(Role.PATIENT, OUTSIDE)
        by_level = {patient.level: patient for patient in waiting if not patient.settled and patient.level < RED}
        return [*combinations(by_level.values(), 1), *combinations(by_level.values(), 2)]

    def waiting_worth(self, outlook: Outlook, left: tuple[Case, ...]) -> float:
        """Value the chance that the next Admit brings every colour that those who wait will not turn into."""
        if not outlook.steers or not _is_gathering(outlook) or _can_raise(outlook):
            return 0
        position = outlook.position
        mix = position.patients.mix
        coming = {level + 1 for level, _ in left}
        missing = [level for level in range(len(LEVELS)) if level not in coming]
        chance = prod(1 - (1 - mix[level] / sum(mix)) ** PATIENTS_SEEN for level in missing)
        urgent = position.rounds_left <= 2 or _goal_needs_statue(position)
        return _WIN * chance * (0.35 if urgent else 0.2)

    def prospects(self, outlook: Outlook) -> float:
        if not outlook.steers:
            # A statue that stands is in the survey's fees.
            return 0
        if statue_of(outlook.clinic):
            return _WIN
        if _can_raise(outlook):
            return _WIN + _fees_to_come(outlook)
        missing = _gardens_to_a_park(outlook)
        if missing == _NO_PARK:
            return -_WIN / 2
        return _WIN * 0.12 * (PARK_SIZE - missing) + _fees_to_come(outlook) + 2 * min(outlook.site.doors, 3)

    def explain_offer(self, position: Position, offer: Offer) -> str:
        if offer.verb == "statue":
            fee = position.box.numbers_of(StatueNumbers).statue_fee.value
            return f"You cannot win without the statue, so raise it early, beside rooms: it adds ${fee} to their fees."
        return "Those who raised the statue may change service, so give each one that has a free bed in your clinic."

    def explain_move(self, position: Position, clinic: Clinic, move: Move) -> str:
        if isinstance(move, moves.Walk) and move.to == OUTSIDE:
            return "Left to wait, this patient turns the next colour, which helps to gather all four for the statue."
        if statue_of(clinic):
            return ""
        if isinstance(move, moves.Build) and move.piece == GARDEN:
            if move.place in park_gardens((*clinic.gardens, move.place)):
                return f"A garden at {move.place} is one of three in a row: a park, where the statue can be raised."
            if not _rooms_beside(position.plot, clinic, move.place):
                return "You cannot win without the statue, so start early on its park of three gardens in a row."
        if isinstance(move, moves.Admit):
            level = rows(position)[move.service][0]
            if level not in _colours(clinic):
                patient = f"{LEVELS[level]} {move.service} patient"
                return f"The {patient} is a colour that you lack, and the statue takes all four."
        return ""
