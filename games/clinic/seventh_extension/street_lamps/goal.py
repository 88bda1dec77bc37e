"""The solitaire goal of Street Lamps."""

from engine import Goal, Progress
from games.clinic.seventh_extension.street_lamps.state import lit_streets
from games.clinic.state import Clinic, Phase, Position

LIT_CARS = Goal(
    "lit-cars",
    "7th Extension",
    "End with every car lit",
    needs=("street-lamps",),
    about="Have every car in the light of a street lamp when the game ends.",
)


def progress(position: Position, clinic: Clinic) -> Progress:
    cars = [*clinic.cars, *clinic.vehicles]
    streets = lit_streets(position, clinic)
    lit = sum(car in streets for car in cars)
    met = lit == len(cars)
    out_of_reach = position.phase is Phase.OVER and not met
    return Progress(f"{lit} of {len(cars)} cars lit", met, out_of_reach, closeness=1 if met else lit / len(cars))
