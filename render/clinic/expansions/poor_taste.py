"""How Poor Taste shows in the pictures: the dog, and what it leaves at the statue's foot."""

from types import MappingProxyType

from games.clinic.pieces import OUTSIDE
from games.clinic.seventh_extension.poor_taste.state import Dog
from games.clinic.seventh_extension.statues.state import statue_of
from games.clinic.state import Clinic, View
from render import palette
from render.art.piece import Emblem, Piece
from render.canvas import Area, Canvas
from render.clinic.drawing import Drawing, Sign, Waiting
from render.clinic.layout import Layout

_DOG = Piece(
    72,
    66,
    """<ellipse class="shadow" cx="36" cy="62" rx="31" ry="4"/><path fill="$wood" d="M12 38Q0 30 4 16Q12 22 18 32Z"/>
    <path fill="$wood" d="M10 40Q10 30 22 30H52V62H42V50H21V62H10Z"/>
    <path class="flat" fill="$cream" d="M20 32H34Q34 43 27 43T20 32Z"/><path fill="$red" d="M36 28L55 31L53 38L35 34Z"/>
    <path fill="$wood" d="M34 17Q34 3 47 3Q57 3 59 13H67Q72 30 54 31Q34 32 34 17Z"/>
    <path fill="$rust_shade" d="M42 4Q28 4 29 24Q42 28 42 4Z"/>
    <circle class="flat" cx="51" cy="14" r="2.6"/><circle class="flat" cx="67" cy="15" r="4"/>""",
)
POOP = Piece(
    50,
    48,
    """<rect fill="$rust_shade" x="2" y="31" width="46" height="15" rx="7.5"/>
    <rect fill="$rust_shade" x="8" y="19" width="34" height="14" rx="7"/>
    <path fill="$rust_shade" d="M17 21Q12 12 21 10Q26 8 25 2Q39 10 33 21Z"/>""",
)


class DogDrawing(Drawing):
    layer = 60
    emblems = MappingProxyType({"poops": Emblem(POOP)})

    def standing(self, clinic: Clinic, space: str) -> list[Sign]:
        if clinic.state_of(Dog).at == space:
            return [Sign(_DOG, palette.WOOD)]
        return []

    def waiting(self, clinic: Clinic) -> list[Waiting]:
        if clinic.state_of(Dog).at == OUTSIDE:
            return [Waiting(_DOG, "Dog", palette.WOOD)]
        return []

    def paint_over(self, canvas: Canvas, view: View, clinic: Clinic, layout: Layout) -> None:
        poops = clinic.state_of(Dog).poops
        if poops and statue_of(clinic) in layout.cells:
            cell = layout.cell(statue_of(clinic))
            poop = canvas.put(POOP, Area(cell.right - 68, cell.bottom - 56, 50, 48))
            canvas.text(f"×{poops}", poop.centre, poop.y - 18, 36, align="centre")


DRAWING = DogDrawing()
