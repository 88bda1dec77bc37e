"""How Bus and Taxi shows in the pictures."""

from types import MappingProxyType

from games.clinic.seventh_extension.bus_taxi.state import BUS, TAXI, Traffic
from games.clinic.state import Clinic
from render import palette
from render.clinic.drawing import Drawing, Look, Waiting


class BusAndTaxiDrawing(Drawing):
    layer = 50
    looks = MappingProxyType({BUS: Look("Bus", "bus_side", palette.VIOLET), TAXI: Look("Taxi", "taxi", palette.GREEN)})

    def waiting(self, clinic: Clinic) -> list[Waiting]:
        passengers = clinic.state_of(Traffic).passengers
        if passengers > 0:
            return [Waiting("bus_stop", f"{passengers} to see")]
        return []


DRAWING = BusAndTaxiDrawing()
