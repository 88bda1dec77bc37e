"""Players' short names and tags on the card. A seat's number alone would be read there as a place."""

import re
from collections.abc import Sequence

from render import palette
from render.canvas import SMALLEST_TEXT, Area, Canvas
from render.lettering import fitted, width_of

_HEIGHT = 48


def short_name(name: str, room: int) -> str:
    """Fit a name in the smallest text. Words in brackets at its end go first, and a number at its end stays."""
    if width_of(name, SMALLEST_TEXT, True) <= room:
        return name
    name = re.sub(r" \(.*\)$", "", name)
    stem = re.sub(r" \d$", "", name)
    number = name.removeprefix(stem)
    return fitted(stem, SMALLEST_TEXT, True, room - width_of(number, SMALLEST_TEXT, True)) + number


def tags_of(names: Sequence[str]) -> list[str]:
    """Return each name's initial, with the seat's number if another name has it too."""
    initials = [next((letter for letter in name if letter.isalnum()), "P").upper()[0] for name in names]
    return [initial if initials.count(initial) == 1 else f"{initial}{seat}" for seat, initial in enumerate(initials, 1)]


def paint_tag(canvas: Canvas, tags: Sequence[str], seat: int, x: int, y: int) -> None:
    width = max(_HEIGHT, width_of(tags[seat], SMALLEST_TEXT, True) + 16)
    area = Area(x - width // 2, y - _HEIGHT // 2, width, _HEIGHT)
    canvas.fill(area.grown(2), palette.WHITE, _HEIGHT)
    canvas.fill(area, palette.SEATS[seat], _HEIGHT)
    canvas.text(tags[seat], x, y, ink=palette.WHITE, align="centre")
