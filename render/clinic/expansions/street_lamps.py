"""How Street Lamps shows in the pictures."""

from types import MappingProxyType

from games.clinic.seventh_extension.street_lamps.state import LAMP, Lamps, lit_streets
from games.clinic.state import Clinic, View
from render import palette
from render.canvas import Area, Canvas
from render.clinic.drawing import Drawing, Look
from render.clinic.grid import CELL, STREET, side_of

_LAMP = Look("Lamp", "lightbulb_on", palette.NAVY)
_LAMPLIGHT = palette.mix(palette.YELLOW, palette.WHITE, 0.45)
_LIGHT_LENGTH = CELL + 16
_LIGHT_WIDTH = STREET - 8


class LampsDrawing(Drawing):
    layer = 10
    looks = MappingProxyType({LAMP: _LAMP})

    def paint_ground(self, canvas: Canvas, view: View, clinic: Clinic) -> None:
        """Paint lit streets light, so that they differ from dark ones without colour."""
        for street in lit_streets(view, clinic):
            x, y = side_of(view.plot, street)
            runs_across = street[2] in "ns"
            width, height = (_LIGHT_LENGTH, _LIGHT_WIDTH) if runs_across else (_LIGHT_WIDTH, _LIGHT_LENGTH)
            canvas.fill(Area(x - width // 2, y - height // 2, width, height), _LAMPLIGHT, 12)
        for corner in clinic.state_of(Lamps).corners:
            canvas.badge(_LAMP.icon, *side_of(view.plot, corner), palette.YELLOW, 48)


DRAWING = LampsDrawing()
