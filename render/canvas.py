"""The canvas that a picture is drawn on. Shapes are smoothed once, as masks, and then stamped."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from render import palette
from render.art.piece import LINE, Piece, sprite
from render.lettering import fitted, icon_mask, text_mask, width_of
from render.palette import Ink

SIZE = 960
"""Every picture is this wide. It is also this high, unless it says otherwise."""
HEIGHTS = range(480, 1201)
"""Discord shows a taller picture narrower than a phone could."""
SMALLEST_TEXT = 30
"""This is just over 8 px where a phone shows the picture 265 px wide."""

# A shape is smoothed by drawing it this many times too large, and reducing it.
_CORNER_SMOOTHING = 4
_LINE_SMOOTHING = 2
_SHADOW_FALL = 5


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
        """Return the x that is halfway across."""
        return self.x + self.width // 2

    @property
    def middle(self) -> int:
        """Return the y that is halfway down."""
        return self.y + self.height // 2

    def grown(self, by: int) -> "Area":
        return Area(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def lowered(self, by: int) -> "Area":
        return Area(self.x, self.y + by, self.width, self.height)

    def part(self, x: int, y: int, width: int, height: int) -> "Area":
        """Return an area whose position is measured from this one's top left corner."""
        return Area(self.x + x, self.y + y, width, height)

    def grid(self, columns: int, rows: int, gap: int) -> list["Area"]:
        """Divide the area into equal cells, and return them in reading order."""
        width = (self.width + gap) // columns - gap
        height = (self.height + gap) // rows - gap
        cells = []
        for row in range(rows):
            for column in range(columns):
                cells.append(self.part(column * (width + gap), row * (height + gap), width, height))
        return cells


def square(x: int, y: int, size: int) -> Area:
    """Return a square that is centred on the point."""
    return Area(x - size // 2, y - size // 2, size, size)


@lru_cache(maxsize=128)
def _corners(radius: int) -> tuple[Image.Image, ...]:
    """Return masks of a disc's four quarters, in reading order."""
    diameter = 2 * radius * _CORNER_SMOOTHING
    large = Image.new("L", (diameter, diameter))
    ImageDraw.Draw(large).ellipse((0, 0, diameter - 1, diameter - 1), 255)
    disc = large.reduce(_CORNER_SMOOTHING)
    quarters = Area(0, 0, disc.width, disc.height).grid(2, 2, gap=0)
    return tuple(disc.crop((quarter.x, quarter.y, quarter.right, quarter.bottom)) for quarter in quarters)


@lru_cache(maxsize=64)
def _shadow_mask(width: int, height: int, radius: int) -> Image.Image:
    mask = Image.new("L", (width, height))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, width - 1, height - 1), radius, round(255 * palette.SHADOW))
    return mask


@lru_cache(maxsize=256)
def _shadow_edges(width: int, height: int, radius: int) -> list[tuple[int, int, Image.Image]]:
    """Return the strips of a card's shadow that the card does not cover, each with its place in the shadow."""
    mask = _shadow_mask(width, height, radius)
    x, y = max(0, width - radius - _SHADOW_FALL), max(0, height - radius - _SHADOW_FALL)
    return [(x, 0, mask.crop((x, 0, width, y))), (0, y, mask.crop((0, y, width, height)))]


def _wrapped(text: str, size: int, width: int, most_lines: int) -> list[str]:
    """Break the text into lines of that width. The last line takes all that is left over."""
    lines = [""]
    for word in text.split():
        longer = f"{lines[-1]} {word}".strip()
        if width_of(longer, size, False) <= width or len(lines) >= most_lines:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


class Canvas:
    def __init__(self, ground: Ink = palette.CREAM, height: int = SIZE) -> None:
        if height not in HEIGHTS:
            raise ValueError(f"a picture {height} px high would not fill a phone's width")
        self.image = Image.new("RGB", (SIZE, height), ground)
        self.area = Area(0, 0, SIZE, height)

    def put(self, piece: Piece, area: Area, tint: Ink = palette.TEAL, skin: int = 0, *, flipped: bool = False) -> Area:
        """Stand the piece in the middle of the area's bottom edge, as large as fits, and return the part that it takes.

        Any number picks a `skin`, so a person's own number keeps their face the same in every picture.
        """
        scale = min(area.width / piece.width, area.height / piece.height)
        width, height = round(piece.width * scale), round(piece.height * scale)
        taken = Area(area.centre - width // 2, area.bottom - height, width, height)
        image = sprite(piece, width, height, tint, palette.SKINS[skin % len(palette.SKINS)], flipped)
        self.image.paste(image, (taken.x - LINE, taken.y - LINE), image)
        return taken

    def fill(self, area: Area, ink: Ink, radius: int = 0) -> None:
        """Fill a rectangle, with its corners rounded to `radius`."""
        radius = min(radius, area.width // 2, area.height // 2)
        left, top, right, bottom = area.x, area.y, area.right, area.bottom
        self.image.paste(ink, (left, top + radius, right, bottom - radius))
        if not radius:
            return
        self.image.paste(ink, (left + radius, top, right - radius, top + radius))
        self.image.paste(ink, (left + radius, bottom - radius, right - radius, bottom))
        top_left, top_right, bottom_left, bottom_right = _corners(radius)
        self.image.paste(ink, (left, top), top_left)
        self.image.paste(ink, (right - radius, top), top_right)
        self.image.paste(ink, (left, bottom - radius), bottom_left)
        self.image.paste(ink, (right - radius, bottom - radius), bottom_right)

    def disc(self, x: int, y: int, size: int, ink: Ink) -> None:
        self.fill(square(x, y, size), ink, size)

    def line(self, points: Sequence[tuple[int, int]], ink: Ink, width: int) -> None:
        xs = [x for x, _ in points]
        ys = [y for _, y in points]
        bounds = Area(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).grown(width)
        mask = Image.new("L", (_LINE_SMOOTHING * bounds.width, _LINE_SMOOTHING * bounds.height))
        path = [(_LINE_SMOOTHING * (x - bounds.x), _LINE_SMOOTHING * (y - bounds.y)) for x, y in points]
        ImageDraw.Draw(mask).line(path, 255, _LINE_SMOOTHING * width, joint="curve")
        self.image.paste(ink, (bounds.x, bounds.y), mask.reduce(_LINE_SMOOTHING))

    def box(self, area: Area, ink: Ink, radius: int = 0) -> None:
        """Fill a rectangle, with the outline that every piece has."""
        self.fill(area, palette.NAVY, radius)
        self.fill(area.grown(-LINE), ink, max(radius - LINE, 0))

    def shadow(self, area: Area, radius: int = 0) -> None:
        """Darken whatever is already drawn in the area."""
        self.image.paste(palette.NAVY, (area.x, area.y), _shadow_mask(area.width, area.height, radius))

    def card(self, area: Area, ink: Ink = palette.WHITE, radius: int = 14, *, highlighted: bool = False) -> None:
        """Draw a raised piece. A highlighted one has a gold rim in place of its shadow."""
        if highlighted:
            self.box(area.grown(8), palette.GOLD, radius + 8)
        else:
            shadow = area.part(_SHADOW_FALL - 1, _SHADOW_FALL, area.width, area.height)
            for x, y, mask in _shadow_edges(area.width, area.height, radius):
                self.image.paste(palette.NAVY, (shadow.x + x, shadow.y + y), mask)
        self.box(area, ink, radius)

    def slot(self, area: Area, radius: int = 14) -> None:
        """Draw an empty place for a piece."""
        self.fill(area, palette.light(palette.SAND), radius)

    def icon(self, name: str, x: int, y: int, size: int, ink: Ink) -> None:
        """Draw a Material Design icon, centred on the point."""
        area = square(x, y, size)
        self.image.paste(ink, (area.x, area.y), icon_mask(name, size))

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
        """Write one line, centred on `y` and cut to fit `room`, and return its width."""
        if size < SMALLEST_TEXT:
            raise ValueError(f"{text!r} at {size} px could not be read on a phone")
        text = fitted(text, size, bold, room)
        mask = text_mask(text, size, bold)
        width = width_of(text, size, bold)
        if align == "centre":
            x -= width // 2
        elif align == "right":
            x -= width
        self.image.paste(ink, (x, y - mask.height // 2), mask)
        return width

    def paragraph(self, text: str, area: Area, size: int = SMALLEST_TEXT, ink: Ink = palette.NAVY) -> None:
        """Write as many whole lines as the area holds."""
        line_height = size * 6 // 5
        y = area.y + line_height // 2
        for line in _wrapped(text, size, area.width, most_lines=area.height // line_height):
            self.text(line, area.x, y, size, ink, bold=False, room=area.width)
            y += line_height

    def chip(self, text: str, x: int, y: int, ink: Ink, height: int = 36) -> int:
        """Write a word on a small tile whose left edge is at `x`, and return the tile's width."""
        width = max(height, width_of(text, SMALLEST_TEXT, True) + 14)
        self.box(Area(x, y - height // 2, width, height).grown(2), ink, 10)
        self.text(text, x + width // 2, y, ink=palette.on(ink), align="centre")
        return width

    def badge(self, icon: str, x: int, y: int, ink: Ink, size: int = 46) -> None:
        """Draw an icon on a disc."""
        self.disc(x, y, size + 2 * LINE, palette.NAVY)
        self.disc(x, y, size, ink)
        self.icon(icon, x, y, size * 3 // 4, palette.on(ink))

    def seat(self, seat: int, x: int, y: int, size: int = 56) -> None:
        """Draw a player's token, which is the seat's number on the seat's colour."""
        self.disc(x, y, size + 6 + 2 * LINE, palette.NAVY)
        self.disc(x, y, size + 6, palette.WHITE)
        self.disc(x, y, size, palette.SEATS[seat])
        self.text(str(seat + 1), x, y, max(SMALLEST_TEXT, size * 5 // 8), palette.WHITE, align="centre")
