"""Departments, specialists and administrators, each as an icon, a name and a line of symbols."""

from typing import NamedTuple

from games.dice_hospital.box import Box
from games.dice_hospital.cards import Administrator, Department, Improvement, Specialist
from games.dice_hospital.patients import Colour
from render import palette
from render.canvas import SMALLEST_TEXT, Area, Canvas
from render.dice_hospital.dice import paint_colour_chip
from render.lettering import width_of
from render.palette import Ink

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
_SHORT_NAMES = {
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
_BONUS_WORDS = {"again": "again", "another": "another", "matching": "match"}
_EMBLEM_WIDTH = 60
_USED_GROUND = palette.mix(palette.FLOOR, palette.MIST, 0.6)


class _ValueRange(NamedTuple):
    text: str


_Symbol = Colour | _ValueRange | str
"""A symbol is a die of one colour, a die within a range of values, or plain words."""


def _colour_symbols(card: Improvement | Administrator) -> list[_Symbol]:
    return [] if card.colour is None else [card.colour]


def _administrator_symbols(card: Administrator) -> list[_Symbol]:
    colour = _colour_symbols(card)
    reward = f"+{card.points} pt"
    match card.duty:
        case "pair":
            return [*colour, *colour, reward]
        case "every-colour":
            return [*Colour, reward]
        case "most":
            return [f"most {reward}"]
        case "spare":
            return ["spares", *colour]


def _improvement_symbols(card: Improvement) -> list[_Symbol]:
    colour = _colour_symbols(card)
    steps = f"+{card.steps}"
    if isinstance(card, Specialist) and colour:
        return [*colour, f"{steps} {_BONUS_WORDS[card.heals]}"]
    if isinstance(card, Department) and card.pattern:
        return [f"{card.patients}×", *colour, f"{card.pattern} {steps}"]
    symbols: list[_Symbol] = []
    if card.patients > 1:
        symbols.append(f"{card.patients}×")
    symbols += colour
    if card.value_range:
        symbols.append(_ValueRange(card.value_range))
    symbols.append(steps)
    return symbols


def _paint_symbols(canvas: Canvas, symbols: list[_Symbol], x: int, y: int, right: int) -> None:
    for symbol in symbols:
        if isinstance(symbol, Colour):
            x += paint_colour_chip(canvas, symbol, x, y) + 4
        elif isinstance(symbol, _ValueRange):
            x += canvas.chip(symbol.text, x, y, palette.LINEN) + 4
        else:
            x += canvas.text(symbol, x + 2, y, ink=palette.SLATE, room=right - x) + 8


class _Emblem(NamedTuple):
    icon: str
    ink: Ink


def _emblem(key: str, card: Improvement | Administrator, used: bool) -> _Emblem:
    if used:
        return _Emblem("check_bold", palette.SLATE)
    if isinstance(card, Administrator):
        return _Emblem("account_tie", palette.NAVY)
    ink = palette.TEAL if isinstance(card, Department) else palette.VIOLET
    return _Emblem(_ICONS.get(key, "hospital_box"), ink)


def _paint_emblem(canvas: Canvas, area: Area, emblem: _Emblem, *, is_room: bool) -> None:
    """Rooms are square and people are round, so the two differ without colour."""
    x = area.x + _EMBLEM_WIDTH // 2
    if is_room:
        canvas.fill(area._replace(width=_EMBLEM_WIDTH), emblem.ink, 14)
    else:
        x += 3
        canvas.disc(x, area.middle, _EMBLEM_WIDTH - 2, emblem.ink)
    canvas.icon(emblem.icon, x, area.middle, 44, palette.WHITE)


def _name_on_tile(card: Improvement | Administrator, room: int) -> str:
    """An administrator always goes by its short name, because its symbols show its colour."""
    if isinstance(card, Administrator) or width_of(card.name, SMALLEST_TEXT, bold=True) > room:
        return _SHORT_NAMES.get(card.name, card.name)
    return card.name


def paint_tile(
    canvas: Canvas, area: Area, box: Box, key: str, *, highlighted: bool = False, used: bool = False
) -> None:
    card = box.improvements.get(key) or box.administrators[key]
    canvas.card(area, _USED_GROUND if used else palette.WHITE, highlighted=highlighted)
    _paint_emblem(canvas, area, _emblem(key, card, used), is_room=isinstance(card, Department))
    x = area.x + _EMBLEM_WIDTH + 10
    room = area.right - x - 4
    canvas.text(_name_on_tile(card, room), x, area.middle - 20, ink=palette.SLATE if used else palette.NAVY, room=room)
    symbols = _administrator_symbols(card) if isinstance(card, Administrator) else _improvement_symbols(card)
    _paint_symbols(canvas, symbols, x, area.middle + 19, area.right)
