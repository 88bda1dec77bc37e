"""How often the hard player wins at each difficulty, and what might make a game dull."""

from pathlib import Path

from bench import balance_clinic, balance_dice, balance_rush
from bench.tables import DIFFICULTIES, LEEWAY
from render import palette
from render.canvas import SIZE, Area, Canvas
from render.picture import encode

CHART = Path("docs/balance.png")
_INKS = (palette.GREEN, palette.SEATS[0], palette.ORANGE, palette.RED)
_LEFT, _WIDTH = 420, 500


def draw(rates: dict[str, list[float]]) -> bytes:
    """A row for each kind of table, over the bands that are aimed at."""
    canvas = Canvas(palette.WHITE)
    canvas.fill(Area(0, 0, SIZE, 96), palette.NAVY)
    canvas.text("How often the hard computer wins", 28, 48, 46, palette.WHITE)
    for ink, (name, wanted), x in zip(_INKS, DIFFICULTIES.items(), (760, 580, 430, 200), strict=True):
        band = Area(_LEFT + _WIDTH * (wanted - LEEWAY) // 100, 170, _WIDTH * 2 * LEEWAY // 100, 720)
        canvas.fill(band, palette.mix(ink, palette.WHITE, 0.82))
        canvas.text(f"{wanted}%", band.centre, 918, ink=palette.SLATE, align="centre")
        canvas.text(name.replace("-", " "), x + canvas.chip(name[0].upper(), x, 132, ink) + 8, 132, bold=False)
    for (label, found), row in zip(rates.items(), Area(20, 176, 920, 708).grid(1, len(rates), 0), strict=True):
        canvas.text(label, row.x, row.middle, bold=False, room=_LEFT - 30)
        canvas.fill(Area(_LEFT, row.middle, _WIDTH, 2), palette.MIST)
        for ink, name, percent in zip(_INKS, DIFFICULTIES, found, strict=True):
            canvas.chip(name[0].upper(), _LEFT + round(_WIDTH * percent / 100) - 18, row.middle, ink)
    return encode(canvas.image)


def run() -> tuple[str, bool]:
    parts = [part.measure() for part in (balance_dice, balance_clinic, balance_rush)]
    CHART.write_bytes(draw({label: rates for part in parts for label, rates in part.rates.items()}))
    misses = [miss for part in parts for miss in part.misses]
    return "; ".join(misses) or f"every rate is within {LEEWAY} points of its target. The chart is {CHART}", not misses
