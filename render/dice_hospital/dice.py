"""A patient's die: with its pips where there is room to name it too, and otherwise with its name, such as R4."""

from functools import cache

from games.dice_hospital.patients import Colour
from render import palette
from render.art.piece import Piece
from render.canvas import SMALLEST_TEXT, Area, Canvas, square
from render.palette import Ink

INKS = {Colour.RED: palette.RED, Colour.YELLOW: palette.YELLOW, Colour.GREEN: palette.GREEN}
SMALL_DIE = 58
"""Twelve dice of this size fit in a row, and their pips can still be counted on a phone."""

# Each pip is a step across and a step down from the middle of the face.
_MIDDLE = [(0, 0)]
_TWO = [(-1, 1), (1, -1)]
_FOUR = [*_TWO, (-1, -1), (1, 1)]
_PIPS = {1: _MIDDLE, 2: _TWO, 3: _TWO + _MIDDLE, 4: _FOUR, 5: _FOUR + _MIDDLE, 6: [*_FOUR, (-1, 0), (1, 0)]}

DIE = Piece(
    60,
    60,
    """<rect class="shadow" x="4" y="5" width="58" height="57" rx="13"/>
    <rect class="flat" fill="$tint_shade" x="1" y="1" width="58" height="58" rx="12"/>
    <rect class="flat" fill="$tint" x="1" y="1" width="55" height="53" rx="11"/>
    <rect class="line" x="1" y="1" width="58" height="58" rx="12"/>""",
)


@cache
def _with_pips(value: int, pip: str) -> Piece:
    spots = [f'<circle cx="{29 + across * 14}" cy="{28 + down * 14}" r="5.8"/>' for across, down in _PIPS[value]]
    return DIE._replace(shapes=f'{DIE.shapes}<g class="flat" fill="{pip}">{"".join(spots)}</g>')


def paint_die(canvas: Canvas, colour: Colour, value: int | None, x: int, y: int, size: int) -> None:
    """A die that has no value yet shows a question mark."""
    ink = INKS[colour]
    if value is None:
        paint_lettered_die(canvas, "?", ink, x, y, size)
        return
    pip = "$white" if palette.on(ink) == palette.WHITE else "$navy"
    canvas.put(_with_pips(value, pip), square(x, y, size), ink)


def paint_lettered_die(canvas: Canvas, text: str, ink: Ink, x: int, y: int, size: int) -> None:
    canvas.put(DIE, square(x, y, size), ink)
    canvas.text(text, x - 1, y - 1, max(SMALLEST_TEXT, size * 3 // 5), palette.on(ink), align="centre")


def paint_named_die(canvas: Canvas, colour: Colour, value: int | None, x: int, y: int, size: int) -> None:
    paint_lettered_die(canvas, f"{colour.letter}{value or '?'}", INKS[colour], x, y, size)


def paint_colours(canvas: Canvas, colours: list[Colour], x: int, y: int, size: int = 44) -> int:
    """Draw a row of dice of any value, each with its colour's letter, and return the x at which it ends."""
    for colour in colours:
        die = Area(x, y - size // 2, size, size)
        paint_lettered_die(canvas, colour.letter, INKS[colour], die.centre, y, size)
        x = die.right + 2
    return x
