"""A hospital's name and score, as they stand on its roof."""

from functools import cache

from engine.wording import signed
from games.dice_hospital.rules.scoring import running_score
from games.dice_hospital.state import Phase, View
from render import palette
from render.art.piece import Piece
from render.art.scenery import paint_plaque
from render.art.tokens import STAR
from render.canvas import Area, Canvas, square
from render.lettering import figure, width_of


@cache
def _roof(width: int, height: int) -> Piece:
    slope = height // 2
    joints = "".join(
        f"M{x} 4l{(x - width / 2) * slope / width * 2:.1f} {height - 9}" for x in range(60, width - 40, 38)
    )
    return Piece(
        width,
        height,
        f"""<path fill="$tint" d="M{slope} 1H{width - slope}L{width} {height - 1}H0Z"/>
        <path class="line" stroke="$tint_shade" d="{joints}"/>
        <path class="shadow" d="M3 {height - 8}H{width - 3}V{height}H3Z"/>""",
    )


def paint_roof(canvas: Canvas, view: View, seat: int, name: str, area: Area, remark: str = "") -> None:
    canvas.put(_roof(area.width, area.height), area, palette.SEATS[seat])
    sign = area.part(area.height // 4, 0, area.width - area.height // 2, area.height)
    paint_name_and_score(canvas, view, seat, name, sign, remark)


def paint_name_and_score(canvas: Canvas, view: View, seat: int, name: str, area: Area, remark: str) -> None:
    """The score and the remark are laid out from the right, and the name gets the room that is left."""
    size = area.height * 2 // 3
    canvas.seat(seat, area.x + area.height // 2 + 4, area.middle, size)
    left = area.right - 14
    score = figure(running_score(view, view.hospitals[seat]))
    left -= canvas.text(score, left, area.middle, size + 4, palette.WHITE, align="right")
    left = canvas.put(STAR, square(left - size // 2 - 6, area.middle - 1, size + 2)).x - 8
    if remark:
        left = paint_plaque(canvas, remark, left - width_of(remark, 30, True) // 2 - 12, area.middle).x - 6
    start = area.x + area.height + 12
    canvas.text(name, start, area.middle, size, palette.WHITE, room=left - start)


def first_player_remark(view: View, seat: int) -> str:
    if seat == view.first and not view.solo and view.phase is not Phase.OVER:
        return "first"
    return ""


def shift_round(view: View) -> int:
    """Return the round whose activation ended last."""
    return view.round if view.phase is Phase.OVER else view.round - 1


def gain_remark(points: int) -> str:
    return f"{signed(points)} scored" if points else ""
