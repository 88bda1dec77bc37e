"""The gold that picks out what last changed in a clinic."""

from games.clinic.state import Clinic
from render import palette
from render.canvas import Area, Canvas


def is_news(clinic: Clinic, place: str) -> bool:
    """Return whether the place has just changed. After a walk, the routes are the news instead."""
    return place in clinic.news and not clinic.trips


def paint_glow(canvas: Canvas, area: Area) -> None:
    canvas.box(area.grown(9), palette.GOLD, 14)
