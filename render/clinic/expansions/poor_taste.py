"""How Poor Taste shows in the pictures."""

from games.clinic.pieces import OUTSIDE
from games.clinic.seventh_extension.poor_taste.state import Dog
from games.clinic.seventh_extension.statues.state import statue_of
from games.clinic.state import Clinic, View
from render import palette
from render.canvas import Canvas
from render.clinic.drawing import Drawing, Sign, Waiting
from render.clinic.grid import cell_of


class DogDrawing(Drawing):
    layer = 60

    def signs(self, clinic: Clinic, space: str) -> list[Sign]:
        if clinic.state_of(Dog).at == space:
            return [Sign("dog_side", palette.RUST)]
        return []

    def waiting(self, clinic: Clinic) -> list[Waiting]:
        if clinic.state_of(Dog).at == OUTSIDE:
            return [Waiting("dog_side", "Dog")]
        return []

    def paint_ground(self, canvas: Canvas, view: View, clinic: Clinic) -> None:
        if poops := clinic.state_of(Dog).poops:
            area = cell_of(view.plot, statue_of(clinic))
            canvas.icon("emoticon_poop", area.x + 26, area.y + 74, 44, palette.RUST)
            canvas.text(str(poops), area.right - 14, area.y + 74, 40, align="right")


DRAWING = DogDrawing()
