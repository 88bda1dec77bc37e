"""What stands in a hospital's rooms."""

from render.art.people import cross
from render.art.piece import Piece

_BED_FRAME = """<rect class="shadow" x="7" y="8" width="73" height="102" rx="10"/>
    <rect fill="$wood" x="2" y="2" width="72" height="26" rx="9"/>
    <rect fill="$white" x="5" y="13" width="66" height="88" rx="7"/>
    <rect fill="$linen" x="13" y="18" width="50" height="24" rx="10"/>"""
_FOOTBOARD = '<rect fill="$wood" x="2" y="94" width="72" height="12" rx="5"/>'
_BLANKET = """<path fill="$tint" d="M5 48H71V97H5Z"/><path class="shadow" d="M62 48H71V97H62Z"/>
    <rect fill="$tint_pale" x="4" y="46" width="68" height="10" rx="4"/>"""

BED = Piece(80, 110, _BED_FRAME + _BLANKET + _FOOTBOARD)
"""A bed is seen from above its foot. Its blanket is free for a number or a sign."""
BED_WITH_PATIENT = Piece(
    80,
    110,
    _BED_FRAME
    + """<circle fill="$skin" cx="38" cy="32" r="17"/>
    <path fill="$wood_shade" d="M21 31A17 17 0 0 1 55 31Q47 28 44 22Q35 29 21 31Z"/>
    <circle class="flat" cx="32" cy="36" r="2.2"/><circle class="flat" cx="44" cy="36" r="2.2"/>"""
    + _BLANKET
    + _FOOTBOARD,
)

_COT_FRAME = """<ellipse class="shadow" cx="64" cy="68" rx="56" ry="5"/>
    <rect fill="$mist" x="2" y="12" width="8" height="56" rx="4"/>
    <rect fill="$mist" x="110" y="30" width="8" height="38" rx="4"/>
    <rect fill="$white" x="10" y="40" width="100" height="15" rx="4"/>
    <rect fill="$linen" x="11" y="29" width="32" height="12" rx="6"/>"""
COT = Piece(120, 72, _COT_FRAME + '<path fill="$tint" d="M50 37H110V56H50Z"/>')
"""A cot is a bed seen from its side."""
COT_WITH_PATIENT = Piece(
    120,
    72,
    _COT_FRAME
    + """<circle fill="$skin" cx="31" cy="22" r="16"/>
    <path fill="$wood_shade" d="M17 30A16 16 0 0 1 40 9Q26 13 25 22Q22 28 17 30Z"/>
    <circle class="flat" cx="32" cy="21" r="2.2"/><circle class="flat" cx="41" cy="20" r="2.2"/>
    <path fill="$tint" d="M43 56V32Q56 20 76 26T104 24Q110 26 110 34V56Z"/>
    <path class="shadow" d="M43 48H110V56H43Z"/>""",
)
DESK = Piece(
    110,
    72,
    """<ellipse class="shadow" cx="58" cy="68" rx="52" ry="5"/>
    <rect fill="$sky" x="66" y="3" width="30" height="22" rx="3"/>
    <rect fill="$tint" x="7" y="32" width="96" height="36" rx="3"/><path class="shadow" d="M7 36H103V68H92V43H7Z"/>
    <rect fill="$wood" x="2" y="26" width="106" height="11" rx="4"/>"""
    + cross(52, 54, 20, "$white"),
)
SHELVES = Piece(
    84,
    90,
    """<rect class="shadow" x="7" y="7" width="77" height="83" rx="4"/>
    <rect fill="$wood" x="2" y="2" width="77" height="85" rx="4"/>
    <path fill="$wood_shade" d="M9 9H72V41H9ZM9 48H72V80H9Z"/>
    <path fill="$white" d="M14 41V22H38V41Z"/><path fill="$sky" d="M47 41V25L51 21V15H61V21L65 25V41Z"/>
    <path fill="$orange" d="M14 80V60H28V80Z"/><path fill="$sand" d="M35 80V56H66V80Z"/>
    <path class="line" d="M50 56V66"/>"""
    + cross(26, 31.5, 13, "$teal"),
)
DRIP = Piece(
    40,
    96,
    """<ellipse class="shadow" cx="27" cy="92" rx="14" ry="4"/>
    <path class="line" d="M28 90V3H13V10M17 91H39M13 42V56Q13 66 3 68"/>
    <rect fill="$white" x="3" y="10" width="20" height="32" rx="6"/>
    <path fill="$tint" d="M3 22H23V36Q23 42 17 42H9Q3 42 3 36Z"/>""",
)
MONITOR = Piece(
    64,
    80,
    """<ellipse class="shadow" cx="35" cy="76" rx="22" ry="4"/>
    <path fill="$mist" d="M28 44H36V70H48V76H16V70H28Z"/>
    <rect fill="$mist" x="2" y="2" width="60" height="46" rx="7"/><rect x="8" y="8" width="48" height="34" rx="3"/>
    <path class="line" stroke="$grass" d="M11 27H21L26 14L34 37L39 27H53"/>""",
)
OPERATING_TABLE = Piece(
    110,
    90,
    """<ellipse class="shadow" cx="58" cy="86" rx="44" ry="5"/>
    <path class="flat" fill="$yellow_light" d="M38 22H72L92 56H18Z"/>
    <path class="line" d="M55 1V8"/><path fill="$mist" d="M35 23Q37 7 55 7T75 23Z"/>
    <path fill="$mist" d="M46 66H64V80H80V86H30V80H46Z"/>
    <rect fill="$tint" x="4" y="55" width="102" height="14" rx="6"/>
    <rect fill="$white" x="8" y="46" width="24" height="10" rx="5"/>""",
)
MICROSCOPE = Piece(
    60,
    76,
    """<ellipse class="shadow" cx="33" cy="72" rx="26" ry="4"/>
    <path fill="$tint" d="M32 18Q56 24 54 46Q53 58 44 66H30Q44 58 44 45T28 27Z"/>
    <path fill="$white" d="M27 2L40 8L25 40L12 34Z"/><rect fill="$mist" x="6" y="47" width="32" height="7" rx="3"/>
    <rect fill="$slate" x="6" y="63" width="48" height="10" rx="4"/>""",
)
CHAIR = Piece(
    50,
    62,
    """<ellipse class="shadow" cx="28" cy="58" rx="22" ry="4"/><path class="line" d="M10 44V58M40 44V58"/>
    <rect fill="$tint" x="7" y="2" width="36" height="34" rx="9"/>
    <rect fill="$tint_light" x="2" y="33" width="46" height="13" rx="6"/>""",
)
PLANT = Piece(
    48,
    68,
    """<ellipse class="shadow" cx="28" cy="64" rx="17" ry="4"/>
    <path fill="$green" d="M23 46Q2 40 2 16Q22 20 23 46ZM25 46Q46 40 46 16Q26 20 25 46Z"/>
    <path fill="$grass" d="M24 46Q8 22 24 2Q40 22 24 46Z"/><path fill="$rust" d="M10 44H38L34 65H14Z"/>""",
)
WINDOW = Piece(
    64,
    48,
    """<rect fill="$sky" x="4" y="2" width="56" height="39" rx="3"/>
    <path class="flat" fill="$sky_pale" d="M8 38L24 5H31L15 38Z"/><path class="line" d="M32 2V41"/>
    <rect fill="$white" x="1" y="39" width="62" height="7" rx="3"/>""",
)
DOOR = Piece(
    64,
    70,
    """<rect fill="$tint" x="2" y="2" width="60" height="66" rx="5"/><path fill="$sky" d="M9 22H55V68H9Z"/>
    <path class="flat" fill="$sky_pale" d="M12 60L24 25H30L18 60Z"/><path class="line" d="M32 22V68"/>"""
    + cross(32, 12, 13, "$white"),
)
