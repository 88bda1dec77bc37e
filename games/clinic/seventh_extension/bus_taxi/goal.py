"""The solitaire goal of Bus and Taxi."""

from engine import Goal, Progress
from games.clinic.seventh_extension.bus_taxi.state import BUS, TAXI
from games.clinic.state import Clinic, Position

VEHICLES = Goal(
    "vehicles",
    "7th Extension",
    "End with 2 buses and 4 taxis",
    needs=("bus-taxi",),
    about="Have 2 buses and 4 taxis parked at your clinic when the game ends.",
)
_NEEDED = {BUS: 2, TAXI: 4}


def _most_to_come(position: Position, clinic: Clinic, kind: str) -> int:
    chances = position.rounds_left + clinic.asks.count(kind)
    return min(position.supply[kind], chances)


def progress(position: Position, clinic: Clinic) -> Progress:
    have = {kind: list(clinic.vehicles.values()).count(kind) for kind in _NEEDED}
    missing = {kind: _NEEDED[kind] - have[kind] for kind in _NEEDED}
    return Progress(
        f"{have[BUS]} of {_NEEDED[BUS]} buses and {have[TAXI]} of {_NEEDED[TAXI]} taxis",
        met=all(missing[kind] <= 0 for kind in missing),
        out_of_reach=any(missing[kind] > _most_to_come(position, clinic, kind) for kind in missing),
        closeness=sum(min(have[kind], _NEEDED[kind]) for kind in _NEEDED) / sum(_NEEDED.values()),
    )
