"""How Street Lamps shows in the pictures: lamp posts, and their light on the streets."""

from types import MappingProxyType

from games.clinic.seventh_extension.street_lamps.state import LAMP, Lamps, lit_streets
from games.clinic.state import Clinic, View
from render import palette
from render.art.piece import Emblem, Piece
from render.canvas import Area, Canvas, square
from render.clinic.drawing import Drawing, Look
from render.clinic.layout import STREET, Layout

STREET_LAMP = Piece(
    50,
    90,
    """<circle class="flat" fill="$yellow_light" cx="25" cy="25" r="25"/>
    <path fill="$slate" d="M22 38H28V76L34 87H16L22 76Z"/><path fill="$yellow" d="M11 15H39L34 39H16Z"/>
    <path class="flat" fill="$white" d="M20 20H30L28 34H22Z"/><path d="M8 15L25 3L42 15Z"/>""",
)


class LampsDrawing(Drawing):
    layer = 10
    emblems = MappingProxyType({"lit-cars": Emblem(STREET_LAMP)})
    looks = MappingProxyType({LAMP: Look("Lamp", STREET_LAMP, palette.YELLOW)})

    def paint_streets(self, canvas: Canvas, view: View, clinic: Clinic, layout: Layout) -> None:
        """Paint lit streets light, and say so on those that have room for the word."""
        for street in lit_streets(view, clinic):
            canvas.fill(layout.street(street), palette.YELLOW)
        for corner in clinic.state_of(Lamps).corners:
            x, y = layout.point(corner)
            canvas.fill(square(x, y, STREET), palette.YELLOW)
        for street in lit_streets(view, clinic):
            strip = layout.street(street)
            if strip.width > strip.height and street not in clinic.vehicles:
                canvas.text("Lit", strip.x + 12, strip.middle, bold=False)

    def paint_over(self, canvas: Canvas, view: View, clinic: Clinic, layout: Layout) -> None:
        if 0 not in layout.decks:
            return
        for corner in clinic.state_of(Lamps).corners:
            x, y = layout.point(corner)
            canvas.put(STREET_LAMP, Area(x - 22, max(y - 52, layout.top), 44, 72))


DRAWING = LampsDrawing()
