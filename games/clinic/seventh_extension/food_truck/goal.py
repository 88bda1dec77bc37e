"""The solitaire goal of Food Truck."""

from engine import Goal, Progress
from games.clinic.seventh_extension.food_truck.state import trucks_of
from games.clinic.state import Clinic, Position

ONE_TRUCK = Goal("one-truck", "7th Extension", "Only 1 food truck", needs=("food-truck",))


def progress(position: Position, clinic: Clinic) -> Progress:
    trucks = trucks_of(clinic)
    return Progress(f"Food trucks: {trucks}, and 1 is allowed", met=trucks == 1, out_of_reach=trucks > 1)
