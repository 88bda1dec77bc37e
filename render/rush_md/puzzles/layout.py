"""What all puzzles share: a doctor who sets the task, a work surface, and tags that match the panel's buttons."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from games.rush_md.puzzles.memory import FACE_DOWN, is_being_studied, is_face_up
from games.rush_md.state import Puzzle
from render import palette
from render.art.people import DOCTOR
from render.art.piece import LINE, Piece
from render.art.scenery import paint_plaque
from render.canvas import SIZE, Area, Canvas
from render.palette import Ink

PuzzlePainter = Callable[[Canvas, Puzzle], None]
TokenPainter = Callable[[Canvas, str, Area], None]

SHORT_WALL = Area(0, 104, SIZE, 132)
TALL_WALL = Area(0, 104, SIZE, 232)
"""The taller wall has room for a card beside the doctor's words."""

_BUBBLE_TAIL = Piece(
    30, 36, '<path class="flat" fill="$white" d="M30 0H25L0 22L25 34H30Z"/><path class="line" d="M25 0L0 22L25 34"/>'
)


class Scene(NamedTuple):
    card: Area
    """This is the room that is left beside the doctor's words."""
    table: Area


def paint_scene(canvas: Canvas, wall: Area, surface: Ink, *task: str, speaker: Piece = DOCTOR) -> Scene:
    """Paint a doctor who says the lines of the task, behind a work surface of that ink."""
    canvas.fill(wall, palette.FLOOR)
    table = Area(0, wall.bottom, SIZE, SIZE - wall.bottom)
    canvas.fill(table, surface)
    canvas.fill(replace(table, height=LINE), palette.NAVY)

    figure = canvas.put(speaker, wall.part(10, 8, wall.height * 5 // 9, wall.height - 12), skin=1)
    bubble = Area(figure.right + 26, wall.y + 10, SIZE - figure.right - 42, wall.height - 22)
    canvas.card(bubble, radius=26)
    canvas.put(_BUBBLE_TAIL, Area(bubble.x - 24, bubble.middle - 24, 30, 36))
    top = bubble.middle - 26 * (len(task) - 1)
    widths = [canvas.text(line, bubble.x + 26, top + 52 * row, 44) for row, line in enumerate(task)]
    left = bubble.x + max(widths) + 40
    return Scene(Area(left, bubble.y + 8, bubble.right - left - 12, bubble.height - 16), table.grown(-14))


def paint_tag(canvas: Canvas, name: int | str, area: Area) -> None:
    """Pin the name that a place's button has to its top left corner."""
    paint_plaque(canvas, str(name), area.x + 18 + 10 * len(str(name)), area.y + 28, palette.GOLD, 44)


class Tokens(NamedTuple):
    """This is how the tokens of one memory puzzle look."""

    noun: str
    columns: int
    surface: Ink
    back: Piece
    paint_face: TokenPainter
    paint_wanted: TokenPainter


def paint_memory(tokens: Tokens, canvas: Canvas, puzzle: Puzzle) -> None:
    if is_being_studied(puzzle):
        task = (f"Remember where each {tokens.noun} is.", "Next they are hidden, and", "I ask you for one.")
    else:
        task = ("Which number", "hides this" if len(puzzle.card) == 1 else "hides each", f"{tokens.noun}?")
    scene = paint_scene(canvas, TALL_WALL, tokens.surface, *task)
    places = scene.table.grid(tokens.columns, 3, 8)
    if puzzle.card:
        for wanted, area in zip(puzzle.card, scene.card.grid(len(puzzle.card), 1, 0), strict=True):
            # At the size of the tokens on the table, it need not be rasterised again.
            tokens.paint_wanted(canvas, wanted, replace(area, height=min(area.height, places[0].height)))

    for number, (tile, area) in enumerate(zip(puzzle.tiles, places, strict=False), 1):
        if tile == FACE_DOWN:
            canvas.put(tokens.back, area)
            paint_plaque(canvas, str(number), area.centre, area.middle + 8, palette.GOLD, 64)
        elif is_face_up(tile):
            tokens.paint_face(canvas, tile, area)
            paint_tag(canvas, number, area)


def paint_search(noun: str, surface: Ink, images: tuple[Piece, ...], canvas: Canvas, puzzle: Puzzle) -> None:
    """Paint six images, each with its labels down both sides."""
    scene = paint_scene(canvas, SHORT_WALL, surface, f"Find the first {noun} with bed")
    paint_plaque(canvas, puzzle.card[0], scene.card.centre, scene.card.middle, palette.NAVY, 68)
    for number, (labels, area) in enumerate(zip(puzzle.tiles, scene.table.grid(3, 2, 14), strict=True), 1):
        canvas.card(area, palette.NAVY)
        canvas.put(images[(number - 1) % len(images)], area.grown(-10))
        paint_tag(canvas, number, area)
        # The scatter is seeded by the labels, so that it is drawn alike each time.
        scatter = Random(labels)
        for place, label in enumerate(labels.split()):
            row, column = divmod(place, 2)
            x = area.right - 46 if column else area.x + 46
            y = area.y + 104 + 98 * row + scatter.randint(-14, 10) - 36 * column
            paint_plaque(canvas, label, x, y, palette.NAVY, 44)
