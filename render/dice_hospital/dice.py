"""A patient's die."""

from games.dice_hospital.patients import Colour
from render import palette
from render.canvas import Canvas, square

INKS = {Colour.RED: palette.RED, Colour.YELLOW: palette.YELLOW, Colour.GREEN: palette.GREEN}
_CORNERS = ((-1, 1), (1, -1), (-1, -1), (1, 1), (-1, 0), (1, 0))


def die(canvas: Canvas, colour: Colour, value: int, x: int, y: int, size: int) -> None:
    """A value of 0 is a die that has not been set yet."""
    ink, face = INKS[colour], square(x, y, size)
    canvas.fill(face._replace(y=face.y + size // 16), palette.mix(ink, palette.NAVY, 0.4), size // 5)
    canvas.fill(face, ink, size // 5)
    if not value:
        canvas.text("?", x, y, size * 2 // 3, palette.on(ink), align="centre")
    spread, pip = round(size * 0.26), round(size * 0.1) * 2
    for across, down in _CORNERS[: value - value % 2] + ((0, 0),) * (value % 2):
        canvas.disc(x + across * spread, y + down * spread, pip, palette.on(ink))


def letter(canvas: Canvas, colour: Colour, x: int, y: int) -> int:
    return canvas.chip(colour.letter, x, y, INKS[colour])
