"""The 7th Extension. Modules act in this order wherever several have a say."""

from games.clinic.hooks import EXPANSIONS
from games.clinic.seventh_extension.bus_taxi import BusAndTaxi
from games.clinic.seventh_extension.food_truck import FoodTruck
from games.clinic.seventh_extension.generator import Generator
from games.clinic.seventh_extension.h2o import H2O
from games.clinic.seventh_extension.partying import Partying
from games.clinic.seventh_extension.poor_taste import PoorTaste
from games.clinic.seventh_extension.statues import Statues
from games.clinic.seventh_extension.street_lamps import StreetLamps

EXPANSIONS += [Statues(), PoorTaste(), StreetLamps(), Generator(), FoodTruck(), BusAndTaxi(), H2O(), Partying()]
OPTIONS = tuple(expansion.option for expansion in EXPANSIONS)
