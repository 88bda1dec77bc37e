"""The name and the look of each piece, and people standing together."""

from collections import Counter
from collections.abc import Iterable, Sequence

from games.clinic import pieces
from games.clinic.pieces import LEVELS, Person, Role, name_of
from games.clinic.state import View
from render import palette
from render.art import furniture
from render.art.piece import Piece
from render.canvas import Area, Canvas, square
from render.clinic.drawing import Look, Sign, drawings
from render.clinic.figures import EMBLEMS, FIGURES, FURNITURE, LEVEL_INKS, SERVICE_INKS

_NAMES_AND_INKS = {
    pieces.TREATMENT: ("Treatment", palette.TEAL),
    pieces.SUPPLY: ("Supply", palette.WOOD),
    pieces.OPERATING: ("Operating", palette.SKY),
    pieces.OUTPATIENT: ("Outpatient", palette.SKY),
    pieces.LABORATORY: ("Laboratory", palette.SKY),
    pieces.TRIAGE: ("Triage", palette.SKY),
    pieces.ENTRANCE: ("Entrance", palette.TEAL),
    pieces.GARDEN: ("Garden", palette.GREEN),
    pieces.LOT: ("Parking lot", palette.SLATE),
    pieces.CONVEYOR: ("Conveyor", palette.NAVY),
    pieces.HELIPAD: ("Helipad", palette.NAVY),
}
_LOOKS = {
    **{piece: Look(name, FURNITURE[piece], ink) for piece, (name, ink) in _NAMES_AND_INKS.items()},
    **{service: Look(service.title(), EMBLEMS[service], SERVICE_INKS[service]) for service in pieces.SERVICES},
    Role.ORDERLY.value: Look("Orderly", FIGURES[Role.ORDERLY], palette.SLATE),
}
_UNIFORMS = {Role.NURSE: palette.TEAL, Role.ORDERLY: palette.SLATE}
_ORDER = (Role.PATIENT, Role.DOCTOR, Role.NURSE, Role.ORDERLY)
_DISC = Piece(44, 44, '<circle fill="$navy" stroke="$white" cx="22" cy="22" r="20.5"/>')
_BROOM = Piece(
    44,
    44,
    """<path class="flat" fill="$white" transform="rotate(35 22 22)"
    d="M20 4H24V22H33V36H29V29H27V36H23V29H21V36H17V29H15V36H11V22H20Z"/>""",
)
_TALL = 98
_CLOSEST = 44
"""People who stood closer than this would hide each other's letters."""


def look_of(view: View, piece: str) -> Look:
    """Return how a piece looks. An expansion's piece that has no drawing is a desk with its name."""
    if piece in _LOOKS:
        return _LOOKS[piece]
    for drawing in drawings(view):
        if piece in drawing.looks:
            return drawing.looks[piece]
    return Look(name_of(piece).title(), furniture.DESK, palette.NAVY)


def _likeness(person: Person) -> Person:
    """Return the person with only what their figure shows."""
    return Person(person.role, level=person.level, carries=person.carries)


def kinds_among(people: Iterable[Person]) -> int:
    return len(set(map(_likeness, people)))


def paint_crowd(
    canvas: Canvas, view: View, area: Area, people: Iterable[Person], others: Sequence[Sign] = (), *, in_bed: bool
) -> None:
    """Stand people in a line that ends at the area's right. In a crush, one figure stands for all who are alike."""
    everyone = sorted(map(_likeness, people), key=lambda person: (_ORDER.index(person.role), -person.level))
    groups = [(person, 1) for person in everyone]
    if (len(groups) + len(others)) * _CLOSEST > area.width:
        groups = list(Counter(everyone).items())
    places = _places_in_line(area, len(groups) + len(others))
    for other, place in zip(others, places, strict=False):
        canvas.put(other.piece, place.part(-8, 0, place.width + 16, place.height), other.ink)
    standing = list(zip(groups, places[len(others) :], strict=True))
    for index, ((person, _), place) in enumerate(standing):
        piece = furniture.BED_WITH_PATIENT if in_bed and person.role is Role.PATIENT else FIGURES[person.role]
        canvas.put(piece, place, _UNIFORMS.get(person.role, LEVEL_INKS[person.level]), skin=index)
    # These come after all the figures, so that no neighbour hides them.
    for (person, number), place in standing:
        _paint_badges(canvas, view, place, person, number)


def _paint_badges(canvas: Canvas, view: View, place: Area, person: Person, number: int) -> None:
    """Paint a figure's level or role, what it carries, and how many people it stands for."""
    if person.role in _UNIFORMS:
        disc = square(place.centre, place.bottom - 19 - place.height // 24, 44)
        canvas.put(_DISC, disc)
        if person.role is Role.NURSE:
            canvas.text("N", disc.centre, disc.middle, 32, palette.WHITE, align="centre")
        else:
            # An O would mean orange.
            canvas.put(_BROOM, disc)
    else:
        ink = LEVEL_INKS[person.level]
        badge = Area(place.centre - 21, place.bottom - 36 - place.height // 24, 42, 36)
        canvas.box(badge, ink, 8)
        letter = LEVELS[person.level][0].upper()
        canvas.text(letter, badge.centre, badge.middle, 32, palette.on(ink), align="centre")
    if person.carries:
        look = look_of(view, person.carries)
        canvas.put(look.piece, Area(place.x - 12, place.bottom - 84, 28, 46), look.ink)
    if number > 1:
        # A low room has its name just over the heads, so there the number lies lower.
        count = Area(place.centre - 22, place.y + (4 if place.height <= _TALL else -16), 44, 28)
        canvas.box(count.grown(2), palette.WHITE, 12)
        canvas.text(f"×{number}", count.centre, count.middle, align="centre")


def _places_in_line(area: Area, count: int) -> list[Area]:
    width = area.height * 2 // 3
    pitch = min(width - 2, (area.width - width) // max(count - 1, 1))
    first = area.right - width - pitch * (count - 1)
    return [Area(first + pitch * index, area.y, width, area.height) for index in range(count)]
