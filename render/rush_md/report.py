"""An evaluation at a glance."""

from collections.abc import Sequence

from engine.wording import signed
from games.rush_md.state import Verdict
from render import palette
from render.boards import paint_banner
from render.canvas import Area, Canvas

VERDICTS_ON_A_PICTURE = 14


def paint_report(title: str, verdicts: Sequence[Verdict], canvas: Canvas) -> None:
    paint_banner(canvas, title, 1, 1)
    for verdict, area in zip(verdicts, Area(18, 122, 924, 820).grid(1, max(len(verdicts), 8), 8), strict=False):
        canvas.card(area, radius=14)
        icon, ink = ("heart_pulse", palette.RED) if verdict.points else ("star", palette.GOLD)
        if figure := verdict.points or verdict.reputation:
            canvas.icon(icon, area.right - 108, area.middle, 42, ink)
            canvas.text(signed(figure), area.right - 16, area.middle, 38, align="right")
        x = area.x + 28 + canvas.text(verdict.subject, area.x + 16, area.middle)
        words = verdict.words.partition(":")[0].partition(",")[0].removeprefix("was given ")
        canvas.text(
            words,
            x,
            area.middle,
            ink=palette.RED if verdict.points else palette.SLATE,
            bold=False,
            room=area.right - x - 130 * bool(figure),
        )
