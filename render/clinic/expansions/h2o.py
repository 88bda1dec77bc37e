"""How H2O shows in the pictures: a running faucet on the wall, and the elders who come for water."""

from engine.wording import count
from games.clinic.pieces import OUTSIDE
from games.clinic.seventh_extension.h2o.state import Water
from games.clinic.state import Clinic
from render import palette
from render.art.people import figure, hair
from render.art.piece import Piece
from render.clinic.drawing import Drawing, Sign, Waiting

_FAUCET = Piece(
    60,
    60,
    """<rect fill="$blue" x="2" y="2" width="56" height="56" rx="14"/>
    <path class="flat" fill="$white" d="M4 18H18V13H12V7H32V13H26V18H34Q46 18 46 31H34Q34 28 31 28H4Z"/>
    <path class="flat" fill="$sky" d="M40 33Q49 44 49 47A9 8 0 0 1 31 47Q31 44 40 33Z"/>""",
)
_ELDER = figure(
    "$blue_light",
    worn='<path class="flat" fill="$white" d="M30 52Q39 63 39 67A9 8 0 0 1 21 67Q21 63 30 52Z"/>',
    head='<circle fill="$white" cx="30" cy="7" r="7"/>' + hair("$white"),
    face='<g fill="$white"><circle cx="22" cy="32" r="6"/><circle cx="38" cy="32" r="6"/></g>',
    held='<path class="line" d="M48 62Q48 55 53 55T58 62V87"/>',
)


class WaterDrawing(Drawing):
    layer = 30

    def signs(self, clinic: Clinic, space: str) -> list[Sign]:
        if space in clinic.state_of(Water).faucets:
            return [Sign(_FAUCET, palette.BLUE, "Faucet")]
        return []

    def standing(self, clinic: Clinic, space: str) -> list[Sign]:
        return [Sign(_ELDER, palette.BLUE) for room in clinic.state_of(Water).elders if room == space]

    def waiting(self, clinic: Clinic) -> list[Waiting]:
        if elders := clinic.state_of(Water).elders.count(OUTSIDE):
            return [Waiting(_ELDER, count(elders, "elder"), palette.BLUE)]
        return []


DRAWING = WaterDrawing()
