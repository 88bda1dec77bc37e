"""People and pieces, as they look in every picture."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from games.clinic import pieces
from games.clinic.pieces import LEVELS, Person, Role, name_of
from games.clinic.state import View
from render import palette
from render.canvas import SMALLEST_TEXT, Area, Canvas
from render.clinic.drawing import Look, drawings
from render.lettering import width_of

LEVEL_INKS = (palette.WHITE, palette.YELLOW, palette.ORANGE, palette.RED)
ROLE_ICONS = {Role.DOCTOR: "stethoscope", Role.NURSE: "mother_nurse", Role.ORDERLY: "broom", Role.PATIENT: "bed"}
_LOOKS = {
    pieces.TREATMENT: Look("Treat", "hospital_box", palette.TEAL),
    pieces.SUPPLY: Look("Supply", "package_variant_closed", palette.SLATE),
    "psychiatry": Look("Psych", "head_cog", palette.VIOLET),
    "cardiology": Look("Cardio", "heart_pulse", palette.VIOLET),
    "ophthalmology": Look("Ophth", "eye", palette.VIOLET),
    "orthopedics": Look("Ortho", "bone", palette.VIOLET),
    "neurology": Look("Neuro", "brain", palette.VIOLET),
    pieces.OPERATING: Look("Operate", "content_cut", palette.RUST),
    pieces.OUTPATIENT: Look("Outpt", "walk", palette.RUST),
    pieces.LABORATORY: Look("Lab", "flask", palette.RUST),
    pieces.TRIAGE: Look("Triage", "clipboard_pulse", palette.RUST),
    pieces.ENTRANCE: Look("Entrance", "door", palette.NAVY),
    pieces.GARDEN: Look("Garden", "tree", palette.GREEN),
    pieces.LOT: Look("Lot", "parking", palette.SLATE),
    pieces.CONVEYOR: Look("Conveyor", "transfer", palette.NAVY),
    pieces.HELIPAD: Look("Helipad", "helicopter", palette.NAVY),
    Role.ORDERLY.value: Look("Orderly", "broom", palette.NAVY),
}
_TOKEN_HEIGHT = 40
_GAP = 3


def look_of(view: View, piece: str) -> Look:
    """Return how a piece looks. An expansion's piece that has no drawing is a plain box with its name."""
    if piece in _LOOKS:
        return _LOOKS[piece]
    for drawing in drawings(view):
        if piece in drawing.looks:
            return drawing.looks[piece]
    return Look(name_of(piece).title(), "package_variant_closed", palette.NAVY)


class _Token(NamedTuple):
    """People of one role and level, drawn as one. Staff are round and patients are square."""

    role: Role
    level: int
    number: int

    @property
    def has_level(self) -> bool:
        return self.role in (Role.DOCTOR, Role.PATIENT)

    @property
    def caption(self) -> str:
        """Return the level's letter and the number of people, as in "Y2", where there is one to show."""
        letter = LEVELS[self.level][0].upper() if self.has_level else ""
        return f"{letter}{self.number}" if self.number > 1 else letter

    @property
    def width(self) -> int:
        return _TOKEN_HEIGHT + width_of(self.caption, SMALLEST_TEXT, True)

    def paint(self, canvas: Canvas, x: int, y: int) -> None:
        ink = LEVEL_INKS[self.level] if self.has_level else palette.LINEN
        area = Area(x, y - _TOKEN_HEIGHT // 2, self.width, _TOKEN_HEIGHT)
        radius = 6 if self.role is Role.PATIENT else _TOKEN_HEIGHT
        canvas.fill(area, palette.NAVY, radius)
        canvas.fill(area.grown(-2), ink, radius - 2)
        canvas.icon(ROLE_ICONS[self.role], x + 19, y, 28, palette.on(ink))
        canvas.text(self.caption, x + 34, y, ink=palette.on(ink))


def _tokens(people: Iterable[Person]) -> list[_Token]:
    """Group people into tokens: patients first, then staff by role, and the highest level first within each."""
    numbers = Counter((person.role, person.level) for person in people)
    tokens = [_Token(role, level, number) for (role, level), number in numbers.items()]
    return sorted(tokens, key=lambda token: (token.role is not Role.PATIENT, token.role, -token.level))


class Flow:
    """Lays things out from left to right, in rows that are `pitch` apart."""

    def __init__(self, area: Area, pitch: int) -> None:
        self.area = area
        self.pitch = pitch
        self.x = area.x
        self.y = area.y + pitch // 2

    def make_room(self, width: int) -> None:
        """Go on to the next row, if this one is begun and has less than this width left."""
        if self.x > self.area.x and self.x + width > self.area.right:
            self.x = self.area.x
            self.y += self.pitch

    def take(self, width: int) -> tuple[int, int]:
        """Reserve a width, and return the middle of its left edge."""
        self.make_room(width)
        left = self.x
        self.x += width + _GAP
        return left, self.y

    def people(self, canvas: Canvas, people: Iterable[Person]) -> None:
        for token in _tokens(people):
            x, y = self.take(token.width)
            token.paint(canvas, x, y)
