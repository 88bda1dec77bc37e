"""The name and the look of each piece, and people standing together."""

from collections import Counter
from collections.abc import Iterable, Sequence

from games.clinic import pieces
from games.clinic.pieces import Person, Role, name_of
from games.clinic.state import View
from render import palette
from render.art import furniture
from render.art.piece import LINE
from render.canvas import Area, Canvas
from render.clinic.drawing import Look, Sign, drawings
from render.clinic.figures import EMBLEMS, FIGURES, FURNITURE, SERVICE_INKS, paint_person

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
_ORDER = (Role.PATIENT, Role.DOCTOR, Role.NURSE, Role.ORDERLY)
_CLOSEST = 40
"""People who stood closer than this would hide each other's letters."""


def look_of(view: View, piece: str) -> Look:
    """Return how a piece looks. An expansion's piece that has no drawing is a desk with its name."""
    if piece in _LOOKS:
        return _LOOKS[piece]
    for drawing in drawings(view):
        if piece in drawing.looks:
            return drawing.looks[piece]
    return Look(name_of(piece).title(), furniture.DESK, palette.NAVY)


def likeness(person: Person) -> Person:
    """Return the person with only what their figure shows."""
    return Person(person.role, level=person.level, carries=person.carries)


def figure_width(height: int) -> int:
    return height * 2 // 3


def paint_figure(canvas: Canvas, view: View, area: Area, person: Person, skin: int = 0) -> None:
    """Stand a person in the area, with whatever they carry."""
    taken = paint_person(canvas, area, person.role, person.level, skin)
    if person.carries:
        look = look_of(view, person.carries)
        canvas.put(look.piece, Area(taken.x - 16, taken.bottom - 54, 30, 48), look.ink)


def paint_count(canvas: Canvas, number: int, x: int, y: int) -> None:
    """Say how many people one figure stands for."""
    canvas.disc(x, y, 36 + 2 * LINE, palette.WHITE)
    canvas.disc(x, y, 36, palette.NAVY)
    canvas.text(str(number), x, y, ink=palette.WHITE, align="centre")


def paint_crowd(canvas: Canvas, view: View, area: Area, people: Iterable[Person], others: Sequence[Sign] = ()) -> None:
    """Stand people in a line that ends at the area's right. In a crush, one figure stands for all who are alike."""
    everyone = sorted(map(likeness, people), key=lambda person: (_ORDER.index(person.role), -person.level))
    groups = [(person, 1) for person in everyone]
    if (len(groups) + len(others)) * _CLOSEST > area.width:
        groups = list(Counter(everyone).items())
    places = _places_in_line(area, len(groups) + len(others))
    for other, place in zip(others, places, strict=False):
        canvas.put(other.piece, place.part(-8, 0, place.width + 16, place.height), other.ink)
    standing = list(zip(groups, places[len(others) :], strict=True))
    for index, ((person, _), place) in enumerate(standing):
        paint_figure(canvas, view, place, person, skin=index)
    for (_, number), place in standing:
        if number > 1:
            paint_count(canvas, number, place.right - 10, place.y + place.height // 3)


def _places_in_line(area: Area, count: int) -> list[Area]:
    width = figure_width(area.height)
    pitch = min(width - 4, (area.width - width) // max(count - 1, 1))
    first = area.right - width - pitch * (count - 1)
    return [Area(first + pitch * index, area.y, width, area.height) for index in range(count)]
