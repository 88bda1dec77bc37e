"""The quickest way for the orderlies, all moving at once, to bring each elder one bottle."""

from functools import cache
from itertools import permutations, product
from typing import NamedTuple

from games.clinic.pieces import OUTSIDE, SUPPLY, Person, Role
from games.clinic.rules.matching import IMPOSSIBLE, cheapest
from games.clinic.rules.routes import routes
from games.clinic.state import Clinic, Position


class Hydration(NamedTuple):
    time: int
    """Of the slowest orderly, back in a free supply room."""
    watered: list[str]
    ends: list[tuple[Person, str]]


def hydrate(position: Position, clinic: Clinic, faucets: tuple[str, ...], elders: tuple[str, ...]) -> Hydration:
    @cache
    def time(start: str, end: str) -> int:
        route = routes(position, clinic, Person(Role.ORDERLY, start)).get(end)
        return route.time if route else IMPOSSIBLE

    def fetch(start: str, elder: str) -> int:
        return min((time(start, faucet) + time(faucet, elder) for faucet in faucets), default=IMPOSSIBLE)

    rooms = [room for room, piece in clinic.modules.items() if piece == SUPPLY]

    @cache
    def round_times(start: str, served: tuple[str, ...]) -> list[int]:
        """To each supply room, after serving these elders in the best order."""
        tours = [(sum(map(fetch, (start, *order), order)), (start, *order)[-1]) for order in permutations(served)]
        return [min(spent + time(last, room) for spent, last in tours) for room in rooms]

    orderlies = [one for one in clinic.everyone(Role.ORDERLY) if one.at != OUTSIDE]
    watered = [elder for elder in elders if any(fetch(one.at, elder) < IMPOSSIBLE for one in orderlies)]
    shares = [
        [
            round_times(one.at, tuple(elder for elder, by in zip(watered, share, strict=True) if by == n))
            for n, one in enumerate(orderlies)
        ]
        for share in product(range(len(orderlies)), repeat=len(watered))
    ]
    best = Hydration(IMPOSSIBLE if watered else 0, watered, [])
    for floor, times in sorted((max(map(min, times), default=0), times) for times in shares):
        if floor >= best.time:
            break
        for limit in sorted({one for row in times for one in row if floor <= one < best.time}):
            if chosen := cheapest([[one if one <= limit else IMPOSSIBLE for one in row] for row in times]):
                best = Hydration(
                    limit, watered, [(one, rooms[column]) for one, column in zip(orderlies, chosen, strict=True)]
                )
                break
    return best
