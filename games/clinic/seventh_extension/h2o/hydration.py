"""The quickest way for the orderlies, all moving at once, to bring each elder one bottle."""

from functools import cache
from itertools import permutations, product
from typing import NamedTuple

from games.clinic.pieces import OUTSIDE, SUPPLY, Person, Role
from games.clinic.rules.matching import IMPOSSIBLE, cheapest
from games.clinic.rules.rooms import spaces_with
from games.clinic.rules.routes import routes
from games.clinic.state import Clinic, Position

_Times = list[list[int]]
"""A row gives one orderly's time to finish in each supply room."""


class Hydration(NamedTuple):
    time: int
    """The slowest orderly takes this long, and ends in a supply room of its own."""
    watered: list[str]
    ends: list[tuple[Person, str]]
    """Each orderly ends in this room."""


class _Finish(NamedTuple):
    time: int
    rooms: list[int]
    """Each orderly ends in the supply room with this index."""


def _least_possible(times: _Times) -> int:
    """Return the slowest orderly's time if they could share supply rooms."""
    return max(map(min, times), default=0)


def _quickest_finish(times: _Times, to_beat: int) -> _Finish | None:
    """Give each orderly a room so that the slowest is as quick as can be, or return None if that is too slow."""
    least = _least_possible(times)
    limits = {time for row in times for time in row if least <= time < to_beat}
    for limit in sorted(limits):
        allowed = [[time if time <= limit else IMPOSSIBLE for time in row] for row in times]
        if rooms := cheapest(allowed):
            return _Finish(limit, rooms)
    return None


def hydrate(position: Position, clinic: Clinic, faucets: tuple[str, ...], elders: tuple[str, ...]) -> Hydration:
    """Try every way to share the elders among the orderlies. Elders are named by their rooms."""
    rooms = spaces_with(clinic, SUPPLY)
    orderlies = [orderly for orderly in clinic.everyone(Role.ORDERLY) if orderly.at != OUTSIDE]

    @cache
    def walk_time(start: str, end: str) -> int:
        route = routes(position, clinic, Person(Role.ORDERLY, start)).get(end)
        return route.time if route else IMPOSSIBLE

    def fetch_time(start: str, elder: str) -> int:
        return min((walk_time(start, faucet) + walk_time(faucet, elder) for faucet in faucets), default=IMPOSSIBLE)

    def tour_time(stops: tuple[str, ...], room: str) -> int:
        return sum(map(fetch_time, stops, stops[1:])) + walk_time(stops[-1], room)

    @cache
    def finish_times(start: str, served: tuple[str, ...]) -> list[int]:
        """Return the time to each supply room, after serving these elders in the best order."""
        return [min(tour_time((start, *order), room) for order in permutations(served)) for room in rooms]

    watered = [elder for elder in elders if any(fetch_time(orderly.at, elder) < IMPOSSIBLE for orderly in orderlies)]
    shares = []
    for carriers in product(range(len(orderlies)), repeat=len(watered)):
        times = []
        for number, orderly in enumerate(orderlies):
            served = tuple(elder for elder, carrier in zip(watered, carriers, strict=True) if carrier == number)
            times.append(finish_times(orderly.at, served))
        shares.append(times)

    best = Hydration(IMPOSSIBLE if watered else 0, watered, [])
    for times in sorted(shares, key=lambda times: (_least_possible(times), times)):
        if _least_possible(times) >= best.time:
            break
        if finish := _quickest_finish(times, best.time):
            ends = [(orderly, rooms[index]) for orderly, index in zip(orderlies, finish.rooms, strict=True)]
            best = Hydration(finish.time, watered, ends)
    return best
