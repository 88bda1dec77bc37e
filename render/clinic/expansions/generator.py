"""How Electric Generator shows in the pictures."""

from types import MappingProxyType

from games.clinic.seventh_extension.generator.state import POWER, Rescues
from games.clinic.state import Clinic
from render import palette
from render.clinic.drawing import Drawing, Look, Sign


class GeneratorDrawing(Drawing):
    layer = 40
    looks = MappingProxyType({POWER: Look("Power", "flash", palette.NAVY)})

    def signs(self, clinic: Clinic, space: str) -> list[Sign]:
        if space == clinic.state_of(Rescues).room:
            return [Sign("flash_alert", palette.SEATS[0])]
        return []


DRAWING = GeneratorDrawing()
