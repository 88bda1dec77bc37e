"""Vehicles, and what else is found outside. Vehicles face right."""

from render.art.people import cross
from render.art.piece import Piece


def wheels(y: int, radius: int, *xs: int) -> str:
    tyres = "".join(f'<circle cx="{x}" cy="{y}" r="{radius}"/>' for x in xs)
    hubs = "".join(f'<circle class="flat" fill="$mist" cx="{x}" cy="{y}" r="{radius / 2}"/>' for x in xs)
    return tyres + hubs


CAR = Piece(
    100,
    54,
    """<ellipse class="shadow" cx="53" cy="50" rx="47" ry="4"/>
    <path fill="$tint"
    d="M2 38V29Q2 22 12 21L22 6Q24 3 30 3H58Q63 3 66 7L76 21Q98 22 98 33V38Q98 43 93 43H7Q2 43 2 38Z"/>
    <path class="shadow" d="M2 35H98V43H2Z"/><path fill="$sky_light" d="M22 21L30 9H42V21ZM48 21V9H59L68 21Z"/>"""
    + wheels(42, 9, 25, 76),
)
AMBULANCE = Piece(
    130,
    80,
    """<ellipse class="shadow" cx="68" cy="76" rx="62" ry="4"/>
    <rect fill="$sky" x="72" y="2" width="14" height="10" rx="4"/>
    <path fill="$white" d="M2 17Q2 10 9 10H92Q98 10 102 16L114 36Q128 38 128 48V62Q128 67 123 67H7Q2 67 2 62Z"/>
    <path class="flat" fill="$red" d="M3.5 48H126.5V55H3.5Z"/><path class="shadow" d="M2 59H128V67H2Z"/>
    <path fill="$sky_light" d="M82 18H95L106 37H82Z"/>"""
    + cross(40, 29, 27, "$teal")
    + wheels(66, 11, 30, 101),
)
TREE = Piece(
    70,
    88,
    """<ellipse class="shadow" cx="41" cy="83" rx="26" ry="5"/><path fill="$wood" d="M29 56H41L43 84H27Z"/>
    <path fill="$green"
    d="M17 62A15 15 0 0 1 10 33A18 18 0 0 1 24 10A17 17 0 0 1 54 16A17 17 0 0 1 62 38A14 14 0 0 1 52 62Z"/>
    <path class="flat" fill="$green_light" d="M17 33Q16 18 30 17Q36 8 46 15Q30 18 26 33Z"/>""",
)
BUSH = Piece(
    70,
    42,
    """<ellipse class="shadow" cx="39" cy="38" rx="31" ry="4"/>
    <path fill="$green" d="M10 38A12 12 0 0 1 15 15A17 17 0 0 1 46 11A13 13 0 0 1 62 22A9 9 0 0 1 60 38Z"/>
    <g class="flat" fill="$tint"><circle cx="19" cy="26" r="4.5"/><circle cx="34" cy="15" r="4.5"/>
    <circle cx="49" cy="26" r="4.5"/></g>""",
)
HOUSE = Piece(
    84,
    76,
    """<ellipse class="shadow" cx="46" cy="72" rx="38" ry="4"/><path fill="$cream" d="M12 34H72V72H12Z"/>
    <path class="shadow" d="M12 38H72V72H65V45H12Z"/><path fill="$rust" d="M58 6H68V26H58Z"/>
    <path fill="$tint" d="M2 38L42 3L82 38Z"/><path fill="$wood" d="M21 72V49H37V72Z"/>
    <path fill="$yellow" d="M46 49H61V62H46Z"/>""",
)
HEADSTONE = Piece(
    56,
    64,
    """<ellipse class="shadow" cx="32" cy="60" rx="24" ry="4"/><path fill="$mist" d="M8 56V22A20 20 0 0 1 48 22V56Z"/>
    <path class="shadow" d="M40 6Q48 12 48 22V56H40Z"/><path class="line" d="M19 24H35M19 34H35"/>
    <rect fill="$grass" x="2" y="52" width="52" height="9" rx="4"/>""",
)
CLOUD = Piece(
    100,
    44,
    """<path class="flat" fill="$white"
    d="M16 43A14 14 0 0 1 20 16A21 21 0 0 1 58 11A15 15 0 0 1 81 21A11 11 0 0 1 88 43Z"/>""",
)
