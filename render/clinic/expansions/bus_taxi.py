"""How Bus and Taxi shows in the pictures: the two vehicles, and a stop where passengers wait to be seen."""

from types import MappingProxyType

from games.clinic.seventh_extension.bus_taxi.state import BUS, TAXI, Traffic
from games.clinic.state import Clinic
from render import palette
from render.art.outdoors import wheels
from render.art.piece import Piece
from render.clinic.drawing import Drawing, Look, Waiting

_BUS = Piece(
    130,
    70,
    """<ellipse class="shadow" cx="68" cy="66" rx="62" ry="4"/>
    <path fill="$red" d="M2 10Q2 2 10 2H116Q128 2 128 16V54Q128 59 123 59H7Q2 59 2 54Z"/>
    <path class="flat" fill="$cream" d="M3.5 37H126.5V44H3.5Z"/><path class="shadow" d="M2 50H128V59H2Z"/>
    <path fill="$sky_light" d="M9 11H29V31H9ZM34 11H54V31H34ZM59 11H79V31H59ZM85 11H101V52H85ZM107 11H122V31H107Z"/>"""
    + wheels(58, 10, 27, 113),
)
_CHEQUERS = "".join(f'<path class="flat" d="M{8 + 7 * step} {34 + step % 2 * 6}h7v6h-7z"/>' for step in range(12))
_TAXI = Piece(
    100,
    66,
    """<ellipse class="shadow" cx="53" cy="62" rx="47" ry="4"/>
    <rect fill="$white" x="30" y="2" width="28" height="13" rx="3"/><path class="line" d="M38 8.5H50"/>
    <path fill="$yellow"
    d="M2 50V41Q2 34 12 33L22 18Q24 15 30 15H58Q63 15 66 19L76 33Q98 34 98 45V50Q98 55 93 55H7Q2 55 2 50Z"/>
    <path fill="$sky_light" d="M23 31L30 20H42V31ZM48 31V20H59L67 31Z"/>"""
    + _CHEQUERS
    + wheels(55, 9, 25, 76),
)
_STOP = Piece(
    50,
    90,
    """<ellipse class="shadow" cx="28" cy="86" rx="16" ry="4"/><path fill="$mist" d="M21 44H29V86H21Z"/>
    <circle fill="$red" cx="25" cy="25" r="23"/>
    <path class="flat" fill="$white" d="M13 15Q13 11 17 11H33Q37 11 37 15V39H31V35H19V39H13Z"/>
    <path class="flat" fill="$red" d="M16 15H34V25H16ZM16 28H20V32H16ZM30 28H34V32H30Z"/>""",
)


class BusAndTaxiDrawing(Drawing):
    layer = 50
    looks = MappingProxyType({BUS: Look("Bus", _BUS, palette.RED), TAXI: Look("Taxi", _TAXI, palette.YELLOW)})

    def waiting(self, clinic: Clinic) -> list[Waiting]:
        passengers = clinic.state_of(Traffic).passengers
        if passengers > 0:
            return [Waiting(_STOP, f"{passengers} to see", palette.RED)]
        return []


DRAWING = BusAndTaxiDrawing()
