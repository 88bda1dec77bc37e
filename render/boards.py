"""Parts that every game's shared picture has: the banner, and the podium at the end."""

from collections.abc import Sequence

from engine import Result
from render import palette
from render.art.tokens import SIGN
from render.canvas import SIZE, Area, Canvas
from render.lettering import figure

_PROGRESS_BAR = Area(0, 94, SIZE, 10)
_PODIUM = Area(30, 134, 900, 796)


def paint_banner(canvas: Canvas, title: str, reached: int, rounds: int) -> None:
    """Draw the title over a bar with a segment for each round, of which the first `reached` are lit."""
    canvas.fill(Area(0, 0, SIZE, 104), palette.NAVY)
    canvas.put(SIGN, Area(18, 14, 66, 66))
    canvas.text(title, 100, 47, 52, palette.WHITE, room=840)
    for number, segment in enumerate(_PROGRESS_BAR.grid(rounds, 1, 4), 1):
        canvas.fill(segment, palette.GOLD if number <= reached else palette.SLATE)


def _paint_place(canvas: Canvas, area: Area, final: Result, seat: int, name: str, *, has_caption: bool) -> None:
    won = seat in final.winners
    canvas.card(area, radius=24, highlighted=won)
    canvas.seat(seat, area.x + 76, area.middle, 88)
    left = area.right - 36
    left -= canvas.text(figure(final.scores[seat]), left, area.middle, 92, align="right")
    if won:
        canvas.icon("trophy", left - 58, area.middle, 92, palette.GOLD)
    else:
        canvas.icon("star", left - 58, area.middle, 64, palette.GOLD)
    name_y = area.middle - 26 if has_caption else area.middle
    canvas.text(name, area.x + 146, name_y, 56, room=left - area.x - 260)


def paint_podium(canvas: Canvas, final: Result, names: Sequence[str], solo_standing: str) -> None:
    """Draw the final scores, winners first. A solo game's podium leaves the lower half of the picture free."""
    if len(names) == 1:
        area = _PODIUM.grid(1, 2, 20)[0]
        _paint_place(canvas, area, final, 0, names[0], has_caption=bool(solo_standing))
        canvas.text(solo_standing, area.x + 146, area.middle + 68, 40, palette.SLATE)
        return
    seats = sorted(range(len(names)), key=lambda seat: (seat in final.winners, final.scores[seat]), reverse=True)
    for seat, area in zip(seats, _PODIUM.grid(1, max(len(names), 3), 20), strict=False):
        won = seat in final.winners
        _paint_place(canvas, area, final, seat, names[seat], has_caption=won)
        if won:
            canvas.text("Winner", area.x + 146, area.middle + 36, 40, palette.SLATE)
