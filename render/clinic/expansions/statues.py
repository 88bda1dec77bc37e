"""How Statues shows in the pictures: a gilded founder on a paved square."""

from games.clinic.seventh_extension.statues.state import statue_of
from games.clinic.state import Clinic, View
from render import palette
from render.art.piece import Piece
from render.canvas import Canvas
from render.clinic.drawing import Drawing
from render.clinic.layout import Layout

_STATUE = Piece(
    70,
    110,
    """<ellipse class="shadow" cx="40" cy="105" rx="30" ry="5"/>
    <path fill="$mist" d="M15 78H55V98H15Z"/><path fill="$white" d="M7 97H63V106H7ZM10 72H60V80H10Z"/>
    <path class="flat" fill="$slate" d="M25 85H45V92H25Z"/>
    <path fill="$gold" d="M42 34L57 10Q62 4 66 10L51 45Z"/>
    <path fill="$gold" d="M20 72L23 58Q12 56 15 45Q19 30 35 30T50 46V72Z"/>
    <path class="shadow" d="M41 32Q50 36 50 46V72H41Z"/><path class="line" d="M35 58V72M24 46L30 52"/>
    <circle fill="$gold" cx="34" cy="18" r="14"/><circle class="flat" fill="$gold_pale" cx="29" cy="13" r="4"/>""",
)
_ABOVE_ITS_SPACE = 24
"""The statue is taller than its space, and rises this far into the street behind."""


class StatueDrawing(Drawing):
    layer = 20

    def paint_ground(self, canvas: Canvas, view: View, clinic: Clinic, layout: Layout) -> None:
        if statue := statue_of(clinic):
            cell = layout.cell(statue)
            canvas.box(cell.grown(-3), palette.SAND, 30)
            canvas.text(statue, cell.x + 22, cell.y + 26)
            canvas.put(_STATUE, cell.part(0, -_ABOVE_ITS_SPACE, cell.width, cell.height + _ABOVE_ITS_SPACE - 8))


DRAWING = StatueDrawing()
