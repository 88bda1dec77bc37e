"""People and pieces, as they look in every picture."""

from collections import Counter
from collections.abc import Iterable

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
HEIGHT = 40


def look_of(view: View, piece: str) -> Look:
    """Return how a piece looks. An expansion's piece that has no drawing is a plain box with its name."""
    if piece in _LOOKS:
        return _LOOKS[piece]
    for drawing in drawings(view):
        if piece in drawing.looks:
            return drawing.looks[piece]
    return Look(name_of(piece).title(), "package_variant_closed", palette.NAVY)


def _caption(role: Role, level: int, number: int) -> str:
    return LEVELS[level][0].upper() * (role in (Role.DOCTOR, Role.PATIENT)) + (str(number) if number > 1 else "")


def token_width(role: Role, level: int, number: int = 1) -> int:
    caption = _caption(role, level, number)
    return 36 + width_of(caption, SMALLEST_TEXT, True) + 4 * bool(caption) + 4 * (not caption)


def token(canvas: Canvas, role: Role, level: int, x: int, y: int, number: int = 1) -> int:
    """Staff are round and patients square, each with an icon, a level's letter, and a count. Gives the width."""
    ink = LEVEL_INKS[level] if role in (Role.DOCTOR, Role.PATIENT) else palette.LINEN
    area, radius = (
        Area(x, y - HEIGHT // 2, token_width(role, level, number), HEIGHT),
        6 if role is Role.PATIENT else HEIGHT,
    )
    canvas.fill(area, palette.NAVY, radius)
    canvas.fill(area.grown(-2), ink, radius - 2)
    canvas.icon(ROLE_ICONS[role], x + 19, y, 28, palette.on(ink))
    canvas.text(_caption(role, level, number), x + 34, y, ink=palette.on(ink))
    return area.width


def grouped(people: Iterable[Person]) -> list[tuple[Role, int, int]]:
    counts = Counter((person.role, person.level) for person in people)
    order = sorted(counts, key=lambda kind: (kind[0] is not Role.PATIENT, kind[0], -kind[1]))
    return [(role, level, counts[role, level]) for role, level in order]


class Flow:
    """Lays things out from left to right, in rows."""

    def __init__(self, area: Area, pitch: int) -> None:
        self.area, self.pitch = area, pitch
        self.x, self.y = area.x, area.y + pitch // 2

    def take(self, width: int) -> tuple[int, int]:
        if self.x + width > self.area.right and self.x > self.area.x:
            self.x, self.y = self.area.x, self.y + self.pitch
        self.x += width + 3
        return self.x - width - 3, self.y

    def people(self, canvas: Canvas, people: Iterable[Person]) -> None:
        for role, level, number in grouped(people):
            token(canvas, role, level, *self.take(token_width(role, level, number)), number)
