"""The solitaire goal of Food Truck."""

from engine import Goal, Progress
from games.clinic.seventh_extension.food_truck.state import trucks_of
from games.clinic.state import Clinic, Position

ONE_TRUCK = Goal(
    "one-truck",
    "7th Extension",
    "Only 1 food truck",
    needs=("food-truck",),
    about="Feed your clinic from one food truck for the whole game.",
)


def progress(position: Position, clinic: Clinic) -> Progress:
    trucks = trucks_of(clinic)
    words = f"Food trucks: {trucks}, and 1 is allowed"
    return Progress(words, met=trucks == 1, out_of_reach=trucks > 1, closeness=1 / trucks if trucks else 0)
