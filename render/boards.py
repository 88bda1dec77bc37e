"""The banner at the top of a picture."""

from render import palette
from render.art.tokens import SIGN
from render.canvas import SIZE, Area, Canvas

_GAP = 4


def paint_banner(canvas: Canvas, title: str, reached: int, rounds: int) -> None:
    """Draw the title over a bar with a segment for each round, of which the first `reached` are lit."""
    canvas.fill(Area(0, 0, SIZE, 104), palette.NAVY)
    canvas.put(SIGN, Area(18, 14, 66, 66))
    canvas.text(title, 100, 47, 52, palette.WHITE, room=840)
    for number in range(rounds):
        left, right = ((SIZE + _GAP) * edge // rounds for edge in (number, number + 1))
        canvas.fill(Area(left, 94, right - left - _GAP, 10), palette.GOLD if number < reached else palette.SLATE)
