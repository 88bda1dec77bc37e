"""How Bus and Taxi shows in the pictures: the two vehicles, and a stop where passengers wait to be seen."""

from types import MappingProxyType

from engine.wording import count
from games.clinic.seventh_extension.bus_taxi.state import BUS, TAXI, Traffic
from games.clinic.state import Clinic
from render import palette
from render.art.outdoors import wheels
from render.art.piece import Emblem, Piece
from render.clinic.drawing import Drawing, Look, Waiting

BUS_FROM_THE_SIDE = Piece(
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
_BUS_FROM_THE_FRONT = Piece(
    56,
    72,
    """<path d="M6 60H18V71H6ZM38 60H50V71H38Z"/><rect fill="$red" x="2" y="2" width="52" height="62" rx="9"/>
    <path class="flat" fill="$cream" d="M14 7H42V13H14ZM3.5 43H52.5V48H3.5Z"/>
    <path fill="$sky_light" d="M8 17H28V39H8ZM28 17H48V39H28Z"/>
    <g class="flat" fill="$yellow"><circle cx="12" cy="55" r="4.5"/><circle cx="44" cy="55" r="4.5"/></g>""",
)
_TAXI_FROM_THE_FRONT = Piece(
    56,
    66,
    """<path d="M6 54H18V65H6ZM38 54H50V65H38Z"/><rect fill="$white" x="16" y="2" width="24" height="12" rx="3"/>
    <path fill="$yellow" d="M2 53V40Q2 35 7 33L12 17Q13 14 17 14H39Q43 14 44 17L49 33Q54 35 54 40V53Q54 58 49 58H7
    Q2 58 2 53Z"/><path fill="$sky_light" d="M13 32L17 20H39L43 32Z"/>
    <path class="flat" d="M8 38h8v7h-8zM16 45h8v7h-8zM24 38h8v7h-8zM32 45h8v7h-8zM40 38h8v7h-8z"/>""",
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
    emblems = MappingProxyType({"vehicles": Emblem(BUS_FROM_THE_SIDE)})
    looks = MappingProxyType(
        {
            BUS: Look("Bus", BUS_FROM_THE_SIDE, palette.RED, _BUS_FROM_THE_FRONT),
            TAXI: Look("Taxi", _TAXI, palette.YELLOW, _TAXI_FROM_THE_FRONT),
        }
    )

    def waiting(self, clinic: Clinic) -> list[Waiting]:
        passengers = clinic.state_of(Traffic).passengers
        if passengers > 0:
            return [Waiting(_STOP, count(passengers, "passenger"), palette.RED)]
        return []


DRAWING = BusAndTaxiDrawing()
