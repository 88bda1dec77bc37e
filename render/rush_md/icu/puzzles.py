"""The ICU expansion's puzzles."""

from functools import partial

from games.rush_md.icu.puzzles import ALLERGIES, LETTERS, TRACES, WELT, Allergies, Ecg, Pids, Urinalysis, patches_of
from games.rush_md.state import Puzzle
from render import palette
from render.canvas import Area, Canvas
from render.rush_md.puzzles.base import CARD, WHOLE, PuzzlePainter, paint_memory, paint_search, paint_tile

_ALLERGY_ICONS = {"pets": "paw", "food": "food_apple", "pollen": "flower_pollen"}
_STACK_INKS = {1: palette.GREEN, 2: palette.YELLOW, 3: palette.RED}
_WAVES = {
    "spike": (0, 0, 0, 0.15, -1, 0.35, 0, 0, 0),
    "dip": (0, 0, 0.1, 0.8, 1, 0.8, 0.1, 0, 0),
    "humps": (0, -0.45, -0.6, -0.45, 0, -0.45, -0.6, -0.45, 0),
    "flutter": (0, -0.35, 0.35, -0.35, 0.35, -0.35, 0.35, -0.35, 0),
}
_PID_INKS = {"red": palette.RED, "blue": palette.BLUE, "green": palette.GREEN, "yellow": palette.GOLD}


def _paint_sample(canvas: Canvas, letters: str, area: Area) -> None:
    cells = Area(area.centre - 81, area.middle - 36, 162, 112).grid(3, 2, 4)
    for letter, cell in zip(LETTERS, cells, strict=True):
        shown = letter in letters
        canvas.fill(cell, palette.YELLOW if shown else palette.WHITE, 10)
        canvas.text(letter if shown else "·", cell.centre, cell.middle, 40, align="centre")


def _paint_patch(canvas: Canvas, allergy: str, pricks: str, area: Area) -> None:
    canvas.card(area, palette.mix(palette.ORANGE, palette.WHITE, 0.6), 22)
    canvas.icon(_ALLERGY_ICONS[allergy], area.centre, area.y + 64, 96, palette.NAVY)
    canvas.text(allergy.title(), area.centre, area.y + 146, 46, align="centre")
    for prick, cell in zip(pricks, area.part(20, 190, area.width - 40, 260).grid(2, 2, 0), strict=True):
        if prick == WELT:
            canvas.disc(cell.centre, cell.middle, 96, palette.RED)
        else:
            canvas.disc(cell.centre, cell.middle, 18, palette.RUST)


def _paint_allergies(canvas: Canvas, puzzle: Puzzle) -> None:
    patch_areas = WHOLE._replace(height=470).grid(3, 1, 12)
    for (allergy, pricks), area in zip(patches_of(puzzle).items(), patch_areas, strict=True):
        _paint_patch(canvas, allergy, pricks, area)
    stack_areas = Area(18, 612, 924, 326).grid(3, 1, 16)
    for place, (allergy, area) in enumerate(zip(ALLERGIES, stack_areas, strict=True)):
        canvas.card(area, radius=22, highlighted=place == len(puzzle.entered))
        canvas.text(allergy.title(), area.centre, area.bottom - 40, 42, align="centre")
        if place < len(puzzle.entered):
            height = int(puzzle.entered[place])
            for level in range(height):
                canvas.fill(Area(area.centre - 80, area.bottom - 134 - level * 58, 160, 50), _STACK_INKS[height], 18)
        else:
            canvas.text("?", area.centre, area.middle - 30, 110, palette.MIST, align="centre")


def _paint_trace(canvas: Canvas, waves: tuple[str, ...], area: Area) -> None:
    heights = [height for wave in waves for height in (0, *_WAVES[wave], 0)]
    points = [
        (area.x + area.width * step // (len(heights) - 1), area.middle + round(height * area.height / 2))
        for step, height in enumerate(heights)
    ]
    canvas.line(points, palette.mix(palette.GREEN, palette.WHITE, 0.55), 8)


def _paint_ecg(canvas: Canvas, puzzle: Puzzle) -> None:
    top = CARD._replace(height=280)
    canvas.card(top, palette.NAVY, 22, highlighted=True)
    canvas.text("The card", top.x + 24, top.y + 32, 36, palette.WHITE)
    _paint_trace(canvas, puzzle.card, top.part(20, 60, top.width - 40, 200))
    for name, wave, area in zip(TRACES, puzzle.tiles, Area(18, 424, 924, 518).grid(2, 2, 14), strict=True):
        paint_tile(canvas, area, name, palette.NAVY)
        _paint_trace(canvas, (wave,), area.part(110, 26, 240, 200))


def _paint_pids(canvas: Canvas, puzzle: Puzzle) -> None:
    canvas.card(WHOLE, radius=22)
    canvas.fill(Area(70, 230, 820, 18), palette.SLATE, 9)
    canvas.fill(Area(471, 170, 18, 70), palette.SLATE, 9)
    bag_size = 280 if len(puzzle.card) < 4 else 220
    for colour, area in zip(puzzle.card, Area(60, 248, 840, 600).grid(len(puzzle.card), 1, 0), strict=True):
        canvas.fill(Area(area.centre - 4, area.y, 8, 110), palette.SLATE)
        canvas.icon("iv_bag", area.centre, area.y + 230, bag_size, _PID_INKS[colour])
        canvas.text(colour.title(), area.centre, area.y + 440, 58, align="centre")


PAINTERS: dict[str, PuzzlePainter] = {
    Urinalysis.key: partial(paint_memory, _paint_sample, Urinalysis.columns),
    Allergies.key: _paint_allergies,
    "ultrasound": partial(paint_search, ("waves", "blur", "grain", "signal_variant")),
    Ecg.key: _paint_ecg,
    Pids.key: _paint_pids,
}
