"""The laboratory's puzzles: cultures in their dishes, and blood under the microscope."""

from functools import partial
from math import cos, radians, sin

from msgspec.structs import replace

from games.rush_md.puzzles.memory import Cultures
from games.rush_md.puzzles.slides import RED, Slides
from games.rush_md.state import Puzzle
from render import palette
from render.art.furniture import MICROSCOPE
from render.art.piece import Piece
from render.canvas import Area, Canvas, square
from render.rush_md.puzzles.layout import TALL_WALL, PuzzlePainter, Tokens, paint_memory, paint_scene, paint_tag

_ARM_ANGLES = (-150, -30, 90)
_RIM = '<circle class="shadow" cx="52" cy="53" r="47"/><circle fill="$sky_pale" cx="49" cy="49" r="47"/>'


def _dish(germ: str) -> Piece:
    return Piece(100, 100, f'{_RIM}<circle fill="$cream" cx="49" cy="49" r="42"/>{germ}')


def _eyes(x: int, y: int) -> str:
    return "".join(
        f'<circle fill="$white" cx="{eye}" cy="{y}" r="4.5"/><circle class="flat" cx="{eye + 1}" cy="{y + 1}" r="2"/>'
        for eye in (x - 6, x + 6)
    )


_SPIKES = "".join(
    f'<g transform="rotate({angle} 49 49)"><path d="M49 30V18"/><circle fill="$red" cx="49" cy="17" r="4.5"/></g>'
    for angle in range(0, 360, 45)
)
_DISHES = {
    "virus": _dish(
        f"""{_SPIKES}<circle fill="$red" cx="49" cy="49" r="21"/>{_eyes(49, 46)}
        <path class="line" d="M42 60Q49 54 56 60"/>"""
    ),
    "bacillus": _dish(
        f"""<g transform="rotate(-35 49 49)">
        <path class="line" d="M30 36L27 28M43 36V27M56 36V27M68 36L71 28M30 62L27 70M43 62V71M56 62V71M68 62L71 70"/>
        <rect fill="$grass" x="15" y="35" width="68" height="28" rx="14"/>{_eyes(62, 47)}
        <circle class="flat" fill="$green" cx="28" cy="48" r="4"/>
        <circle class="flat" fill="$green" cx="41" cy="54" r="3"/></g>"""
    ),
    "fungus": _dish(
        f"""<path fill="$sand" d="M37 48H61L65 76Q49 84 33 76Z"/>
        <path fill="$orange" d="M17 50Q18 17 49 17T81 50Q49 58 17 50Z"/>{_eyes(49, 65)}
        <g class="flat" fill="$white"><circle cx="33" cy="39" r="5"/><circle cx="50" cy="28" r="5"/>
        <circle cx="65" cy="41" r="6"/></g>"""
    ),
    "parasite": _dish(
        f"""<path fill="$violet" d="M60 40Q36 30 38 39Q39 43 56 47Q78 53 73 69Q66 88 27 72Q20 66 28 65Q56 72 58 65
        Q58 61 42 58Q20 53 22 37Q27 15 60 22Z"/>
        <path class="line" d="M36 24L41 35M23 42L38 40M47 45L43 58M58 64L73 63"/>
        <ellipse fill="$violet" cx="62" cy="31" rx="14" ry="12"/>{_eyes(63, 30)}"""
    ),
}
_COVERED_DISH = Piece(
    100,
    100,
    f"""{_RIM}<circle fill="$teal" cx="49" cy="49" r="42"/>
    <path class="flat" fill="$teal_light" d="M14 44Q18 18 44 14Q24 24 14 44Z"/>""",
)
_RED_CELL = Piece(
    40, 40, '<circle fill="$red" cx="20" cy="20" r="19"/><circle class="flat" fill="$red_shade" cx="20" cy="20" r="9"/>'
)
_WHITE_CELL = Piece(
    40,
    40,
    """<circle fill="$white" cx="20" cy="20" r="19"/>
    <path class="flat" fill="$violet_pale" d="M11 21A6 6 0 0 1 20 14A6 6 0 1 1 25 24A7 7 0 0 1 11 21Z"/>""",
)
_EYEPIECE = Piece(
    100,
    100,
    """<circle cx="50" cy="50" r="50"/><circle fill="$pink_light" cx="50" cy="50" r="47"/>
    <g class="flat" fill="$pink"><circle cx="50" cy="17" r="2.5"/><circle cx="42" cy="25" r="1.5"/>
    <circle cx="20" cy="62" r="2"/><circle cx="29" cy="74" r="2.5"/><circle cx="79" cy="65" r="2.5"/>
    <circle cx="70" cy="77" r="1.5"/></g>""",
)


def _paint_dish(canvas: Canvas, germ: str, area: Area) -> None:
    canvas.put(_DISHES[germ], area)


def _paint_cells(canvas: Canvas, pattern: str, x: int, y: int, spacing: int) -> None:
    spots = [(x, y)]
    for angle in map(radians, _ARM_ANGLES):
        spots += [(round(x + cos(angle) * spacing * step), round(y + sin(angle) * spacing * step)) for step in (1, 2)]
    for colour, spot in zip(pattern, spots, strict=True):
        canvas.put(_RED_CELL if colour == RED else _WHITE_CELL, square(*spot, spacing))


def _paint_slides(canvas: Canvas, puzzle: Puzzle) -> None:
    scene = paint_scene(canvas, TALL_WALL, palette.SLATE, "Which slide has", "this pattern? It", "may be turned.")
    slide = replace(scene.card, x=scene.card.right - 340, width=216)
    canvas.box(slide, palette.light(palette.PINK), 10)
    _paint_cells(canvas, puzzle.card[0], slide.centre, slide.middle - 23, 46)
    canvas.put(MICROSCOPE, Area(slide.right + 6, slide.y, 116, slide.height - 10))
    for number, (pattern, area) in enumerate(zip(puzzle.tiles, scene.table.grid(3, 2, 6), strict=True), 1):
        canvas.put(_EYEPIECE, area)
        _paint_cells(canvas, pattern, area.centre, area.middle, 53)
        paint_tag(canvas, number, area)


_CULTURES = Tokens(Cultures.noun, Cultures.columns, palette.MIST, _COVERED_DISH, _paint_dish, _paint_dish)
PAINTERS: dict[str, PuzzlePainter] = {Cultures.key: partial(paint_memory, _CULTURES), Slides.key: _paint_slides}
