"""The 7th Extension. Each of its modules has a folder, and one line in the list below.

In a folder, `rules.py` has the module's `Expansion`, `state.py` its numbers and typed state, `advice.py` its advice to
computer players, `goal.py` its solitaire goal and `lesson.toml` its lesson. A small module needs only the first.
"""

from pkgutil import resolve_name

from games.clinic.hooks import Expansion

# Modules act in this order wherever several have a say.
_MODULES = (
    "statues.rules:Statues",
    "poor_taste.rules:PoorTaste",
    "street_lamps.rules:StreetLamps",
    "generator.rules:Generator",
    "food_truck.rules:FoodTruck",
    "bus_taxi.rules:BusAndTaxi",
    "h2o.rules:H2O",
    "partying.rules:Partying",
)
SEVENTH_EXTENSION: tuple[Expansion, ...] = tuple(resolve_name(f"{__name__}.{name}")() for name in _MODULES)
