"""The quickest routes through a clinic."""

from collections import deque
from functools import lru_cache
from typing import NamedTuple

from games.clinic.hooks import in_play
from games.clinic.pieces import OUTPATIENT, OUTSIDE, Person, Role
from games.clinic.plot import Plot, space_of
from games.clinic.rules.rooms import spaces_with
from games.clinic.state import Clinic, Position


class Route(NamedTuple):
    time: int
    places: tuple[str, ...]

    def on_to(self, place: str, time: int) -> "Route":
        return Route(self.time + time, (*self.places, place))


def routes(position: Position, clinic: Clinic, person: Person) -> dict[str, Route]:
    """Return the quickest route to every place that the person can reach."""
    ground = set(clinic.modules)
    for expansion in in_play(position):
        ground.update(expansion.open_to(clinic, person))
        ground.difference_update(expansion.closed_to(clinic, person))
    quickest = routes_over(position, clinic, frozenset(ground), person.at)
    if person.role is not Role.PATIENT:
        return quickest
    # A patient arrives in outpatient services for no time.
    outpatient = [room for room in spaces_with(clinic, OUTPATIENT) if room in quickest]
    return quickest | {room: Route(0, quickest[room].places) for room in outpatient}


def routes_over(position: Position, clinic: Clinic, ground: frozenset[str], start: str) -> dict[str, Route]:
    """Return the quickest routes that keep to these spaces and the outside. The result is shared: do not change it."""
    doors = (*map(space_of, clinic.entrances), *clinic.helipads)
    return _search(position.plot, ground, doors, clinic.conveyors, start)


@lru_cache(maxsize=512)
def _search(
    plot: Plot, ground: frozenset[str], doors: tuple[str, ...], conveyors: tuple[str, ...], start: str
) -> dict[str, Route]:
    """Search breadth first. A step costs 1, through a door too, and a ride between conveyors costs nothing."""
    walkable = ground | {OUTSIDE, start}
    quickest: dict[str, Route] = {}
    queue = deque([Route(0, (start,))])
    while queue:
        route = queue.popleft()
        here = route.places[-1]
        if here in quickest:
            continue
        quickest[here] = route
        if here in conveyors:
            # Rides go to the front of the queue, which keeps it in order of time.
            for conveyor in conveyors:
                if conveyor in walkable and conveyor not in quickest:
                    queue.appendleft(route.on_to(conveyor, time=0))
        for place in _one_step_from(plot, doors, here):
            if place in walkable and place not in quickest:
                queue.append(route.on_to(place, time=1))
    return quickest


def _one_step_from(plot: Plot, doors: tuple[str, ...], place: str) -> list[str]:
    if place == OUTSIDE:
        return list(doors)
    if place in doors:
        return [*plot.adjacent[place], OUTSIDE]
    return plot.adjacent[place]
