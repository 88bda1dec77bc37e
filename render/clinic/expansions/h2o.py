"""How H2O shows in the pictures."""

from games.clinic.seventh_extension.h2o.state import Water
from games.clinic.state import Clinic
from render import palette
from render.clinic.drawing import Drawing, Sign


class WaterDrawing(Drawing):
    layer = 30

    def signs(self, clinic: Clinic, space: str) -> list[Sign]:
        water = clinic.state_of(Water)
        signs = []
        if space in water.faucets:
            signs.append(Sign("faucet", palette.SEATS[0]))
        if space in water.elders:
            signs.append(Sign("human_cane", palette.RUST))
        return signs


DRAWING = WaterDrawing()
