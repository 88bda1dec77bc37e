"""The Maternity & Dental expansion's puzzles."""

from functools import partial
from random import Random

from games.rush_md.maternity_dental.delivery import Babies
from games.rush_md.maternity_dental.dental import DARK, Teeth
from games.rush_md.maternity_dental.labor import BROWN, Bears
from games.rush_md.maternity_dental.prenatal import NOTHING, SHADOW, UNPROBED, Scan
from games.rush_md.state import Puzzle
from render import palette
from render.canvas import Area, Canvas, square
from render.rush_md.puzzles.base import BELOW_CARD, WHOLE, PuzzlePainter, paint_card, paint_memory, paint_tile

_OUTFIT_ICONS = {
    "crown": "crown",
    "bow": "bow_tie",
    "cap": "hat_fedora",
    "duck": "duck",
    "ball": "soccer",
    "star": "star",
    "moon": "moon_waning_crescent",
}
_SEX_ICONS = {"boy": "gender_male", "girl": "gender_female"}
_BEARS_IN_EACH_ROW = (4, 5, 4)
_SPECKS_IN_A_CELL = 90


def _paint_baby(canvas: Canvas, outfit: str, area: Area) -> None:
    hat, toy = outfit.split(" and ")
    canvas.icon("baby_face_outline", area.centre - 22, area.middle + 34, 104, palette.RUST)
    canvas.icon(_OUTFIT_ICONS[hat], area.centre - 22, area.middle - 38, 76, palette.VIOLET)
    canvas.icon(_OUTFIT_ICONS[toy], area.centre + 66, area.middle + 44, 72, palette.TEAL)


def _paint_teeth(canvas: Canvas, puzzle: Puzzle) -> None:
    gum = palette.mix(palette.RED, palette.WHITE, 0.6)
    for number, (side, area) in enumerate(zip(puzzle.tiles, WHOLE.grid(3, 2, 14), strict=True), 1):
        paint_tile(canvas, area, number, gum)
        canvas.icon("tooth", area.centre, area.middle + 14, 250, palette.SLATE if side == DARK else palette.WHITE)


def _paint_bear(canvas: Canvas, colour: str, x: int, y: int) -> None:
    fur = palette.mix(palette.RUST, palette.NAVY, 0.35) if colour == BROWN else palette.WHITE
    canvas.icon("teddy_bear", x, y, 160, fur)


def _paint_bears(canvas: Canvas, puzzle: Puzzle) -> None:
    sky = palette.mix(palette.BLUE, palette.WHITE, 0.5)
    room = paint_card(canvas, "The mother's bear:")
    canvas.fill(square(room.centre + 60, room.middle, 184), sky, 22)
    _paint_bear(canvas, puzzle.card[0], room.centre + 60, room.middle)
    canvas.card(BELOW_CARD, sky, 22)
    colours = iter(puzzle.tiles)
    for row, bears in enumerate(_BEARS_IN_EACH_ROW):
        left = BELOW_CARD.centre - 90 * (bears - 1)
        for column in range(bears):
            _paint_bear(canvas, next(colours), left + 180 * column, BELOW_CARD.y + 108 + 186 * row)


def _paint_unprobed_cell(canvas: Canvas, tile: str, area: Area, grain: Random) -> None:
    canvas.card(area, palette.SLATE, 18)
    for _ in range(_SPECKS_IN_A_CELL):
        x = area.x + grain.randint(14, area.width - 14)
        y = area.y + grain.randint(14, area.height - 14)
        canvas.fill(square(x, y, 8), palette.MIST)
    if tile == SHADOW:
        canvas.disc(area.centre, area.middle, 170, palette.NAVY)


def _paint_probed_cell(canvas: Canvas, tile: str, area: Area) -> None:
    canvas.card(area, palette.WHITE, 18)
    if tile == NOTHING:
        canvas.text(tile.title(), area.centre, area.middle, 46, align="centre")
    else:
        canvas.icon(_SEX_ICONS[tile], area.centre, area.middle - 24, 150, palette.VIOLET)
        canvas.text(tile.title(), area.centre, area.middle + 84, 46, align="centre")


def _paint_scan(canvas: Canvas, puzzle: Puzzle) -> None:
    for number, (tile, area) in enumerate(zip(puzzle.tiles, WHOLE.grid(3, 3, 10), strict=True), 1):
        if tile in UNPROBED:
            _paint_unprobed_cell(canvas, tile, area, Random(number))
        else:
            _paint_probed_cell(canvas, tile, area)
        canvas.chip(str(number), area.x + 8, area.y + 28, palette.GOLD, 42)


PAINTERS: dict[str, PuzzlePainter] = {
    Babies.key: partial(paint_memory, _paint_baby, Babies.columns),
    Teeth.key: _paint_teeth,
    Bears.key: _paint_bears,
    Scan.key: _paint_scan,
}
