"""How Statues shows in the pictures."""

from games.clinic.seventh_extension.statues.state import statue_of
from games.clinic.state import Clinic, View
from render import palette
from render.canvas import Area, Canvas
from render.clinic.drawing import Drawing
from render.clinic.grid import cell_of


class StatueDrawing(Drawing):
    layer = 20

    def paint_ground(self, canvas: Canvas, view: View, clinic: Clinic) -> None:
        if statue := statue_of(clinic):
            area = cell_of(view.plot, statue)
            canvas.text("Statue", area.x + 8, area.y + 21)
            canvas.icon("human_handsup", area.centre, area.middle, 96, palette.RUST)
            canvas.fill(Area(area.centre - 40, area.middle + 44, 80, 30), palette.SLATE, 6)


DRAWING = StatueDrawing()
