"""What the 7th Extension and a chosen goal add to a forecast, in points."""

from functools import lru_cache
from math import prod

from games.clinic.pieces import LEVELS, RED, Role
from games.clinic.players.ground import NO_PARK
from games.clinic.players.rota import Case
from games.clinic.players.survey import Survey
from games.clinic.seventh_extension.bus_taxi import TAXI
from games.clinic.seventh_extension.food_truck import Lunch, lunch, trucks
from games.clinic.seventh_extension.generator import CLUMSY, SAVED
from games.clinic.seventh_extension.partying import FLASK
from games.clinic.seventh_extension.statues import STATUE
from games.clinic.seventh_extension.street_lamps import LAMP
from games.clinic.state import Clinic, Position

_WIN = 80
"""What a statue is worth, since nobody wins without one."""
_GOAL_STEP = 8
"""For each rescue, taxi rank or lit car that a goal still lacks."""
_FLASK = 2
_FINAL_STAFF = 10
_PATIENTS_SEEN = 5
"""In a usual round's Admit."""
_known_lunch = lru_cache(maxsize=256)(lunch)


def _rounds_left(position: Position) -> int:
    return position.box.numbers.rounds.value - position.round


def gathering(position: Position, clinic: Clinic) -> bool:
    return position.options["statues"] == "on" and not clinic.kept(STATUE)


def _can_raise(clinic: Clinic, site: Survey) -> bool:
    colours = {one.level for one in clinic.people if one.role is Role.PATIENT and not one.settled}
    return not site.gardens_to_a_park and len(colours) == len(LEVELS)


def _lunch(position: Position, clinic: Clinic, eaters: int) -> Lunch:
    return _known_lunch(eaters, trucks(clinic), position.box)


def after_lunch(position: Position, clinic: Clinic, eaters: int, cases: list[Case]) -> list[Case]:
    """The mildest cases are the ones to worsen."""
    if position.options["food-truck"] != "on" or position.phase == "move":
        return cases
    spared = len(cases) - _lunch(position, clinic, eaters).worsen
    return sorted(((min(RED, one + (n >= spared)), service) for n, (one, service) in enumerate(cases)), reverse=True)


def rescue_worth(position: Position, clinic: Clinic) -> float:
    return 1 + _GOAL_STEP * (position.options["goal"] == CLUMSY and clinic.tally(SAVED) < 3)


def waiting_worth(position: Position, clinic: Clinic, site: Survey, staff: int, left: tuple[Case, ...]) -> float:
    """Of the patients who are left after this round's care."""
    if not _rounds_left(position):
        return -_GOAL_STEP * max(0, staff + len(left) - site.lit_spots) * (position.options["goal"] == "lit-cars")
    if not gathering(position, clinic) or site.gardens_to_a_park > 2 or _can_raise(clinic, site):
        return 0
    mix, coming = position.patients.mix, {level + 1 for level, _ in left}
    found = (1 - (1 - n / sum(mix)) ** _PATIENTS_SEEN for level, n in enumerate(mix) if level not in coming)
    urgent = _rounds_left(position) <= 2 or position.options["goal"] == "poops"
    return _WIN * prod(found) * (0.35 if urgent else 0.2)


def _statue(position: Position, clinic: Clinic, site: Survey, dollar: float) -> float:
    if clinic.kept(STATUE):
        return _WIN
    beside = site.statue_extra * position.box.extension.statue_fee.value * dollar * _rounds_left(position) / 3
    if _can_raise(clinic, site):
        return _WIN + beside
    if site.gardens_to_a_park == NO_PARK:
        return -_WIN / 2
    return _WIN * 0.12 * (3 - site.gardens_to_a_park) + beside + 2 * min(site.doors, 3)


def _lamps(position: Position, clinic: Clinic, site: Survey, dollar: float, staff: int) -> float:
    numbers, left = position.box.extension, _rounds_left(position)
    dark_now = max(0, clinic.to_park - max(0, site.lit_spots - len(clinic.cars) // 2))
    # Lit streets are kept for newcomers while the staff's cars stand in the dark.
    dark_later = left * max(0, _PATIENTS_SEEN - 0.6 * site.lit_spots) * 0.8
    staff = max(staff, _FINAL_STAFF - left)
    lit = min(staff + left, site.lit_spots)
    worth = lit * numbers.lit_car_points.value - (staff + left - lit) * numbers.dark_car_cost.value * 0.7
    if position.options["goal"] == "lit-cars":
        worth -= _GOAL_STEP / (1 + left) * max(0, staff - site.lit_spots)
    electricity = len(clinic.kept(LAMP)) // 2 * (left + 1) * dollar
    return worth - (dark_now * bool(clinic.popularity) + dark_later) * numbers.dark_parking.value - electricity


def _trucks(position: Position, clinic: Clinic, dollar: float, staff: int) -> float:
    box, rounds = position.box, _rounds_left(position) + 1
    queue = _lunch(position, clinic, staff + (rounds > 1))
    each = box.extension.truck_points.value + rounds * box.extension.truck_income.value * dollar
    return trucks(clinic) * each - rounds * (
        queue.time / box.score.time_per_point.value + queue.popularity + queue.worsen / 2
    )


def _elders(position: Position, clinic: Clinic, site: Survey, dollar: float) -> float:
    box, worth = position.box, 0.0
    orderlies = len(clinic.everyone(Role.ORDERLY))
    time = (3 + site.spread * (1 + 1 / max(orderlies, 1))) / box.score.time_per_point.value
    saved = box.extension.elder_fee.value * dollar + box.numbers.death_popularity.value - time
    for ahead, due in enumerate(box.extension.elders.value[max(position.round, 1) - 1 : box.numbers.rounds.value]):
        carried = 1 if orderlies else 0.8 * bool(ahead) * (position.supply[Role.ORDERLY] > 0)
        worth += saved * carried * min(due, site.wards + 0.4 * ahead)
        if not ahead:
            worth -= 4 * max(0, len(clinic.cars) + clinic.to_park + due - site.spots)
    return worth


def _rescues(position: Position, clinic: Clinic, site: Survey, dollar: float) -> float:
    """Beyond what the patient and the two nurses would have earned otherwise."""
    nurses = len(clinic.everyone(Role.NURSE))
    gain = position.box.extension.rescue_fee.value * dollar / 2 + rescue_worth(position, clinic) / 2
    ready = sum(min(1, (nurses + 0.5 * ahead) / 2.5) for ahead in range(1, _rounds_left(position) + 1))
    return gain * ready * bool(site.theatre)


def prospects(position: Position, clinic: Clinic, site: Survey, dollar: float) -> float:
    options, staff = position.options, sum(one.role is not Role.PATIENT for one in clinic.people)
    worth = float(-_FLASK * sum(one.mark == FLASK for one in clinic.people))
    if options["statues"] == "on":
        worth += _statue(position, clinic, site, dollar)
    if options["street-lamps"] == "on":
        worth += _lamps(position, clinic, site, dollar, staff)
    if options["food-truck"] == "on":
        worth += _trucks(position, clinic, dollar, staff)
    if options["h2o"] == "on":
        worth += _elders(position, clinic, site, dollar)
    if options["generator"] == "on":
        worth += _rescues(position, clinic, site, dollar)
    if options["goal"] == "vehicles":
        worth += _GOAL_STEP * min(site.taxi_ranks, position.supply[TAXI] + clinic.tally(f"{TAXI} hosted"))
    return worth
