"""A patient's die, and the lettered chip that stands for its colour."""

from games.dice_hospital.patients import Colour
from render import palette
from render.canvas import Canvas, square

INKS = {Colour.RED: palette.RED, Colour.YELLOW: palette.YELLOW, Colour.GREEN: palette.GREEN}

# Each pip is a step across and a step down from the middle of the face.
_MIDDLE = [(0, 0)]
_TWO = [(-1, 1), (1, -1)]
_FOUR = [*_TWO, (-1, -1), (1, 1)]
_PIPS = {1: _MIDDLE, 2: _TWO, 3: _TWO + _MIDDLE, 4: _FOUR, 5: _FOUR + _MIDDLE, 6: [*_FOUR, (-1, 0), (1, 0)]}


def paint_die(canvas: Canvas, colour: Colour, value: int | None, x: int, y: int, size: int) -> None:
    """A die that has no value yet shows a question mark."""
    ink = INKS[colour]
    face = square(x, y, size)
    radius = size // 5
    canvas.fill(face.lowered(size // 16), palette.mix(ink, palette.NAVY, 0.4), radius)
    canvas.fill(face, ink, radius)
    if value is None:
        canvas.text("?", x, y, size * 2 // 3, palette.on(ink), align="centre")
        return
    spacing = round(size * 0.26)
    pip_size = round(size * 0.1) * 2
    for across, down in _PIPS[value]:
        canvas.disc(x + across * spacing, y + down * spacing, pip_size, palette.on(ink))


def paint_colour_chip(canvas: Canvas, colour: Colour, x: int, y: int) -> int:
    """Draw the colour's letter on a chip, and return the chip's width."""
    return canvas.chip(colour.letter, x, y, INKS[colour])
