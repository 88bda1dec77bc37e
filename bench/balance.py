"""How often each computer player wins at each difficulty, and what might make a game dull."""

from pathlib import Path

from bench.clinic import balance as balance_clinic
from bench.dice_hospital import balance as balance_dice
from bench.matches import AIMS, Rates, interval
from bench.rush_md import balance as balance_rush
from bench.verdict import Verdict, verdict_on
from render import palette
from render.canvas import SIZE, Area, Canvas
from render.encoding import encode

CHART = Path("docs/balance.png")
_INKS = (palette.GREEN, palette.SEATS[0], palette.ORANGE, palette.RED)
_HEADINGS = {"easy": "Easy", "normal": "Normal", "hard": "Hard", "very-hard": "V. Hard"}
_COLUMNS = Area(400, 104, 550, 846)
_HEAD = 84
_MARK = 14


def draw(rates: dict[str, Rates]) -> bytes:
    """Draw a row for each kind of table and a column for each difficulty, which runs from 0% to 100%."""
    canvas = Canvas(palette.WHITE)
    canvas.fill(Area(0, 0, SIZE, 96), palette.NAVY)
    canvas.text("Win rates, 0% to 100%, and their aims", 28, 48, 46, palette.WHITE)
    body = Area(20, _COLUMNS.y + _HEAD, _COLUMNS.x - 30, _COLUMNS.height - _HEAD)
    canvas.text("Computer player", body.x, _COLUMNS.y + 60, ink=palette.SLATE, bold=False)
    rows = body.grid(1, len(rates), 0)
    for row, label in zip(rows, rates, strict=True):
        canvas.text(label, row.x, row.middle, bold=False, room=row.width)
    for column, ink, (difficulty, aim) in zip(_COLUMNS.grid(len(AIMS), 1, 14), _INKS, AIMS.items(), strict=True):
        canvas.text(_HEADINGS[difficulty], column.centre, column.y + 20, ink=ink, align="centre")
        canvas.text(aim.level, column.centre, column.y + 60, ink=palette.SLATE, bold=False, align="centre")
        canvas.fill(Area(column.x, body.y, column.width, body.height), palette.mix(palette.MIST, palette.WHITE, 0.7))
        canvas.fill(_span(column, aim.low, aim.high, body.y, body.height), palette.mix(ink, palette.WHITE, 0.72))
        for row, table in zip(rows, rates.values(), strict=True):
            _draw_rate(canvas, column, row.middle, *table.wins(aim.level, difficulty))
    return encode(canvas.image)


def _draw_rate(canvas: Canvas, column: Area, y: int, wins: int, games: int) -> None:
    """A bar shows the interval, and a tick the rate."""
    canvas.fill(_span(column, *interval(wins, games), y - 2, 4), palette.NAVY)
    canvas.fill(Area(_x_of(column, 100 * wins / games) - 2, y - _MARK // 2, 5, _MARK), palette.NAVY)


def _span(column: Area, low: float, high: float, y: int, height: int) -> Area:
    left = _x_of(column, low)
    return Area(left, y, max(1, _x_of(column, high) - left), height)


def _x_of(column: Area, percent: float) -> int:
    return column.x + round(column.width * percent / 100)


def run() -> Verdict:
    rates: dict[str, Rates] = {}
    misses: list[str] = []
    for measure in (balance_dice.measure, balance_clinic.measure, balance_rush.measure):
        figures = measure()
        rates |= figures.rates
        misses += figures.misses
    CHART.write_bytes(draw(rates))
    return verdict_on(misses, f"every rate is in the band aimed at. The chart is {CHART}")
