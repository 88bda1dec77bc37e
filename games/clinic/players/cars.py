"""Where the hard player parks, and which cars it lets go."""

from collections.abc import Collection, Iterable

from games.clinic.hooks import in_play
from games.clinic.offers import Offer
from games.clinic.players.consulting import advisors
from games.clinic.players.ground import room_sites, spare_sites
from games.clinic.plot import Plot
from games.clinic.rules.parking import ranked_places
from games.clinic.state import Clinic, Position

# A car is more in the way on each of these kinds of street than on the one before.
_BY_A_ROOM_SITE = 1
_BY_THE_SPARE_SITE = 2
_KEPT_FOR_AN_EXPANSION = 3


def _streets_around(plot: Plot, spaces: Iterable[str]) -> set[str]:
    return {street for space in spaces for street in plot.around[space]}


def _best_spare_site(plot: Plot, clinic: Clinic) -> tuple[str, ...]:
    """Return the site for a further building with the fewest vehicles round it, and then the most of the rim."""

    def drawbacks(site: tuple[str, ...]) -> tuple[int, int]:
        streets = _streets_around(plot, site)
        parked_on = [street for street in streets if clinic.is_parked_on(street)]
        on_the_rim = [street for street in streets if len(plot.borders[street]) == 1]
        return len(parked_on), -len(on_the_rim)

    return min(spare_sites(plot, clinic), key=drawbacks, default=())


def streets_to_keep(position: Position, clinic: Clinic) -> dict[str, int]:
    """Return how much a car would be in the way on each street where it matters."""
    plot = position.plot
    kept = dict.fromkeys(_streets_around(plot, room_sites(plot, clinic)), _BY_A_ROOM_SITE)
    kept |= dict.fromkeys(_streets_around(plot, _best_spare_site(plot, clinic)), _BY_THE_SPARE_SITE)
    for advisor in advisors(position):
        kept |= dict.fromkeys(advisor.streets_to_keep(position, clinic), _KEPT_FOR_AN_EXPANSION)
    return kept


def best_place(position: Position, clinic: Clinic, among: Collection[str] = ()) -> str:
    """Return the best place to park, of those given or else of all. The rules' own ranking breaks ties."""
    kept = streets_to_keep(position, clinic)

    def harm(place: str) -> tuple[int, int]:
        surcharge = sum(expansion.parking_cost(position, clinic, place) for expansion in in_play(position))
        return surcharge, kept.get(place, 0)

    places = ranked_places(position, clinic)
    if among:
        places = [place for place in places if place in among]
    return min(places, key=harm)


def best_offer(position: Position, clinic: Clinic, offers: list[Offer]) -> Offer:
    """Return the offer that puts its vehicle in the best place."""
    by_place = {offer.place: offer for offer in offers}
    return by_place[best_place(position, clinic, by_place)]


def car_to_leave(position: Position, clinic: Clinic) -> str | None:
    """Return a car that holds a prized street or is in the way. None leaves the choice to the proposal."""
    if position.last_round or not clinic.to_leave:
        return None
    kept = streets_to_keep(position, clinic)
    prized: set[str] = set()
    for advisor in advisors(position):
        prized.update(advisor.prized_streets(position, clinic))
    cars = [car for car in clinic.cars if car in kept or car in prized]
    return max(cars, key=lambda car: (car in prized, kept.get(car, 0)), default=None)
