"""How Electric Generator shows in the pictures: the generator, and a bolt on each treatment room that it powers."""

from types import MappingProxyType

from games.clinic.pieces import TREATMENT
from games.clinic.rules.rooms import spaces_with
from games.clinic.seventh_extension.generator.state import POWER, Rescues
from games.clinic.state import Clinic, View
from render import palette
from render.art.people import figure, hair
from render.art.piece import Emblem, Piece
from render.canvas import Canvas, square
from render.clinic.drawing import Drawing, Look, Sign
from render.clinic.layout import Layout

_GENERATOR = Piece(
    84,
    76,
    """<ellipse class="shadow" cx="45" cy="72" rx="39" ry="4"/><path fill="$mist" d="M62 4H72V22H62Z"/>
    <path d="M10 64H24V72H10ZM60 64H74V72H60Z"/><rect fill="$slate" x="2" y="18" width="80" height="48" rx="8"/>
    <path class="line" stroke="$mist" d="M58 32H74M58 42H74M58 52H74"/>
    <path fill="$yellow" d="M38 2L10 41H27L20 70L52 29H34Z"/>""",
)
_BOLT = Piece(
    44,
    44,
    '<circle fill="$yellow" cx="22" cy="22" r="20"/><path class="flat" d="M28 4L9 26H19L15 40L35 18H25Z"/>',
)
CLUMSY_PATIENT = figure(
    "$sky",
    head=hair("$wood") + '<path fill="$yellow" d="M8 18L3 4L16 10L20 0L29 9L39 0L43 10L57 4L52 18Q30 10 8 18Z"/>',
    face='<path class="line" d="M20 27l6 6m0 -6l-6 6M34 27l6 6m0 -6l-6 6"/>',
    held='<path fill="$yellow" d="M35 47L19 66H29L25 80L42 60H32Z"/>',
)


class GeneratorDrawing(Drawing):
    layer = 40
    emblems = MappingProxyType({"clumsy": Emblem(CLUMSY_PATIENT, palette.SKY)})
    looks = MappingProxyType({POWER: Look("Power", _GENERATOR, palette.GOLD)})

    def paint_over(self, canvas: Canvas, view: View, clinic: Clinic, layout: Layout) -> None:
        for room in spaces_with(clinic, TREATMENT):
            is_powered = any(clinic.modules.get(space) == POWER for space in view.plot.adjacent[room])
            if is_powered and room in layout.cells:
                cell = layout.cell(room)
                canvas.put(_BOLT, square(cell.x - 8, cell.y + 22, 56))

    def standing(self, clinic: Clinic, space: str) -> list[Sign]:
        if space == clinic.state_of(Rescues).room:
            return [Sign(CLUMSY_PATIENT, palette.SKY)]
        return []


DRAWING = GeneratorDrawing()
