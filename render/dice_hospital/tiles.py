"""Departments, specialists and administrators, each as an icon, a name and a line of symbols."""

from games.dice_hospital.box import Box
from games.dice_hospital.cards import Administrator, Department, Specialist
from games.dice_hospital.patients import Colour
from render import palette
from render.canvas import SMALLEST_TEXT, Area, Canvas
from render.dice_hospital.dice import letter
from render.lettering import width_of

_ICONS = {
    "critical-care-unit": "heart_pulse",
    "oncology": "ribbon",
    "pharmacy": "pill",
    "intensive-care": "iv_bag",
    "imaging": "skull_scan",
    "clinic": "stethoscope",
    "operating-theatre": "content_cut",
    "orthopaedics": "bone",
    "ear-nose-throat": "ear_hearing",
    "cardiology": "heart",
    "urology": "test_tube",
    "immunology": "shield_plus",
    "anaesthesia": "sleep",
    "renal-medicine": "filter",
    "allergy-centre": "flower_pollen",
    "crash-centre": "heart_flash",
    "radiology": "radioactive",
    "triage-centre": "clipboard_pulse",
    "surgeon": "face_mask",
    "haematologist": "water",
    "pharmacist": "mortar_pestle_plus",
    "anaesthetist": "needle",
    "urologist": "bottle_tonic_plus",
    "virologist": "virus",
    "cardiologist": "account_heart",
    "radiologist": "radiology_box",
    "microbiologist": "microscope",
    "triage-nurse": "mother_nurse",
    "paramedic": "medical_bag",
    "general-practitioner": "doctor",
}
_SHORT = {
    "Critical Care Unit": "Critical Care",
    "Operating Theatre": "Op. Theatre",
    "Ear, Nose & Throat": "ENT",
    "Renal Medicine": "Renal Med.",
    "General Practitioner": "GP",
    "Red Champion": "Champion",
    "Yellow Champion": "Champion",
    "Green Champion": "Champion",
    "Red Guardian": "Guardian",
    "Yellow Guardian": "Guardian",
    "Green Guardian": "Guardian",
}
_TAB = 60

Symbol = Colour | tuple[str] | str
"""A die of that colour, a die within a band of values, or plain words."""


def _symbols(card: Department | Specialist | Administrator) -> list[Symbol]:
    hue: list[Symbol] = [] if card.hue is None else [card.hue]
    if isinstance(card, Administrator):
        duties: dict[str, list[Symbol]] = {
            "pair": [*hue, *hue, f"+{card.points} pt"],
            "every-colour": [*Colour, f"+{card.points} pt"],
            "most": [f"most +{card.points} pt"],
            "spare": ["spares", *hue],
        }
        return duties[card.duty]
    gain = f"+{card.steps}"
    if isinstance(card, Specialist) and hue:
        return [*hue, f"{gain} " + {"again": "again", "another": "another", "matching": "match"}[card.heals]]
    if isinstance(card, Department) and card.pattern:
        return [f"{card.patients}×", *hue, f"{card.pattern} {gain}"]
    several = [f"{card.patients}×"] if card.patients > 1 else []
    return [*several, *hue, *([(card.band,)] if card.band else []), gain]


def tile(canvas: Canvas, area: Area, box: Box, key: str, *, marked: bool = False, used: bool = False) -> None:
    card = box.improvements.get(key) or box.administrators[key]
    ink = {Department: palette.TEAL, Specialist: palette.VIOLET, Administrator: palette.NAVY}[type(card)]
    ground, lettering = (
        (palette.mix(palette.FLOOR, palette.MIST, 0.6), palette.SLATE) if used else (palette.WHITE, palette.NAVY)
    )
    canvas.card(area, ground, marked=marked)
    icon = "check_bold" if used else _ICONS.get(key, "account_tie" if key in box.administrators else "hospital_box")
    # People are round and rooms are square, so the two differ without colour.
    if isinstance(card, Department):
        canvas.fill(area.part(0, 0, _TAB, area.height), palette.SLATE if used else ink, 14)
    else:
        canvas.disc(area.x + _TAB // 2 + 3, area.middle, _TAB - 2, palette.SLATE if used else ink)
    canvas.icon(icon, area.x + _TAB // 2 + (0 if isinstance(card, Department) else 3), area.middle, 44, palette.WHITE)
    x = area.x + _TAB + 10
    room = area.right - x - 4
    name = (
        card.name
        if width_of(card.name, SMALLEST_TEXT, True) <= room and key not in box.administrators
        else _SHORT.get(card.name, card.name)
    )
    canvas.text(name, x, area.middle - 20, ink=lettering, room=room)
    y = area.middle + 19
    for symbol in _symbols(card):
        if isinstance(symbol, Colour):
            x += letter(canvas, symbol, x, y) + 4
        elif isinstance(symbol, tuple):
            x += canvas.chip(symbol[0], x, y, palette.LINEN) + 4
        else:
            x += canvas.text(symbol, x + 2, y, ink=palette.SLATE, room=area.right - x) + 8
