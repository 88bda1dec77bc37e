"""The face of each card: a department's equipment, and a worker's figure."""

from games.dice_hospital.box import NURSE, Box
from games.dice_hospital.cards import ColouredCard
from render import palette
from render.art import furniture, people
from render.art.people import cross
from render.art.piece import Piece
from render.art.tokens import HEART, SIGN
from render.canvas import Area, Canvas
from render.dice_hospital.dice import INKS
from render.palette import Ink


def _thing(shapes: str) -> Piece:
    return Piece(60, 60, '<ellipse class="shadow" cx="33" cy="56" rx="24" ry="4"/>' + shapes)


_EQUIPMENT = {
    "critical-care-unit": furniture.MONITOR,
    "oncology": _thing(
        """<path fill="$tint_shade" d="M42 14Q46 24 20 56L10 48Q34 22 34 12Z"/>
        <path fill="$tint" d="M18 14Q14 24 40 56L50 48Q26 22 26 12Z"/>
        <path fill="$tint" d="M18 15Q20 2 30 2T42 15Q30 9 18 15Z"/>"""
    ),
    "pharmacy": _thing(
        """<rect fill="$orange" x="5" y="13" width="32" height="43" rx="5"/>
        <rect fill="$white" x="2" y="3" width="38" height="11" rx="3"/><path fill="$white" d="M5 24H37V46H5Z"/>
        <g transform="rotate(35 47 42)"><rect fill="$white" x="40" y="26" width="15" height="31" rx="7.5"/>
        <path fill="$tint" d="M40 42V33.5A7.5 7.5 0 0 1 55 33.5V42Z"/></g>"""
        + cross(21, 35, 15, "$tint")
    ),
    "intensive-care": furniture.COT_WITH_PATIENT,
    "imaging": _thing(
        """<rect fill="$mist" x="4" y="2" width="52" height="54" rx="5"/><path d="M10 8H50V50H10Z"/>
        <path class="line" stroke="$white" d="M30 12V46M17 22Q30 12 43 22M16 31Q30 21 44 31M19 40Q30 31 41 40"/>"""
    ),
    "clinic": furniture.DESK,
    "operating-theatre": furniture.OPERATING_TABLE,
    "orthopaedics": _thing(
        """<path fill="$white" transform="rotate(-40 30 29)"
        d="M16 23H44A8 8 0 1 1 56 29A8 8 0 1 1 44 35H16A8 8 0 1 1 4 29A8 8 0 1 1 16 23Z"/>"""
    ),
    "ear-nose-throat": _thing(
        """<path fill="$skin" d="M12 22A19 19 0 0 1 50 22Q50 32 42 39Q38 56 25 56Q14 56 14 44Z"/>
        <path class="line" d="M21 23A10 10 0 0 1 41 23M22 28Q33 29 30 37Q28 42 23 41"/>"""
    ),
    "cardiology": HEART,
    "urology": _thing(
        """<path fill="$white" d="M23 6H37V22L53 49Q55 56 48 56H12Q5 56 7 49L23 22Z"/>
        <path fill="$tint" d="M16 34H44L53 49Q55 56 48 56H12Q5 56 7 49Z"/>
        <rect fill="$mist" x="19" y="2" width="22" height="7" rx="3"/>"""
    ),
    "immunology": _thing(
        '<path fill="$tint" d="M30 2Q42 10 54 10Q56 44 30 57Q4 44 6 10Q18 10 30 2Z"/>' + cross(30, 28, 26, "$white")
    ),
    "anaesthesia": _thing(
        """<path class="line" d="M20 8Q48 -2 46 28"/><path fill="$mist" d="M13 4H23V16H13Z"/>
        <path fill="$tint" d="M5 56V26A13 13 0 0 1 31 26V56Z"/><path fill="$white" d="M5 32H31V42H5Z"/>
        <path fill="$sky" d="M42 28H50L58 46Q46 54 35 46Z"/>"""
    ),
    "renal-medicine": _thing(
        """<path class="line" d="M34 29Q52 28 50 56"/>
        <path fill="$rust" d="M30 3Q46 4 43 16Q41 22 33 25V33Q42 37 42 45Q40 56 27 55Q7 52 7 29T30 3Z"/>
        <path class="line" stroke="$rust_light" d="M15 27Q16 14 26 11"/>"""
    ),
    "allergy-centre": _thing(
        """<path fill="$tint" d="M29 56Q30 42 52 41Q48 56 29 56Z"/><path class="line" d="M29 34V56"/>
        <g fill="$pink"><circle cx="29" cy="10" r="8"/><circle cx="41" cy="19" r="8"/><circle cx="37" cy="32" r="8"/>
        <circle cx="21" cy="32" r="8"/><circle cx="17" cy="19" r="8"/></g>
        <circle fill="$gold" cx="29" cy="22" r="7"/>"""
    ),
    "crash-centre": _thing(
        """<path class="line" d="M20 13V4H40V13"/><rect fill="$orange" x="3" y="13" width="54" height="42" rx="7"/>
        <path fill="$white" d="M35 17L18 37H28L25 51L42 30H32Z"/>"""
    ),
    "radiology": _thing(
        """<circle fill="$gold" cx="30" cy="29" r="27"/><path class="flat"
        d="M30 29L19 10A22 22 0 0 0 8 29ZM30 29H52A22 22 0 0 0 41 10ZM30 29L19 48A22 22 0 0 0 41 48Z"/>
        <circle fill="$gold" cx="30" cy="29" r="5"/>"""
    ),
    "triage-centre": _thing(
        """<rect fill="$wood" x="8" y="6" width="44" height="50" rx="4"/><path fill="$white" d="M14 12H46V50H14Z"/>
        <rect fill="$mist" x="21" y="2" width="18" height="11" rx="3"/>
        <path class="line" d="M19 23L22 26L27 19M32 23H41M19 39L22 42L27 35M32 39H41"/>"""
    ),
}
_FIGURES = {
    NURSE: people.NURSE,
    "surgeon": people.SURGEON,
    "anaesthetist": people.SURGEON,
    "triage-nurse": people.NURSE,
    "paramedic": people.figure(
        "$orange",
        worn='<path class="flat" fill="$white" d="M13 60H47V67H13Z"/>',
        head='<path fill="$tint" d="M11 22Q12 6 30 6T49 22H2Q3 17 12 17Z"/>',
    ),
}
_BADGES = {
    "surgeon": "content_cut",
    "haematologist": "water",
    "pharmacist": "pill",
    "anaesthetist": "needle",
    "urologist": "flask",
    "virologist": "virus",
    "cardiologist": "heart",
    "radiologist": "radioactive",
    "microbiologist": "microscope",
    "triage-nurse": "clipboard_pulse",
    "paramedic": "medical_bag",
    "general-practitioner": "stethoscope",
}


def ink_of(card: ColouredCard, otherwise: Ink) -> Ink:
    """Return the ink of the patients whom the card is limited to, if it is."""
    return otherwise if card.colour is None else INKS[card.colour]


def paint_face(canvas: Canvas, box: Box, key: str, area: Area) -> None:
    """Stand a card's equipment or figure in the area. A specialist wears the badge of their trade."""
    if key in box.departments:
        canvas.put(_EQUIPMENT.get(key, SIGN), area, ink_of(box.departments[key], palette.BLUE))
    elif key in box.administrators:
        canvas.put(people.MANAGER, area, ink_of(box.administrators[key], palette.GOLD), skin=len(key))
    elif key == NURSE:
        canvas.put(people.NURSE, area, palette.SKY)
    else:
        ink = ink_of(box.specialists[key], palette.VIOLET)
        figure = canvas.put(_FIGURES.get(key, people.DOCTOR), area, ink, skin=len(key))
        size = figure.height // 3
        canvas.badge(_BADGES.get(key, "star"), figure.right - size // 2, figure.bottom - size * 2 // 3, ink, size)
