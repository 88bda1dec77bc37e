"""The solitaire goals. The game judges the 7th Extension's five; the others are played on a real table."""

from collections.abc import Callable

from engine import Goal, Progress
from games.clinic.pieces import OPERATING
from games.clinic.seventh_extension.bus_taxi import BUS, TAXI
from games.clinic.seventh_extension.food_truck import trucks
from games.clinic.seventh_extension.generator import SAVED
from games.clinic.seventh_extension.poor_taste import POOPS
from games.clinic.seventh_extension.street_lamps import lit_streets
from games.clinic.state import Clinic, Phase, Position, Task

_SEVENTH = "7th Extension"
GOALS = (
    Goal("basement", "4th Extension", "Every double tile in the basement"),
    Goal("doubles", "5th Extension", "5+ double tiles, with all available"),
    Goal("mystery", "6th Extension", "?????"),
    Goal("sperm-bank", "69th Extension", "30 popularity from Sperm Bank flasks"),
    Goal("condoms", "69th Extension", "Every size of Condom used"),
    Goal("bacteria", "69th Extension", "−12 or lower from Bacterium tiles"),
    Goal("cryo", "69th Extension", "All 4 colours cryo-treated"),
    Goal("no-pills", "69th Extension: Pink", "No Contraceptive pill used"),
    Goal("obese", "69th Extension: Pink", "End with 3+ Morbidly Obese Patients"),
    Goal("pop-stars", "69th Extension: Pink", "End with 2+ untreated Pop Stars"),
    Goal("poops", _SEVENTH, "4+ poops on the statue", ("statues", "poor-taste")),
    Goal("lit-cars", _SEVENTH, "End with every car lit", ("street-lamps",)),
    Goal("clumsy", _SEVENTH, "3+ clumsy patients saved", ("generator",)),
    Goal("one-truck", _SEVENTH, "Only 1 food truck", ("food-truck",)),
    Goal("vehicles", _SEVENTH, "End with 2 buses and 4 taxis", ("bus-taxi",)),
)
JUDGED = {goal.key: goal for goal in GOALS if goal.needs}
_POOPS, _RESCUES, _VEHICLES = 4, 3, {BUS: 2, TAXI: 4}


def _moves_left(position: Position, clinic: Clinic) -> int:
    """The most Moves that can still add to a count."""
    counted = position.phase is Phase.OVER or (
        position.phase is Phase.MOVE and clinic.task is not Task.MOVE and not clinic.asks
    )
    return position.box.numbers.rounds.value - max(position.round, 1) + (not counted)


def _poops(position: Position, clinic: Clinic) -> Progress:
    poops = clinic.tally(POOPS)
    return Progress(
        f"{poops} of {_POOPS} poops on the statue", poops >= _POOPS, poops + _moves_left(position, clinic) < _POOPS
    )


def _lit_cars(position: Position, clinic: Clinic) -> Progress:
    cars, lit = [*clinic.cars, *clinic.vehicles], lit_streets(position, clinic)
    light = sum(car in lit for car in cars)
    return Progress(
        f"{light} of {len(cars)} cars lit", light == len(cars), position.phase is Phase.OVER and light < len(cars)
    )


def _clumsy(position: Position, clinic: Clinic) -> Progress:
    saved, theatre = clinic.tally(SAVED), OPERATING in position.supply
    return Progress(
        f"{saved} of {_RESCUES} clumsy patients saved",
        saved >= _RESCUES,
        saved + _moves_left(position, clinic) * theatre < _RESCUES,
    )


def _one_truck(position: Position, clinic: Clinic) -> Progress:
    return Progress(f"Food trucks: {trucks(clinic)}, and 1 is allowed", trucks(clinic) == 1, trucks(clinic) > 1)


def _vehicles(position: Position, clinic: Clinic) -> Progress:
    have = {kind: list(clinic.vehicles.values()).count(kind) for kind in _VEHICLES}
    rounds = position.box.numbers.rounds.value - position.round
    most = {kind: have[kind] + min(position.supply[kind], rounds + (kind in clinic.asks)) for kind in _VEHICLES}
    words = f"{have[BUS]} of {_VEHICLES[BUS]} buses and {have[TAXI]} of {_VEHICLES[TAXI]} taxis"
    return Progress(
        words, all(have[kind] >= _VEHICLES[kind] for kind in have), any(most[kind] < _VEHICLES[kind] for kind in have)
    )


_JUDGES: dict[str, Callable[[Position, Clinic], Progress]] = {
    "poops": _poops,
    "lit-cars": _lit_cars,
    "clumsy": _clumsy,
    "one-truck": _one_truck,
    "vehicles": _vehicles,
}


def progress(position: Position) -> dict[str, Progress]:
    """Of each goal that is in play: the game is solo, and its modules are on."""
    in_play = [key for key, goal in JUDGED.items() if all(position.options[name] == "on" for name in goal.needs)]
    return {key: _JUDGES[key](position, position.clinics[0]) for key in in_play if position.seats == 1}


def goal_lines(position: Position) -> list[str]:
    """On the chosen one."""
    if not (chosen := progress(position).get(position.options["goal"])):
        return []
    return [f"Goal: {chosen.words}" + (" (out of reach)" if chosen.out_of_reach else "")]
