"""A picture being drawn. Shapes are smoothed once, as masks, and then stamped."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from render import palette
from render.lettering import fitted, icon_mask, text_mask, width_of
from render.palette import Ink

SIZE = 960
"""Pictures are square, because galleries crop other shapes."""
SMALLEST_TEXT = 30
"""Just over 8 px where a phone shows the picture 265 px wide."""
_SMOOTHING = 4


class Area(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> int:
        return self.x + self.width // 2

    @property
    def middle(self) -> int:
        return self.y + self.height // 2

    def grown(self, by: int) -> "Area":
        return Area(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def part(self, x: int, y: int, width: int, height: int) -> "Area":
        return Area(self.x + x, self.y + y, width, height)

    def grid(self, columns: int, rows: int, gap: int) -> list["Area"]:
        width, height = (self.width + gap) // columns - gap, (self.height + gap) // rows - gap
        return [
            self.part(column * (width + gap), row * (height + gap), width, height)
            for row in range(rows)
            for column in range(columns)
        ]


def square(x: int, y: int, size: int) -> Area:
    """Centred on the point."""
    return Area(x - size // 2, y - size // 2, size, size)


@lru_cache(maxsize=128)
def _corners(radius: int) -> tuple[Image.Image, ...]:
    large = Image.new("L", (2 * radius * _SMOOTHING,) * 2)
    ImageDraw.Draw(large).ellipse((0, 0, large.width - 1, large.height - 1), 255)
    disc = large.reduce(_SMOOTHING)
    return tuple(disc.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius))


class Canvas:
    def __init__(self, ground: Ink = palette.FLOOR) -> None:
        self.image = Image.new("RGB", (SIZE, SIZE), ground)

    def fill(self, area: Area, ink: Ink, radius: int = 0) -> None:
        paste, (x, y, width, height) = self.image.paste, area
        r = min(radius, width // 2, height // 2)
        paste(ink, (x, y + r, x + width, y + height - r))
        if r:
            paste(ink, (x + r, y, x + width - r, y + r))
            paste(ink, (x + r, y + height - r, x + width - r, y + height))
            places = ((x, y), (x + width - r, y), (x, y + height - r), (x + width - r, y + height - r))
            for place, corner in zip(places, _corners(r), strict=True):
                paste(ink, place, corner)

    def disc(self, x: int, y: int, size: int, ink: Ink) -> None:
        self.fill(square(x, y, size), ink, size)

    def line(self, points: Sequence[tuple[int, int]], ink: Ink, width: int) -> None:
        left, top, right, bottom = (pick(point[axis] for point in points) for pick in (min, max) for axis in (0, 1))
        mask = Image.new("L", (2 * (right - left + 2 * width), 2 * (bottom - top + 2 * width)))
        path = [(2 * (x - left + width), 2 * (y - top + width)) for x, y in points]
        ImageDraw.Draw(mask).line(path, 255, 2 * width, joint="curve")
        self.image.paste(ink, (left - width, top - width), mask.reduce(2))

    def card(self, area: Area, ink: Ink = palette.WHITE, radius: int = 14, *, marked: bool = False) -> None:
        """A raised piece. A marked one has just changed."""
        if marked:
            self.fill(area.grown(5), palette.GOLD, radius + 5)
        else:
            self.fill(area._replace(y=area.y + 4), palette.MIST, radius)
        self.fill(area, ink, radius)

    def slot(self, area: Area, radius: int = 14) -> None:
        """An empty place for a piece."""
        self.fill(area, palette.mix(palette.FLOOR, palette.MIST, 0.3), radius)

    def icon(self, name: str, x: int, y: int, size: int, ink: Ink) -> None:
        self.image.paste(ink, square(x, y, size)[:2], icon_mask(name, size))

    def text(
        self,
        text: str,
        x: int,
        y: int,
        size: int = SMALLEST_TEXT,
        ink: Ink = palette.NAVY,
        *,
        bold: bool = True,
        align: Literal["left", "centre", "right"] = "left",
        room: int = SIZE,
    ) -> int:
        """One line, centred on `y` and cut to `room`. Gives its width."""
        if size < SMALLEST_TEXT:
            raise ValueError(f"{text!r} at {size} px could not be read on a phone")
        text = fitted(text, size, bold, room)
        mask, width = text_mask(text, size, bold), width_of(text, size, bold)
        left = x - {"left": 0, "centre": width // 2, "right": width}[align]
        self.image.paste(ink, (left, y - mask.height // 2), mask)
        return width

    def paragraph(self, text: str, area: Area, size: int = SMALLEST_TEXT, ink: Ink = palette.NAVY) -> None:
        """As many whole lines as the area holds."""
        lines, pitch = [""], size * 6 // 5
        for word in text.split():
            longer = f"{lines[-1]} {word}".strip()
            if width_of(longer, size, False) <= area.width or len(lines) >= area.height // pitch:
                lines[-1] = longer
            else:
                lines.append(word)
        for number, line in enumerate(lines):
            self.text(line, area.x, area.y + number * pitch + pitch // 2, size, ink, bold=False, room=area.width)

    def chip(self, text: str, x: int, y: int, ink: Ink, height: int = 36) -> int:
        """A word on a small tile whose left edge is at `x`. Gives its width."""
        width = max(height, width_of(text, SMALLEST_TEXT, True) + 14)
        self.fill(Area(x, y - height // 2, width, height), ink, 8)
        self.text(text, x + width // 2, y, ink=palette.on(ink), align="centre")
        return width

    def badge(self, icon: str, x: int, y: int, ink: Ink, size: int = 46) -> None:
        self.disc(x, y, size + 6, palette.WHITE)
        self.disc(x, y, size, ink)
        self.icon(icon, x, y, size * 3 // 4, palette.on(ink))

    def seat(self, seat: int, x: int, y: int, size: int = 56) -> None:
        """A player's marker: the seat's number on the seat's colour."""
        self.disc(x, y, size + 8, palette.WHITE)
        self.disc(x, y, size, palette.SEATS[seat])
        self.text(str(seat + 1), x, y, max(SMALLEST_TEXT, size * 5 // 8), palette.WHITE, align="centre")
