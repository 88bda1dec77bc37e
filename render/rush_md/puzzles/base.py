"""The base game's puzzles, and the layout that all puzzles share. A painter has only the `Puzzle`, with no answer."""

from collections.abc import Callable
from functools import partial
from math import cos, radians, sin
from random import Random

from games.rush_md.puzzles.balance import SPOTS, Balance
from games.rush_md.puzzles.memory import FACE_DOWN, Cultures, is_being_studied, is_face_up
from games.rush_md.puzzles.slides import RED, Slides
from games.rush_md.state import Puzzle
from render import palette
from render.canvas import Area, Canvas, square

CARD = Area(18, 120, 924, 216)
BELOW_CARD = Area(18, 354, 924, 588)
WHOLE = Area(18, 120, 924, 822)
_GERMS = {
    "virus": ("virus", palette.RED),
    "bacillus": ("bacteria", palette.GREEN),
    "fungus": ("mushroom", palette.RUST),
    "parasite": ("bug", palette.VIOLET),
}
_ARM_ANGLES = (-150, -30, 90)

PuzzlePainter = Callable[[Canvas, Puzzle], None]
TokenPainter = Callable[[Canvas, str, Area], None]


def paint_tile(canvas: Canvas, area: Area, name: int | str, ink: palette.Ink = palette.WHITE) -> None:
    """Paint a blank tile, with the name that its button has."""
    canvas.card(area, ink, 18)
    canvas.chip(str(name), area.x + 8, area.y + 28, palette.GOLD, 42)


def paint_card(canvas: Canvas, caption: str) -> Area:
    """Paint the card at the top, and return the room for what it shows."""
    canvas.card(CARD, radius=22, highlighted=True)
    canvas.text(caption, CARD.x + 30, CARD.middle, 46)
    return CARD.part(440, 8, 460, 200)


def paint_memory(paint_token: TokenPainter, columns: int, canvas: Canvas, puzzle: Puzzle) -> None:
    if is_being_studied(puzzle):
        paint_card(canvas, "Remember where each one lies")
    else:
        room = paint_card(canvas, "Find this:")
        for wanted, area in zip(puzzle.card, room.grid(len(puzzle.card), 1, 10), strict=True):
            paint_token(canvas, wanted, area)
    for number, (tile, area) in enumerate(zip(puzzle.tiles, BELOW_CARD.grid(columns, 3, 12), strict=False), 1):
        if tile == FACE_DOWN:
            canvas.card(area, palette.TEAL, 18)
            canvas.text(str(number), area.centre, area.middle, 72, palette.WHITE, align="centre")
        elif is_face_up(tile):
            paint_tile(canvas, area, number)
            paint_token(canvas, tile, area)


def _paint_germ(canvas: Canvas, germ: str, area: Area) -> None:
    icon, ink = _GERMS[germ]
    canvas.icon(icon, area.centre, area.middle + 6, 130, ink)


def _paint_pattern(canvas: Canvas, pattern: str, x: int, y: int, spacing: int) -> None:
    spots = [(x, y)]
    for angle in map(radians, _ARM_ANGLES):
        spots += [(round(x + cos(angle) * spacing * step), round(y + sin(angle) * spacing * step)) for step in (1, 2)]
        canvas.line([(x, y), spots[-1]], palette.MIST, 10)
    for colour, spot in zip(pattern, spots, strict=True):
        canvas.disc(*spot, spacing - 4, palette.NAVY)
        canvas.disc(*spot, spacing - 12, palette.RED if colour == RED else palette.WHITE)


def _paint_slides(canvas: Canvas, puzzle: Puzzle) -> None:
    room = paint_card(canvas, "Match the card:")
    _paint_pattern(canvas, puzzle.card[0], room.centre, room.middle - 25, 50)
    for number, (slide, area) in enumerate(zip(puzzle.tiles, BELOW_CARD.grid(3, 2, 12), strict=True), 1):
        paint_tile(canvas, area, number)
        _paint_pattern(canvas, slide, area.centre, area.middle - 4, 56)


def _paint_card_back(canvas: Canvas, icons: tuple[str, ...], back: str, area: Area) -> None:
    # The scatter is seeded by the card's back, so that it is drawn alike each time.
    scatter = Random(back)
    cells = area.part(10, 56, area.width - 20, area.height - 62).grid(2, 3, 0)
    for cell in cells:
        x = cell.centre + scatter.randint(-22, 22)
        y = cell.middle + scatter.randint(-8, 8)
        canvas.icon(scatter.choice(icons), x, y, 84, palette.mix(palette.NAVY, palette.LINEN, 0.25))
    for name, cell in zip(back.split(), cells, strict=True):
        x = cell.centre + scatter.randint(-26, 26)
        y = cell.middle + scatter.randint(-18, 18)
        size = scatter.choice((44, 52, 60))
        canvas.text(name, x, y, size, palette.LINEN, bold=scatter.random() < 0.5, align="centre")


def paint_search(icons: tuple[str, ...], canvas: Canvas, puzzle: Puzzle) -> None:
    top = CARD._replace(height=100)
    canvas.card(top, radius=22, highlighted=True)
    canvas.text(f"Which is the first card with {puzzle.card[0]}?", top.centre, top.middle, 52, align="centre")
    areas = Area(18, 238, 924, 704).grid(3, 2, 12)
    for number, (back, area) in enumerate(zip(puzzle.tiles, areas, strict=True), 1):
        paint_tile(canvas, area, number, palette.NAVY)
        _paint_card_back(canvas, icons, back, area)


def _paint_balance(canvas: Canvas, puzzle: Puzzle) -> None:
    room = paint_card(canvas, "It weighs one block:")
    canvas.icon("timer_sand", room.centre + 60, room.middle, 150, palette.TEAL)
    canvas.card(BELOW_CARD, radius=22)
    pivot = BELOW_CARD.centre
    canvas.icon("triangle", pivot, 762, 130, palette.SLATE)
    canvas.fill(Area(36, 696, 888, 22), palette.NAVY, 11)
    for (spot, distance), load in zip(SPOTS.items(), puzzle.tiles, strict=True):
        x = pivot + distance * 132
        for level in range(int(load)):
            canvas.fill(square(x, 648 - level * 94, 88), palette.RUST, 12)
        canvas.text(str(abs(distance)), x, 756, 44, palette.SLATE, bold=False, align="centre")
        canvas.disc(x, 856, 88, palette.GOLD)
        canvas.text(spot, x, 856, 56, align="centre")


PAINTERS: dict[str, PuzzlePainter] = {
    Cultures.key: partial(paint_memory, _paint_germ, Cultures.columns),
    Slides.key: _paint_slides,
    "x-ray": partial(paint_search, ("bone", "skull", "hand_back_right", "foot_print")),
    Balance.key: _paint_balance,
}
