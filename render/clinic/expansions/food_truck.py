"""How Food Truck shows in the pictures: a van with an awning, and a burger on its roof."""

from types import MappingProxyType

from games.clinic.seventh_extension.food_truck.state import TRUCK
from render import palette
from render.art.outdoors import wheels
from render.art.piece import Emblem, Piece
from render.clinic.drawing import Drawing, Look

_BURGER = """<path fill="$gold" d="M17 26H71Q71 35 62 35H26Q17 35 17 26Z"/>
    <rect fill="$rust_shade" x="14" y="20" width="60" height="8" rx="4"/>
    <path fill="$gold" d="M17 18Q19 1 44 1T71 18Z"/>
    <path class="flat" fill="$grass" d="M13 17H75L69 24L61 20L53 24L44 20L35 24L27 20L19 24Z"/>"""
TRUCK_FROM_THE_SIDE = Piece(
    116,
    90,
    """<ellipse class="shadow" cx="61" cy="86" rx="55" ry="4"/>
    <path fill="$teal_light" d="M2 39Q2 33 8 33H84Q90 33 94 39L103 54Q114 56 114 64V74Q114 79 109 79H7Q2 79 2 74Z"/>
    <path class="shadow" d="M2 70H114V79H2Z"/><path fill="$sky_light" d="M80 40H88L96 55H80Z"/>
    <path d="M14 48H68V64H14Z"/><path fill="$white" d="M12 39H70L74 52H8Z"/>
    <path class="flat" fill="$red" d="M13 40H23L21 51H10ZM35 40H47V51H35ZM59 40H69L72 51H61Z"/>"""
    + _BURGER
    + wheels(78, 10, 26, 90),
)
_TRUCK_FROM_THE_FRONT = Piece(
    68,
    90,
    """<path d="M10 76H23V89H10ZM45 76H58V89H45Z"/><rect fill="$teal_light" x="5" y="33" width="58" height="48" rx="8"/>
    <path fill="$sky_light" d="M12 46H56V62H12Z"/><path fill="$white" d="M6 36H62L66 47H2Z"/>
    <path class="flat" fill="$red" d="M7 37H17L15 46H4ZM28 37H40V46H28ZM51 37H61L64 46H53Z"/>
    <g class="flat" fill="$white"><circle cx="16" cy="71" r="5"/><circle cx="52" cy="71" r="5"/></g>"""
    f'<g transform="translate(-10 0)">{_BURGER}</g>',
)


class TruckDrawing(Drawing):
    emblems = MappingProxyType({"one-truck": Emblem(TRUCK_FROM_THE_SIDE)})
    looks = MappingProxyType({TRUCK: Look("Truck", TRUCK_FROM_THE_SIDE, palette.TEAL, _TRUCK_FROM_THE_FRONT)})


DRAWING = TruckDrawing()
