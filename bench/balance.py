"""How often the hard player wins at each difficulty, and what might make a game dull."""

from pathlib import Path

from bench.clinic import balance as balance_clinic
from bench.dice_hospital import balance as balance_dice
from bench.matches import DIFFICULTIES, LEEWAY
from bench.rush_md import balance as balance_rush
from bench.verdict import Verdict, verdict_on
from render import palette
from render.canvas import SIZE, Area, Canvas
from render.encoding import encode

CHART = Path("docs/balance.png")
_INKS = (palette.GREEN, palette.SEATS[0], palette.ORANGE, palette.RED)
_KEY_LEFTS = (760, 580, 430, 200)
_AXIS_LEFT = 420
_AXIS_WIDTH = 500


def draw(rates: dict[str, list[float]]) -> bytes:
    """Draw a row for each kind of table, over the bands that are aimed at."""
    canvas = Canvas(palette.WHITE)
    canvas.fill(Area(0, 0, SIZE, 96), palette.NAVY)
    canvas.text("How often the hard computer wins", 28, 48, 46, palette.WHITE)
    _draw_bands_and_key(canvas)
    rows = Area(20, 176, 920, 708).grid(1, len(rates), 0)
    for row, (label, percents) in zip(rows, rates.items(), strict=True):
        _draw_row(canvas, row, label, percents)
    return encode(canvas.image)


def _draw_bands_and_key(canvas: Canvas) -> None:
    band_width = _AXIS_WIDTH * 2 * LEEWAY // 100
    for ink, (difficulty, target), key_left in zip(_INKS, DIFFICULTIES.items(), _KEY_LEFTS, strict=True):
        band = Area(_x_of(target - LEEWAY), 170, band_width, 720)
        canvas.fill(band, palette.mix(ink, palette.WHITE, 0.82))
        canvas.text(f"{target}%", band.centre, 918, ink=palette.SLATE, align="centre")
        chip_width = canvas.chip(difficulty[0].upper(), key_left, 132, ink)
        canvas.text(difficulty.replace("-", " "), key_left + chip_width + 8, 132, bold=False)


def _draw_row(canvas: Canvas, row: Area, label: str, percents: list[float]) -> None:
    canvas.text(label, row.x, row.middle, bold=False, room=_AXIS_LEFT - 30)
    canvas.fill(Area(_AXIS_LEFT, row.middle, _AXIS_WIDTH, 2), palette.MIST)
    for ink, difficulty, percent in zip(_INKS, DIFFICULTIES, percents, strict=True):
        canvas.chip(difficulty[0].upper(), _x_of(percent) - 18, row.middle, ink)


def _x_of(percent: float) -> int:
    return _AXIS_LEFT + round(_AXIS_WIDTH * percent / 100)


def run() -> Verdict:
    rates: dict[str, list[float]] = {}
    misses: list[str] = []
    for measure in (balance_dice.measure, balance_clinic.measure, balance_rush.measure):
        figures = measure()
        rates |= figures.rates
        misses += figures.misses
    CHART.write_bytes(draw(rates))
    return verdict_on(misses, f"every rate is within {LEEWAY} points of its target. The chart is {CHART}")
