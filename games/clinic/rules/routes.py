"""The quickest way from anywhere to anywhere."""

from collections import deque
from functools import lru_cache
from typing import NamedTuple

from games.clinic.hooks import in_play
from games.clinic.pieces import OUTPATIENT, OUTSIDE, Person, Role
from games.clinic.plot import Plot
from games.clinic.state import Clinic, Position


class Route(NamedTuple):
    time: int
    places: tuple[str, ...]


@lru_cache(maxsize=2048)
def _quickest(
    plot: Plot, modules: frozenset[str], doors: tuple[str, ...], conveyors: tuple[str, ...], start: str
) -> dict[str, Route]:
    """A step costs 1, in or out of a door too, and a ride from conveyor to conveyor costs nothing."""
    found: dict[str, Route] = {}
    queue = deque([Route(0, (start,))])
    while queue:
        route = queue.popleft()
        if (here := route.places[-1]) in found or (here not in modules and here not in (OUTSIDE, start)):
            continue
        found[here] = route
        if here in conveyors:
            queue.extendleft(Route(route.time, (*route.places, other)) for other in conveyors if other not in found)
        steps = doors if here == OUTSIDE else [*plot.adjacent[here], *([OUTSIDE] if here in doors else [])]
        queue.extend(Route(route.time + 1, (*route.places, other)) for other in steps if other not in found)
    return found


def routes_over(position: Position, clinic: Clinic, ground: frozenset[str], start: str) -> dict[str, Route]:
    doors = (*(entrance[:2] for entrance in clinic.entrances), *clinic.helipads)
    return _quickest(position.plot, ground, doors, clinic.conveyors, start)


def routes(position: Position, clinic: Clinic, person: Person) -> dict[str, Route]:
    """To every place that the person can reach."""
    ground = set(clinic.modules)
    for expansion in in_play(position):
        ground = ground.union(expansion.open_to(clinic, person)).difference(expansion.closed_to(clinic, person))
    found = routes_over(position, clinic, frozenset(ground), person.at)
    if person.role is not Role.PATIENT:
        return found
    return found | {room: found[room]._replace(time=0) for room in found if clinic.modules.get(room) == OUTPATIENT}
