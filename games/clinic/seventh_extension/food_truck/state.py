"""The food trucks, their numbers, and the lunch queue. The trucks stand among a clinic's `vehicles`."""

from functools import lru_cache
from typing import Annotated, NamedTuple

from msgspec import Meta

from engine.components import Valued
from games.clinic.box import Amount, Box, Section
from games.clinic.state import Clinic

TRUCK = "truck"
_MOST_GROUPS = 4
_SIX_ROWS = Meta(min_length=6, max_length=6)


class TruckNumbers(Section, frozen=True):
    trucks_each: Valued[Amount]
    truck_price: Valued[Amount]
    truck_income: Valued[Amount]
    truck_points: Valued[Amount]
    lunch_times: Valued[Annotated[tuple[Amount, ...], _SIX_ROWS]]
    lunch_worsens: Valued[Annotated[tuple[tuple[Amount, Amount, Amount], ...], _SIX_ROWS]]
    lunch_popularity: Valued[Annotated[tuple[Amount, ...], _SIX_ROWS]]


class Lunch(NamedTuple):
    time: int
    worsen: int
    """This many patients get worse."""
    popularity: int
    """This much popularity is lost."""


@lru_cache(maxsize=256)
def lunch(eaters: int, trucks: int, box: Box) -> Lunch:
    """Seat the eaters along each row of the queue before the next. Those beyond the last row eat indoors."""
    numbers = box.numbers_of(TruckNumbers)
    rows = zip(numbers.lunch_times.value, numbers.lunch_worsens.value, numbers.lunch_popularity.value, strict=True)
    queue = []
    for time, group, popularity in rows:
        for _ in range(min(trucks, _MOST_GROUPS)):
            queue += [Lunch(time, worsen, popularity) for worsen in group]
    taken = queue[:eaters]
    return Lunch(
        time=taken[-1].time if taken else 0,
        worsen=sum(place.worsen for place in taken),
        popularity=sum(place.popularity for place in taken),
    )


def trucks_of(clinic: Clinic) -> int:
    return list(clinic.vehicles.values()).count(TRUCK)
