"""Parts that every game's shared picture has."""

from collections.abc import Sequence

from engine import Result
from render import palette
from render.canvas import SIZE, Area, Canvas


def paint_banner(canvas: Canvas, title: str, reached: int, rounds: int) -> None:
    canvas.fill(Area(0, 0, SIZE, 104), palette.NAVY)
    canvas.fill(sign := Area(20, 16, 62, 62), palette.WHITE, 14)
    canvas.icon("hospital", sign.centre, sign.middle, 58, palette.TEAL)
    canvas.text(title, 100, 47, 52, palette.WHITE, room=840)
    for number, area in enumerate(Area(0, 94, SIZE, 10).grid(rounds, 1, 4), 1):
        canvas.fill(area, palette.GOLD if number <= reached else palette.SLATE)


def paint_podium(canvas: Canvas, final: Result, names: Sequence[str], solo_standing: str) -> None:
    """A solo game's leaves the lower half free."""
    solo = len(names) == 1
    order = sorted(range(len(names)), key=lambda seat: (seat not in final.winners, -final.scores[seat]))
    for seat, area in zip(order, Area(30, 134, 900, 796).grid(1, 2 if solo else max(len(names), 3), 20), strict=False):
        won = seat in final.winners
        canvas.card(area, radius=24, marked=won)
        canvas.seat(seat, area.x + 76, area.middle, 88)
        left = area.right - 36
        left -= canvas.text(str(final.scores[seat]).replace("-", "−"), left, area.middle, 92, align="right")
        canvas.icon("trophy" if won else "star", left - 58, area.middle, 92 if won else 64, palette.GOLD)
        standing = solo_standing if solo else "Winner" if won else ""
        canvas.text(names[seat], area.x + 146, area.middle - (26 if standing else 0), 56, room=left - area.x - 260)
        canvas.text(standing, area.x + 146, area.middle + (68 if solo else 36), 40, palette.SLATE)
