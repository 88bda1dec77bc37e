"""The action that each player has revealed, as a card."""

from collections.abc import Sequence

from games.clinic.pieces import Role
from games.clinic.state import Task, View
from render import palette
from render.art.piece import Piece
from render.canvas import Area, Canvas
from render.clinic.figures import FIGURES
from render.clinic.shared.bands import Band

_BRICKS = Piece(
    70,
    80,
    """<path fill="$rust_light" d="M2 60H35V78H2ZM35 60H68V78H35ZM18 42H51V60H18Z"/>
    <g transform="rotate(35 35 22)"><path fill="$wood" d="M31 12H39V44H31Z"/>
    <rect fill="$slate" x="17" y="0" width="36" height="15" rx="3"/></g>""",
)
_FACES = {Task.BUILD: _BRICKS, Task.HIRE: FIGURES[Role.DOCTOR], Task.ADMIT: FIGURES[Role.PATIENT]}


def chosen(view: View, names: Sequence[str]) -> Band:
    def paint(canvas: Canvas, area: Area) -> None:
        canvas.fill(area, palette.NAVY)
        for seat, card in zip(view.order, area.grown(-8).grid(view.seats, 1, 8), strict=True):
            action = view.clinics[seat].actions[-1]
            canvas.fill(card, palette.CREAM, 14)
            canvas.box(card.part(0, 0, card.width, 54), palette.SEATS[seat], 12)
            canvas.text(names[seat], card.centre, card.y + 27, 34, palette.WHITE, align="centre", room=card.width - 14)
            canvas.put(_FACES[action], Area(card.centre - 108, card.y + 60, 76, 96), palette.SKY, seat)
            canvas.text(action.title(), card.centre - 26, card.y + 110, 44)

    return Band(180, paint)
