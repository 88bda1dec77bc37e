"""Parking. Everyone comes by car, and the proposals keep the ground that is best for building clear."""

from copy import copy
from typing import NamedTuple

from engine import Event, IllegalMove
from engine.wording import count, listed
from games.clinic.hooks import in_play
from games.clinic.moves import Park, Rearrange, Unpark
from games.clinic.plot import ground_distance, place_words
from games.clinic.rules.placement import faced_by_entrance, is_empty
from games.clinic.state import Clinic, Position, State, Task

ALL = "all"
_OUT_OF_THE_WAY = 99
"""A lot counts as this far from the clinic, which is further than any street."""


# Where a car may stand


def lot_size(position: Position, clinic: Clinic, lot: str) -> int:
    if lot in clinic.upgrades:
        return position.box.numbers.upgraded_lot_cars.value
    return position.box.numbers.lot_cars.value


def _room_in_lot(position: Position, clinic: Clinic, lot: str) -> int:
    return lot_size(position, clinic, lot) - clinic.cars.count(lot)


def free_places(position: Position, clinic: Clinic) -> list[str]:
    """Return the lots with room, and then the empty streets that border no module."""
    places = [lot for lot in clinic.lots if _room_in_lot(position, clinic, lot) > 0]
    parked_on = {*clinic.cars, *clinic.vehicles}
    is_open = set(clinic.modules).isdisjoint
    streets = position.plot.borders.items()
    return places + [street for street, spaces in streets if is_open(spaces) and street not in parked_on]


def room_at(position: Position, clinic: Clinic, places: list[str]) -> int:
    """Return how many more cars these free places hold."""
    lots = [lot for lot in clinic.lots if lot in places]
    return len(places) - len(lots) + sum(_room_in_lot(position, clinic, lot) for lot in lots)


def spare_room(position: Position, clinic: Clinic) -> int:
    """Return how many more cars could park, after those that are waiting."""
    return room_at(position, clinic, free_places(position, clinic)) - clinic.to_park


def has_room(position: Position, clinic: Clinic) -> bool:
    return spare_room(position, clinic) > 0


def check_room(position: Position, clinic: Clinic) -> None:
    if not has_room(position, clinic):
        raise IllegalMove("Everyone brings a car, and you have nowhere to park one.")


def where_parked(clinic: Clinic, place: str) -> str:
    """Say where a car stands, as in "north of B2" or "in the lot at D3"."""
    return f"in the lot at {place}" if place in clinic.lots else place_words(place)


def new_cars(clinic: Clinic) -> int:
    """Return how many of the waiting cars came with a Hire or an Admit."""
    return clinic.to_park if clinic.task in (Task.HIRE, Task.ADMIT) else 0


def parking_note(position: Position, clinic: Clinic, place: str, new_cars: int = 0) -> str:
    """Return what the expansions say of parking here, or "" if they say nothing."""
    notes = [expansion.parking_note(position, clinic, place, new_cars) for expansion in in_play(position)]
    return "; ".join(note for note in notes if note)


# The proposals


class _Harm(NamedTuple):
    """How much a car is in the way. The fields are compared in order, and less is better."""

    surcharge: int
    spaces_blocked: int
    nearness: int


def newly_blocked(position: Position, clinic: Clinic, place: str) -> list[str]:
    """Return the spaces that could take a module, until a car stands at this place."""
    plot = position.plot

    def could_take_a_module(space: str) -> bool:
        if not is_empty(clinic, space) or faced_by_entrance(plot, clinic, space):
            return False
        return not any(clinic.is_parked_on(street) for street in plot.around[space])

    return [space for space in plot.borders.get(place, ()) if could_take_a_module(space)]


def _harm(position: Position, clinic: Clinic, place: str) -> _Harm:
    surcharge = sum(expansion.parking_cost(position, clinic, place) for expansion in in_play(position))
    blocked = newly_blocked(position, clinic, place)
    # The distance is taken from the spaces that the car blocks, or else from those that it stands by.
    spaces = blocked or position.plot.borders.get(place, [])
    distances = [ground_distance(space, module) for space in spaces for module in clinic.modules]
    return _Harm(surcharge, len(blocked), nearness=-min(distances, default=_OUT_OF_THE_WAY))


def ranked_places(position: Position, clinic: Clinic) -> list[str]:
    """Return the free places, best first: the fewest spaces blocked, and then the furthest from the clinic."""
    return sorted(free_places(position, clinic), key=lambda place: _harm(position, clinic, place))


def proposed_places(position: Position, clinic: Clinic) -> list[str]:
    """Return the best place for each waiting car in turn."""
    trial = copy(clinic)
    places = []
    for _ in range(clinic.to_park):
        best = ranked_places(position, trial)[0]
        trial.cars += (best,)
        places.append(best)
    return places


def _without_car(clinic: Clinic, place: str) -> Clinic:
    cars = list(clinic.cars)
    cars.remove(place)
    emptier = copy(clinic)
    emptier.cars = tuple(cars)
    return emptier


def _most_in_the_way(position: Position, clinic: Clinic) -> str:
    def harm_of_staying(car: str) -> _Harm:
        harm = _harm(position, _without_car(clinic, car), car)
        # A car that is already parked has paid its surcharge, which matters again only for the final score.
        return harm if position.last_round else harm._replace(surcharge=0)

    return max(clinic.cars, key=harm_of_staying)


def leaving_cars(position: Position, clinic: Clinic) -> list[str]:
    """Return the cars that are proposed to leave. Those most in the way go first."""
    leaving = []
    for _ in range(min(clinic.to_leave, len(clinic.cars))):
        car = _most_in_the_way(position, clinic)
        leaving.append(car)
        clinic = _without_car(clinic, car)
    return leaving


# The moves


def moves(position: Position, clinic: Clinic) -> list[Park]:
    places = free_places(position, clinic)
    legal = [Park(place) for place in places]
    if clinic.to_park > 1 and len(places) > 1:
        legal.append(Park(ALL))
    return legal


def park(state: State, seat: int, move: Park) -> list[Event]:
    clinic = state.clinics[seat]
    if not clinic.to_park:
        raise IllegalMove("You have no car waiting to be parked.")
    if move.place == ALL:
        places = proposed_places(state, clinic)
    elif move.place in free_places(state, clinic):
        places = [move.place]
    else:
        raise IllegalMove(
            f"A car needs a free street that borders no module, or room in a lot, and {move.place} is neither. "
            f"Try “park {ranked_places(state, clinic)[0]}”."
        )
    events = [Event(f"parked {listed(where_parked(clinic, place) for place in places)}", seat, gist="")]
    for place in places:
        clinic.cars = tuple(sorted((*clinic.cars, place)))
        clinic.to_park -= 1
        clinic.news += (place,)
        for expansion in in_play(state):
            events += expansion.parked(state, seat, place)
    return events


def liftable(position: Position, clinic: Clinic) -> list[str]:
    """Return the cars that a new or upgraded lot lets the player move."""
    expansions = in_play(position)
    return [car for car in clinic.cars if all(expansion.may_lift(position, clinic, car) for expansion in expansions)]


def rearrange(state: State, seat: int, move: Rearrange) -> list[Event]:
    clinic = state.clinics[seat]
    if not clinic.may_rearrange:
        raise IllegalMove("Cars are rearranged straight after building or upgrading a parking lot.")
    lifted = liftable(state, clinic)
    clinic.cars = tuple(car for car in clinic.cars if car not in lifted)
    clinic.to_park = len(lifted)
    clinic.may_rearrange = False
    return [Event(f"picked up {count(len(lifted), 'car')} to park again", seat, gist="")]


def unpark(position: Position, seat: int, move: Unpark) -> list[Event]:
    clinic = position.clinics[seat]
    if not clinic.to_leave:
        raise IllegalMove("A car leaves only with a patient who is cured or dies.")
    if move.place not in clinic.cars:
        raise IllegalMove(f"You have no car at {move.place}. Yours are at {listed(dict.fromkeys(clinic.cars))}.")
    clinic.cars = _without_car(clinic, move.place).cars
    clinic.to_leave -= 1
    where = f"the lot at {move.place}" if move.place in clinic.lots else place_words(move.place)
    return [Event(f"A car left from {where}", seat)]
