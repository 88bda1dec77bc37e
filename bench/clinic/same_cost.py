"""The check that two ways to the same position cost the same."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from bench.clinic.trial import GAME, after
from games.clinic.moves import Walk
from games.clinic.rules import parking
from games.clinic.rules.suggest import suggest
from games.clinic.state import Clinic, State, Task

_Way = list[str]


class _Cost(NamedTuple):
    dollars: int
    popularity: int
    time: int


def _cost(clinic: Clinic) -> _Cost:
    return _Cost(clinic.money + clinic.fees, clinic.popularity, clinic.time + clinic.walked)


def _position(clinic: Clinic) -> Clinic:
    """Return the clinic without its tracks, and without the order in which things were done."""
    bare = replace(clinic, money=0, popularity=0, time=0, walked=0, fees=0, earned=0, spent=0, news=(), done=())
    for field in ("entrances", "helipads", "conveyors", "gardens", "lots", "upgrades", "bought"):
        setattr(bare, field, tuple(sorted(getattr(bare, field))))
    return bare


def _ways_to_park(state: State, clinic: Clinic) -> Iterator[tuple[_Way, _Way]]:
    one_by_one = [f"park {place}" for place in parking.proposed_places(state, clinic)]
    yield ["park all"], one_by_one
    # Parking the last car ends the action by itself if nothing else can be done.
    yield ["done"], one_by_one
    yield ["done"], [*one_by_one, "done"]


def _ways_to_follow_a_plan(state: State, seat: int, random: Random) -> Iterator[tuple[_Way, _Way]]:
    for plan in GAME.plans(GAME.view(state, seat)):
        if not plan.choices:
            continue
        whole = random.choice(plan.choices).move
        verb, *words = whole.split()
        if plan.due and verb in ("hire", "admit"):
            # An admission is written as a service and a colour.
            names = words[:-1] if verb == "hire" else words[:-1:2]
            steps = [f"{verb} {name}" for name in names]
            for ending in (["done"], ["park all"], ["park all", "done"]):
                yield [whole], steps + ending


def _ways_to_walk(state: State, clinic: Clinic) -> Iterator[tuple[_Way, _Way]]:
    ends = suggest(state, clinic).ends
    moving = [(person, ends[index]) for index, person in enumerate(clinic.people) if ends[index] != person.at]
    walks = [str(Walk(str(person), place)) for person, place in moving]
    yield ["accept"], ["accept walks", "accept"]
    yield ["accept walks"], walks
    yield ["accept walks"], [*walks, "stop"]


def _ways(state: State, seat: int, random: Random) -> Iterator[tuple[_Way, _Way]]:
    """Yield pairs of ways that may lead to one position: a short cut and its steps, and two moves in either order."""
    clinic = state.clinics[seat]
    legal = GAME.moves(state, seat)
    first, second = str(random.choice(legal)), str(random.choice(legal))
    # Each step after an opinion or from the statue is paid for, so a detour by way of those costs more.
    if first.split()[0] not in ("see", "statue") and second.split()[0] not in ("see", "statue"):
        yield [first, second], [second, first]
    if clinic.asks:
        return
    if clinic.to_park:
        yield from _ways_to_park(state, clinic)
    elif clinic.task in (Task.HIRE, Task.ADMIT):
        yield from _ways_to_follow_a_plan(state, seat, random)
    elif clinic.task is Task.MOVE:
        yield from _ways_to_walk(state, clinic)
    elif clinic.task is Task.BUSINESS:
        yield ["buy 0"], [*(f"unpark {car}" for car in parking.leaving_cars(state, clinic)), "buy 0"]


def check_same_cost(state: State, seat: int, random: Random) -> list[str]:
    """Compare the costs of ways from here that meet. Return the first verb of each pair that was compared."""
    compared = []
    for one_way, other_way in _ways(state, seat, random):
        one, other = after(state, seat, *one_way), after(state, seat, *other_way)
        if one_way == other_way or one is None or other is None:
            continue
        mine, also_mine = one.clinics[seat], other.clinics[seat]
        if _position(mine) == _position(also_mine):
            assert _cost(mine) == _cost(also_mine), f"{one_way} leaves {_cost(mine)}; {other_way}, {_cost(also_mine)}"
            compared.append(one_way[0].split()[0])
    return compared
