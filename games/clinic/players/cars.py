"""Where the hard player parks, and which cars it lets go."""

from collections.abc import Iterable

from games.clinic.hooks import in_play
from games.clinic.offers import Offer
from games.clinic.players.consulting import advisors
from games.clinic.players.ground import room_sites, spare_sites
from games.clinic.rules.parking import ranked_places
from games.clinic.state import Clinic, Position


def streets_to_keep(position: Position, clinic: Clinic) -> dict[str, int]:
    """How much a car would be in the way on each street where it matters."""
    plot = position.plot

    def trouble(site: tuple[str, str]) -> tuple[int, int]:
        streets = {street for space in site for street in plot.around[space]}
        return sum(map(clinic.is_parked_on, streets)), -sum(len(plot.borders[street]) == 1 for street in streets)

    site = min(spare_sites(plot, clinic), key=trouble, default=())
    kept = {street: 1 for space in room_sites(plot, clinic) for street in plot.around[space]}
    kept |= {street: 2 for space in site for street in plot.around[space]}
    for advisor in advisors(position):
        kept |= dict.fromkeys(advisor.streets_to_keep(position, clinic), 3)
    return kept


def best_place(position: Position, clinic: Clinic, places: Iterable[str] = ()) -> str:
    kept, allowed = streets_to_keep(position, clinic), set(places)
    return min(
        (place for place in ranked_places(position, clinic) if place in allowed or not allowed),
        key=lambda place: (
            sum(one.parking_cost(position, clinic, place) for one in in_play(position)),
            kept.get(place, 0),
        ),
    )


def best_offer(position: Position, clinic: Clinic, offers: list[Offer]) -> Offer:
    """Return the offer that puts its vehicle in the best place."""
    by_place = {offer.place: offer for offer in offers}
    return by_place[best_place(position, clinic, by_place)]


def car_to_leave(position: Position, clinic: Clinic) -> str | None:
    """One that is in the way, or that frees a prized street for a newcomer. None leaves it to the proposal."""
    if position.last_round or not clinic.to_leave:
        return None
    kept = streets_to_keep(position, clinic)
    prized = {street for advisor in advisors(position) for street in advisor.prized_streets(position, clinic)}
    cars = [car for car in clinic.cars if car in kept or car in prized]
    return max(cars, key=lambda car: (car in prized, kept.get(car, 0)), default=None)
