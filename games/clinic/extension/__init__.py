"""The 7th Extension. Modules act in this order wherever several have a say."""

from games.clinic.extension.bus_taxi import BusAndTaxi
from games.clinic.extension.food_truck import FoodTruck
from games.clinic.extension.generator import Generator
from games.clinic.extension.h2o import H2O
from games.clinic.extension.partying import Partying
from games.clinic.extension.poor_taste import PoorTaste
from games.clinic.extension.statues import Statues
from games.clinic.extension.street_lamps import StreetLamps
from games.clinic.points import EXPANSIONS

EXPANSIONS += [Statues(), PoorTaste(), StreetLamps(), Generator(), FoodTruck(), BusAndTaxi(), H2O(), Partying()]
OPTIONS = tuple(expansion.option for expansion in EXPANSIONS)
