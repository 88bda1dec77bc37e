"""How Partying shows in the pictures: the flask in a doctor's hand, and balloons and bunting on that doctor's room."""

from types import MappingProxyType

from games.clinic.seventh_extension.partying.state import FLASK, flask_carriers
from games.clinic.state import Clinic, View
from render import palette
from render.art.piece import Piece
from render.canvas import Area, Canvas
from render.clinic.drawing import Drawing, Look, Sign
from render.clinic.layout import Layout

_FLASK = Piece(
    34,
    70,
    """<path fill="$green" d="M12 8H22V20Q32 26 32 36V63Q32 68 27 68H7Q2 68 2 63V36Q2 26 12 20Z"/>
    <path fill="$gold" d="M11 2H23V16H11Z"/><path fill="$cream" d="M2 40H32V58H2Z"/>
    <circle class="flat" fill="$magenta" cx="17" cy="49" r="5"/>""",
)
_BALLOONS = Piece(
    60,
    60,
    """<path class="line" d="M14 36L30 59L46 36M30 30V59"/><ellipse fill="$magenta" cx="14" cy="25" rx="12" ry="14"/>
    <ellipse fill="$sky" cx="46" cy="25" rx="12" ry="14"/><ellipse fill="$yellow" cx="30" cy="16" rx="12" ry="14"/>""",
)
_BUNTING = Piece(
    190,
    30,
    """<path fill="$magenta" d="M4 2H32L18 27Z"/><path fill="$yellow" d="M35 2H63L49 27Z"/>
    <path fill="$sky" d="M66 2H94L80 27Z"/><path fill="$magenta" d="M97 2H125L111 27Z"/>
    <path fill="$yellow" d="M128 2H156L142 27Z"/><path fill="$sky" d="M159 2H187L173 27Z"/>""",
)


class PartyDrawing(Drawing):
    layer = 70
    looks = MappingProxyType({FLASK: Look("Flask", _FLASK, palette.GREEN)})

    def signs(self, clinic: Clinic, space: str) -> list[Sign]:
        if any(doctor.at == space for doctor in flask_carriers(clinic)):
            return [Sign(_BALLOONS, palette.MAGENTA, "Party")]
        return []

    def paint_over(self, canvas: Canvas, view: View, clinic: Clinic, layout: Layout) -> None:
        """Hang bunting from the room's front edge, where it hides nobody."""
        for space in {doctor.at for doctor in flask_carriers(clinic)} & layout.cells.keys():
            cell = layout.cell(space)
            canvas.put(_BUNTING, Area(cell.centre - 80, cell.bottom - 7, 160, 25))


DRAWING = PartyDrawing()
