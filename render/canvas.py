"""The canvas that a picture is drawn on. It keeps a list of strokes, which become pixels only when asked for."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache, partial
from typing import Literal

from msgspec import Struct
from msgspec.structs import astuple
from PIL import Image

from render import palette, shapes, strokes
from render.art.piece import LINE, Piece, sprite
from render.blending import Shape, lay, shape_of
from render.lettering import fitted, icon_mask, letters_mask, text_bounds, width_of
from render.palette import Ink
from render.shapes import SHADOW_ACROSS, SHADOW_DOWN
from render.strokes import Part, Stroke

SIZE = 960
"""Every picture is this wide. It is also this high, unless it says otherwise."""
HEIGHTS = range(480, 1201)
"""Discord shows a taller picture narrower than a phone could."""
SMALLEST_TEXT = 30
"""This is just over 8 px where a phone shows the picture 265 px wide."""


class Area(Struct, frozen=True, gc=False):
    """A picture makes hundreds of these, and a struct is four times as quick to make as a named tuple."""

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
        self.area = Area(0, 0, SIZE, height)
        self.strokes: list[Stroke] = []
        self.fill_below(0, ground)

    @property
    def image(self) -> Image.Image:
        """Return a new image of all that is drawn so far. Changing it does not change the canvas."""
        return strokes.rendered(self.strokes, SIZE, self.area.height).convert("RGB")

    def _add(self, draw: Callable[..., None], area: Area, *details: Hashable) -> None:
        if area.width > 0 and area.height > 0:
            self.strokes.append((draw, astuple(area) + details))

    def _lay(self, x: int, y: int, width: int, height: int, shape: Shape) -> None:
        """Half of all strokes are these, so they are added without making an area."""
        if width > 0 and height > 0:
            self.strokes.append((lay, (x, y, width, height, shape)))

    def patch(self, area: Area, paint: Callable[..., object], *details: Hashable) -> None:
        """Draw what `paint(canvas, area, *details)` draws, which must cover the area and depend on nothing else.

        Its pixels are kept, and serve wherever an area of that size has the same details.
        """
        self._add(strokes.patch, area, _part(paint, area.width, area.height, details))

    def put(self, piece: Piece, area: Area, tint: Ink = palette.TEAL, skin: int = 0, *, flipped: bool = False) -> Area:
        """Stand the piece in the middle of the area's bottom edge, as large as fits, and return the part that it takes.

        Any number picks a `skin`, so a person's own number keeps their face the same in every picture.
        """
        skin %= len(palette.SKINS)
        left, top, width, height, shape = _stood(piece, area.width, area.height, tint, skin, flipped)
        x, y = area.x + left, area.y + top
        self._lay(x - LINE, y - LINE, width + 2 * LINE, height + 2 * LINE, shape)
        return Area(x, y, width, height)

    def fill(self, area: Area, ink: Ink, radius: int = 0) -> None:
        """Fill a rectangle, with its corners rounded to `radius`."""
        if radius and min(area.width, area.height) > 1:
            self._add(strokes.fill_rounded, area, ink, min(radius, area.width // 2, area.height // 2))
        else:
            self._add(strokes.fill, area, ink)

    def fill_repeatedly(self, first: Area, ink: Ink, times: int, across: int = 0, down: int = 0) -> None:
        """Fill rectangles that are evenly spaced, such as the joints between tiles."""
        self._add(strokes.fill_repeatedly, first, ink, across, down, times)

    def fill_below(self, top: int, ink: Ink) -> None:
        if top == 0:
            # Nothing that is drawn so far would show.
            self.strokes.clear()
        self.fill(Area(0, top, SIZE, self.area.height - top), ink)

    def disc(self, x: int, y: int, size: int, ink: Ink) -> None:
        self.fill(square(x, y, size), ink, size)

    def line(self, points: Sequence[tuple[int, int]], ink: Ink, width: int) -> None:
        xs = [x for x, _ in points]
        ys = [y for _, y in points]
        bounds = Area(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).grown(width)
        path = tuple((x - bounds.x, y - bounds.y) for x, y in points)
        shape = shape_of(shapes.stencilled, ink, shapes.line_mask, path, width, bounds.width, bounds.height)
        self._add(lay, bounds, shape)

    def box(self, area: Area, ink: Ink, radius: int = 0) -> None:
        """Fill a rectangle, with the outline that every piece has."""
        thickness = min(area.width, area.height)
        if thickness <= 2 * LINE:
            self.fill(area, palette.NAVY, radius)
        else:
            self._add(strokes.box, area, ink, min(radius, thickness // 2))

    def shadow(self, area: Area, radius: int = 0) -> None:
        """Darken whatever is already drawn in the area."""
        if radius:
            self._add(lay, area, shape_of(shapes.shadow, area.width, area.height, radius))
        else:
            self._add(strokes.shade, area)

    def card(self, area: Area, ink: Ink = palette.WHITE, radius: int = 14, *, highlighted: bool = False) -> None:
        """Draw a raised piece. A highlighted one has a gold rim in place of its shadow."""
        if highlighted:
            self.box(area.grown(8), palette.GOLD, radius + 8)
            self.box(area, ink, radius)
        elif min(area.width, area.height) > 2 * (radius + SHADOW_DOWN):
            self._add(strokes.card, area, ink, radius)
        else:
            self.shadow(area.part(SHADOW_ACROSS, SHADOW_DOWN, area.width, area.height), radius)
            self.box(area, ink, radius)

    def slot(self, area: Area, radius: int = 14) -> None:
        """Draw an empty place for a piece."""
        self.fill(area, palette.light(palette.SAND), radius)

    def icon(self, name: str, x: int, y: int, size: int, ink: Ink) -> None:
        """Draw a Material Design icon, centred on the point."""
        self._add(lay, square(x, y, size), shape_of(shapes.stencilled, ink, icon_mask, name, size))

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
        width, bounds, shape = _written(text, size, bold, ink)
        if width > room:
            width, bounds, shape = _written(fitted(text, size, bold, room), size, bold, ink)
        if align == "centre":
            x -= width // 2
        elif align == "right":
            x -= width
        left, top, across, down = bounds
        self._lay(x + left, y + top, across, down, shape)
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
        self.box(square(x, y, size + 2 * LINE), ink, size)
        self.icon(icon, x, y, size * 3 // 4, palette.on(ink))

    def seat(self, seat: int, x: int, y: int, size: int = 56) -> None:
        """Draw a player's token, which is the seat's number on the seat's colour."""
        self.box(square(x, y, size + 6 + 2 * LINE), palette.WHITE, size)
        self.disc(x, y, size, palette.SEATS[seat])
        self.text(str(seat + 1), x, y, max(SMALLEST_TEXT, size * 5 // 8), palette.WHITE, align="centre")


@lru_cache(maxsize=4096)
def _stood(
    piece: Piece, most_width: int, most_height: int, tint: Ink, skin: int, flipped: bool
) -> tuple[int, int, int, int, Shape]:
    """Return the x, y, width and height of a piece that stands in an area of that size, and its shape."""
    scale = min(most_width / piece.width, most_height / piece.height)
    width, height = round(piece.width * scale), round(piece.height * scale)
    shape = sprite(piece, width, height, tint, palette.SKINS[skin], flipped)
    return most_width // 2 - width // 2, most_height - height, width, height, shape


@lru_cache(maxsize=4096)
def _written(text: str, size: int, bold: bool, ink: Ink) -> tuple[int, tuple[int, int, int, int], Shape]:
    """Return the width of a line, the bounds of its letters, and their shape."""
    shape = partial(shapes.stencilled, ink, letters_mask, text, size, bold)
    return width_of(text, size, bold), text_bounds(text, size, bold), shape


@lru_cache(maxsize=1024)
def _part(paint: Callable[..., object], width: int, height: int, details: tuple[Hashable, ...]) -> Part:
    """Return the same function for equal arguments, so that it can stand for them as the key of a cache."""

    def its_strokes() -> list[Stroke]:
        canvas = Canvas(height=HEIGHTS[-1])
        canvas.strokes.clear()  # The ground is not theirs to draw.
        paint(canvas, Area(0, 0, width, height), *details)
        return canvas.strokes

    return its_strokes
