"""How Food Truck shows in the pictures."""

from types import MappingProxyType

from games.clinic.seventh_extension.food_truck.state import TRUCK
from render import palette
from render.clinic.drawing import Drawing, Look


class TruckDrawing(Drawing):
    looks = MappingProxyType({TRUCK: Look("Truck", "food", palette.RUST)})


DRAWING = TruckDrawing()
