"""Clinic's people, the emblems of its services, and the thing by which each piece is known."""

from games.clinic import pieces
from games.clinic.pieces import LEVELS, Role
from render import palette
from render.art import furniture, outdoors, people
from render.art.people import cross, figure, hair
from render.art.piece import Piece
from render.art.tokens import HEART
from render.canvas import SMALLEST_TEXT, Area, Canvas

LEVEL_INKS = (palette.WHITE, palette.YELLOW, palette.ORANGE, palette.RED)
SERVICE_INKS = {
    "psychiatry": palette.VIOLET,
    "cardiology": palette.MAGENTA,
    "ophthalmology": palette.BLUE,
    "orthopedics": palette.GREEN,
    "neurology": palette.RUST,
}

# A doctor's coat is all of the level's colour, and leaves the chest free for its letter.
_DOCTOR = figure(
    "$tint",
    head=hair("$navy_light")
    + """<path class="flat" d="M11 17Q30 9 49 17V22Q30 14 11 22Z"/>
    <circle fill="$white" cx="30" cy="11" r="10"/><circle class="flat" fill="$teal" cx="30" cy="11" r="4"/>""",
    held='<rect fill="$navy" x="44" y="72" width="17" height="14" rx="3"/>' + cross(52.5, 79, 9, "$white"),
)
# A nurse in a white cap and apron would pass for a white doctor.
_NURSE = figure(
    "$tint",
    worn=cross(30, 63, 18, "$white"),
    head=hair("$rust")
    + '<path fill="$tint" d="M14 18L7 2Q30 -3 53 2L46 18Q30 13 14 18Z"/>'
    + cross(30, 8, 11, "$white"),
)
FIGURES = {Role.DOCTOR: _DOCTOR, Role.NURSE: _NURSE, Role.ORDERLY: people.ORDERLY, Role.PATIENT: people.PATIENT}
_UNIFORMS = {Role.NURSE: palette.TEAL, Role.ORDERLY: palette.SLATE}

EMBLEMS = {
    "psychiatry": Piece(
        60,
        60,
        """<path fill="$violet_light"
        d="M14 58V44Q4 36 4 24Q4 2 28 2Q49 2 50 23L57 36L50 38V45Q50 50 44 50H38V58Z"/>
        <path class="line" d="M27 23Q22 23 22 19Q23 13 29 14Q37 16 35 25Q32 33 23 31Q13 28 14 18"/>""",
    ),
    "cardiology": HEART._replace(shapes=HEART.shapes.replace("$tint", "$red")),
    "ophthalmology": Piece(
        60,
        52,
        """<path fill="$white" d="M1 26Q14 7 30 7T59 26Q46 45 30 45T1 26Z"/>
        <circle fill="$sky" cx="30" cy="26" r="14"/><circle class="flat" cx="30" cy="26" r="7"/>
        <circle class="flat" fill="$white" cx="26" cy="22" r="3"/>""",
    ),
    "orthopedics": Piece(
        60,
        60,
        """<path fill="$white" transform="rotate(-45 30 30)"
        d="M14 24H46A8.5 8.5 0 1 1 58 30A8.5 8.5 0 1 1 46 36H14A8.5 8.5 0 1 1 2 30A8.5 8.5 0 1 1 14 24Z"/>""",
    ),
    "neurology": Piece(
        60,
        54,
        """<path fill="$pink_shade" d="M33 38H44L45 52H38Z"/>
        <path fill="$pink" d="M10 35A10 10 0 0 1 7 16A12 12 0 0 1 24 6A13 13 0 0 1 43 7A12 12 0 0 1 54 21
        A11 11 0 0 1 45 41A12 12 0 0 1 27 40A11 11 0 0 1 10 35Z"/>
        <path class="line" d="M24 6Q28 14 22 19M14 27Q22 24 27 31Q34 27 40 31M43 16Q35 15 35 22"/>""",
    ),
}

FURNITURE = {
    pieces.TREATMENT: furniture.COT,
    pieces.SUPPLY: furniture.SHELVES,
    pieces.OPERATING: furniture.OPERATING_TABLE,
    pieces.OUTPATIENT: furniture.CHAIR,
    pieces.LABORATORY: furniture.MICROSCOPE,
    pieces.TRIAGE: furniture.DESK,
    pieces.ENTRANCE: furniture.DOOR,
    pieces.GARDEN: outdoors.TREE,
    pieces.LOT: Piece(
        60,
        60,
        """<rect fill="$blue" x="3" y="3" width="54" height="54" rx="10"/>
        <path class="flat" fill="$white" fill-rule="evenodd"
        d="M18 12H33A13 13 0 0 1 33 38H27V49H18ZM27 20V30H32A5 5 0 0 0 32 20Z"/>""",
    ),
    pieces.CONVEYOR: Piece(
        90,
        56,
        """<path fill="$gold" d="M18 10H52V2L74 15L52 28V20H18Z"/>
        <rect fill="$slate" x="2" y="32" width="86" height="22" rx="11"/>
        <g fill="$mist"><circle cx="14" cy="43" r="6"/><circle cx="35" cy="43" r="6"/>
        <circle cx="55" cy="43" r="6"/><circle cx="76" cy="43" r="6"/></g>""",
    ),
    pieces.HELIPAD: Piece(
        60,
        60,
        """<circle fill="$slate" cx="30" cy="30" r="28"/><circle class="line" stroke="$yellow" cx="30" cy="30" r="22"/>
        <path class="flat" fill="$white" d="M18 17H25V27H35V17H42V43H35V33H25V43H18Z"/>""",
    ),
}


def paint_person(canvas: Canvas, area: Area, role: Role, level: int = 0, skin: int = 0) -> Area:
    """Stand a person in the area, and return the part that they take.

    A doctor or a patient wears their level's colour and its letter, which needs a figure at least 80 px high.
    """
    if role in _UNIFORMS:
        return canvas.put(FIGURES[role], area, _UNIFORMS[role], skin)
    ink = LEVEL_INKS[level]
    taken = canvas.put(FIGURES[role], area, ink, skin)
    chest = taken.y + taken.height * 62 // 90
    size = max(SMALLEST_TEXT, taken.height // 3)
    canvas.text(LEVELS[level][0].upper(), taken.centre, chest, size, palette.on(ink), align="centre")
    return taken
