"""Everyone comes by car. Proposals keep the ground that is best for building clear of them."""

from copy import copy

from engine import Event, IllegalMove
from engine.wording import count, listed
from games.clinic.hooks import in_play
from games.clinic.moves import Park, Rearrange, Unpark
from games.clinic.plot import coordinates, place_words
from games.clinic.rules.placement import faced_by_entrance, is_empty
from games.clinic.state import Clinic, Position, State

ALL = "all"


def lot_size(position: Position, clinic: Clinic, lot: str) -> int:
    numbers = position.box.numbers
    return (numbers.upgraded_lot_cars if lot in clinic.upgrades else numbers.lot_cars).value


def free_places(position: Position, clinic: Clinic) -> list[str]:
    lots = [lot for lot in clinic.lots if clinic.cars.count(lot) < lot_size(position, clinic, lot)]
    return lots + [
        street
        for street, spaces in position.plot.borders.items()
        if not clinic.is_parked_on(street) and not any(space in clinic.modules for space in spaces)
    ]


def spoken(clinic: Clinic, place: str) -> str:
    return f"in the lot at {place}" if place in clinic.lots else place_words(place)


def newly_blocked(position: Position, clinic: Clinic, place: str) -> list[str]:
    """The spaces that could take a module, until a car stands there."""
    plot = position.plot
    return [
        space
        for space in plot.borders.get(place, ())
        if is_empty(clinic, space)
        and not faced_by_entrance(plot, clinic, space)
        and not any(clinic.is_parked_on(street) for street in plot.around[space])
    ]


def _harm(position: Position, clinic: Clinic, place: str) -> tuple[int, int, int]:
    def steps_from_the_clinic(space: str) -> int:
        x, y, _ = coordinates(space)
        return min(abs(x - a) + abs(y - b) for a, b, _ in map(coordinates, clinic.modules))

    blocked = newly_blocked(position, clinic, place)
    spaces = blocked or position.plot.borders.get(place, [])
    surcharge = sum(one.parking_cost(position, clinic, place) for one in in_play(position))
    return surcharge, len(blocked), -min(map(steps_from_the_clinic, spaces), default=99)


def ranked_places(position: Position, clinic: Clinic) -> list[str]:
    """Best first: the fewest spaces blocked, and then the furthest from the clinic."""
    return sorted(free_places(position, clinic), key=lambda place: _harm(position, clinic, place))


def _without_car(clinic: Clinic, place: str) -> Clinic:
    cars, emptier = list(clinic.cars), copy(clinic)
    cars.remove(place)
    emptier.cars = tuple(cars)
    return emptier


def leaving_cars(position: Position, clinic: Clinic) -> list[str]:
    """The proposal: those most in the way go first."""
    leaving = []
    for _ in range(min(clinic.to_leave, len(clinic.cars))):

        def relief(place: str, clinic: Clinic = clinic) -> tuple[int, int, int]:
            surcharge, blocked, nearness = _harm(position, _without_car(clinic, place), place)
            return surcharge * position.last_round, blocked, nearness

        leaving.append(max(clinic.cars, key=relief))
        clinic = _without_car(clinic, leaving[-1])
    return leaving


def parkings(position: Position, clinic: Clinic) -> list[Park]:
    places = free_places(position, clinic)
    return [*map(Park, places), *([Park(ALL)] if clinic.to_park > 1 and len(places) > 1 else [])]


def has_room(position: Position, clinic: Clinic) -> bool:
    """For one more car, after those that are waiting."""
    places = free_places(position, clinic)
    bays = sum(
        lot_size(position, clinic, place) - clinic.cars.count(place) if place in clinic.lots else 1 for place in places
    )
    return bays > clinic.to_park


def check_room(position: Position, clinic: Clinic) -> None:
    if not has_room(position, clinic):
        raise IllegalMove("Everyone brings a car, and you have nowhere to park one.")


def proposed_places(position: Position, clinic: Clinic) -> list[str]:
    """For all the waiting cars."""
    trial = copy(clinic)
    for _ in range(clinic.to_park):
        trial.cars += (ranked_places(position, trial)[0],)
    return list(trial.cars[len(clinic.cars) :])


def park(state: State, seat: int, move: Park) -> list[Event]:
    clinic = state.clinics[seat]
    if not clinic.to_park:
        raise IllegalMove("You have no car waiting to be parked.")
    if move.place != ALL and move.place not in free_places(state, clinic):
        raise IllegalMove(
            f"A car needs a free street that borders no module, or room in a lot, and {move.place} is neither. "
            f"Try “park {ranked_places(state, clinic)[0]}”."
        )
    places, events = proposed_places(state, clinic) if move.place == ALL else [move.place], []
    for place in places:
        clinic.cars, clinic.to_park = tuple(sorted((*clinic.cars, place))), clinic.to_park - 1
        clinic.news += (place,)
        events += [event for one in in_play(state) for event in one.parked(state, seat, place)]
    return [Event(f"parked {listed(spoken(clinic, place) for place in places)}", seat), *events]


def liftable(position: Position, clinic: Clinic) -> list[str]:
    return [car for car in clinic.cars if all(one.may_lift(position, clinic, car) for one in in_play(position))]


def rearrange(state: State, seat: int, move: Rearrange) -> list[Event]:
    clinic = state.clinics[seat]
    if not clinic.may_rearrange:
        raise IllegalMove("Cars are rearranged straight after building or upgrading a parking lot.")
    staying = tuple(car for car in clinic.cars if car not in liftable(state, clinic))
    clinic.to_park, clinic.cars, clinic.may_rearrange = len(clinic.cars) - len(staying), staying, False
    return [Event(f"picked up {count(clinic.to_park, 'car')} to park again", seat)]


def unpark(state: State, seat: int, move: Unpark) -> list[Event]:
    clinic = state.clinics[seat]
    if not clinic.to_leave:
        raise IllegalMove("A car leaves only with a patient who is cured or dies.")
    if move.place not in clinic.cars:
        raise IllegalMove(f"You have no car at {move.place}. Yours are at {listed(dict.fromkeys(clinic.cars))}.")
    clinic.cars, clinic.to_leave = _without_car(clinic, move.place).cars, clinic.to_leave - 1
    return [Event(f"A car left from {spoken(clinic, move.place).removeprefix('in ')}", seat)]
