"""The buses and taxis, their numbers and their passengers. They stand among a clinic's `vehicles`."""

from engine.components import Valued
from games.clinic.box import Amount, Box, Section
from games.clinic.plot import Plot
from games.clinic.state import Clinic, ExpansionState

BUS = "bus"
TAXI = "taxi"
ABOARD = {BUS: 2, TAXI: 1}


class TrafficNumbers(Section, frozen=True):
    buses_each: Valued[Amount]
    taxis_each: Valued[Amount]
    unseen_cost: Valued[Amount]


class Traffic(ExpansionState, frozen=True):
    key = "bus-taxi"
    passengers: int = 0
    """This many have still to be seen."""
    buses_hosted: int = 0
    taxis_hosted: int = 0
    cures_spent: int = 0
    """These cures cannot send a bus off, because they are from earlier rounds or have sent one already."""
    in_line_for: tuple[str, ...] = ()
    """The depot had too few of these to offer this round, so the player is asked only if another declines."""
    new_taxi: str = ""
    """This round's taxi stands on this street."""


def unseen_cost(box: Box) -> int:
    return box.numbers_of(TrafficNumbers).unseen_cost.value


def taxi_ranks(plot: Plot, clinic: Clinic) -> set[str]:
    """Return the rim streets that share a corner with an entrance."""
    doors = {plot.street_at[entrance] for entrance in clinic.entrances}
    near = set()
    for streets in plot.corners.values():
        if doors.intersection(streets):
            near.update(streets)
    return {street for side in plot.rim for street in side} & near
