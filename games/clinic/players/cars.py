"""Where the hard player parks, and which cars it lets go."""

from collections.abc import Iterable

from games.clinic.hooks import in_play
from games.clinic.players.ground import room_sites, spare_sites, taxi_ranks
from games.clinic.rules.parking import ranked_places
from games.clinic.seventh_extension.bus_taxi import BUS, TAXI
from games.clinic.seventh_extension.street_lamps import lit_streets
from games.clinic.state import Clinic, Position

_EAST = 1


def streets_to_keep(position: Position, clinic: Clinic) -> dict[str, int]:
    """How much a car would be in the way on each street where it matters."""
    plot = position.plot

    def trouble(site: tuple[str, str]) -> tuple[int, int]:
        streets = {street for space in site for street in plot.around[space]}
        return sum(map(clinic.is_parked_on, streets)), -sum(len(plot.borders[street]) == 1 for street in streets)

    site = min(spare_sites(plot, clinic), key=trouble, default=())
    bus_stop = plot.rim[_EAST] if position.options["goal"] == "vehicles" and position.supply[BUS] else []
    return (
        {street: 1 for space in room_sites(plot, clinic) for street in plot.around[space]}
        | {street: 2 for space in site for street in plot.around[space]}
        | dict.fromkeys(taxi_ranks(position, clinic) if position.supply.get(TAXI) else (), 3)
        | dict.fromkeys(bus_stop, 3)
    )


def best_place(position: Position, clinic: Clinic, places: Iterable[str] = ()) -> str:
    kept, allowed = streets_to_keep(position, clinic), set(places)
    return min(
        (place for place in ranked_places(position, clinic) if place in allowed or not allowed),
        key=lambda place: (
            sum(one.parking_cost(position, clinic, place) for one in in_play(position)),
            kept.get(place, 0),
        ),
    )


def car_to_leave(position: Position, clinic: Clinic) -> str | None:
    """One that is in the way, or that frees a lit street for a newcomer. None leaves it to the proposal."""
    if position.last_round or not clinic.to_leave:
        return None
    kept, lit = streets_to_keep(position, clinic), lit_streets(position, clinic)
    cars = [car for car in clinic.cars if car in kept or car in lit]
    return max(cars, key=lambda car: (car in lit, kept.get(car, 0)), default=None)
