"""The head of a picture: its title, and how far the team is from its Objective."""

from engine.options import daily_target
from games.rush_md.rules.scoring import objective
from games.rush_md.state import View
from render import palette
from render.art.tokens import HEART, STAR
from render.boards import paint_banner
from render.canvas import SIZE, Area, Canvas, square
from render.lettering import width_of
from render.rush_md.supplies import SMALL_BED

_STRIP = Area(0, 104, SIZE, 62)
HEAD = _STRIP.bottom
_FIGURE = 42
_WORD = 30
_PIECE = 50


def paint_head(canvas: Canvas, view: View, title: str) -> None:
    """Paint the title over a bar of the round's minutes, and the progress."""
    paint_banner(canvas, title, view.minute, view.minutes)
    paint_progress(canvas, view)


def paint_progress(canvas: Canvas, view: View) -> None:
    canvas.fill(_STRIP, palette.CREAM)
    canvas.fill(Area(0, HEAD - 3, SIZE, 3), palette.NAVY)
    target = daily_target(view.options)
    if target is None:
        goal = objective(view)
        tracks = [
            (STAR, f"{view.reputation}/{goal.reputation}", "Reputation"),
            (SMALL_BED, f"{view.discharged}/{goal.hospitalized}", "Hospitalized"),
            (HEART, str(view.points), "MP"),
        ]
    else:
        tracks = [(STAR, f"{view.reputation}/{target}", "Reputation"), (HEART, str(view.points), "Medical Points")]
    widths = [_PIECE + width_of(figure, _FIGURE, True) + 6 + width_of(word, _WORD, True) for _, figure, word in tracks]
    gap = (SIZE - sum(widths)) // (len(tracks) + 1)
    x = gap
    for (piece, figure, word), width in zip(tracks, widths, strict=True):
        canvas.put(piece, square(x + 22, _STRIP.middle - 2, 44), palette.RED)
        figure_width = canvas.text(figure, x + _PIECE, _STRIP.middle - 2, _FIGURE)
        canvas.text(word, x + _PIECE + figure_width + 6, _STRIP.middle + 2, _WORD)
        x += width + gap
