"""The imaging room's puzzles: X-ray films on a light box, and the beam in front of the scanner."""

from functools import partial

from msgspec.structs import replace

from games.rush_md.puzzles.balance import SPOTS, Balance
from games.rush_md.state import Puzzle
from render import palette
from render.art.piece import Piece
from render.art.scenery import paint_plaque
from render.art.tokens import HOURGLASS
from render.canvas import SIZE, Area, Canvas
from render.rush_md.puzzles.layout import TALL_WALL, PuzzlePainter, paint_scene, paint_search

_BEAM = Area(20, 700, 920, 30)
_SPOT_SPACING = 134
_BLOCK_SIZE = 96


def _film(flesh: str, bones: str) -> Piece:
    """Make an X-ray from the outline of the flesh, and the bones that glow inside it."""
    return Piece(
        100, 120, f'<path class="flat" fill="$slate_shade" d="{flesh}"/><g fill="$linen" stroke="$linen">{bones}</g>'
    )


def _bones(path: str, width: float) -> str:
    return f'<path class="line" stroke-width="{width}" d="{path}"/>'


def _spine(top: int, bottom: int) -> str:
    return "".join(f'<rect class="flat" x="45" y="{y}" width="10" height="6" rx="2"/>' for y in range(top, bottom, 8))


_RIBS = "".join(f"M44 {y}Q22 {y - 5} 25 {y + 12}M56 {y}Q78 {y - 5} 75 {y + 12}" for y in range(34, 84, 11))
_FILMS = (
    _film(
        "M40 0H60V12L88 22L84 120H16L12 22L40 12Z",
        _spine(2, 118) + _bones(_RIBS, 3.5) + _bones("M44 24L22 21M56 24L78 21", 4),
    ),
    _film(
        "M50 10Q84 10 83 48Q82 76 66 90V120H34V90Q18 76 17 48Q16 10 50 10Z",
        f"""<path d="M50 16Q77 16 77 46Q77 60 68 66L65 80Q50 94 35 80L32 66Q23 60 23 46Q23 16 50 16Z"/>{_spine(92, 118)}
        <g fill="$navy" stroke="$navy"><ellipse cx="39" cy="49" rx="7" ry="8"/><ellipse cx="61" cy="49" rx="7" ry="8"/>
        <path d="M50 58L54 67H46ZM37 76H63M43 72V80M50 72V81M57 72V80"/></g>""",
    ),
    _film(
        "M36 120V98L17 70Q14 58 24 60L31 66L29 20Q40 4 52 6Q66 8 80 32L73 80L66 98V120Z",
        _bones("M43 82L39 60M38 54L36 41M36 35L35 25M50 81V57M50 51V35M50 29V15M57 82L60 59M61 53L62 38", 4.5)
        + _bones("M63 32L64 22M63 85L69 66M70 60L72 50M73 44L74 37M39 88L30 78M26 73L22 66", 4.5)
        + _bones("M45 92H47M55 92H58M45 102V117M57 102V117", 7),
    ),
    _film(
        "M28 0H72Q76 60 68 120H32Q24 60 28 0Z",
        """<path d="M44 6Q34 6 37 15Q39 20 44 23V56L48 51L51 58L56 52V23Q62 20 63 15Q65 5 56 6Q50 10 44 6Z"/>
        <path d="M46 64L50 59L53 66L58 60V98Q64 102 64 108Q62 117 52 111Q41 117 39 108Q39 102 46 98Z"/>""",
    ),
    _film(
        "M22 0H78L88 60L82 120H54L50 92L46 120H18L12 60Z",
        _spine(2, 58)
        + """<path fill-rule="evenodd" d="M43 50Q34 28 24 36Q18 50 34 64Q30 82 48 82V72Q38 68 43 50Z"/>
        <path d="M57 50Q66 28 76 36Q82 50 66 64Q70 82 52 82V72Q62 68 57 50Z"/>"""
        + _bones("M29 74L26 80L34 117M71 74L74 80L66 117", 7),
    ),
    _film(
        "M30 0H70Q78 60 68 120H32Q24 60 30 0Z",
        """<path d="M44 2H56V36Q66 46 64 54Q58 60 50 54Q42 60 36 54Q34 46 44 36Z"/>
        <path d="M36 63Q50 60 64 63Q64 70 54 78V118H44V78Q36 70 36 63Z"/>"""
        + _bones("M63 77L60 88V117", 3.5),
    ),
)
_SCANNER = Piece(
    200,
    130,
    """<path fill="$white" d="M14 130V62Q14 2 100 2T186 62V130Z"/>
    <path class="shadow" d="M150 12Q186 28 186 62V130H172V62Q172 32 150 12Z"/>
    <circle fill="$sky_light" cx="100" cy="70" r="54"/><circle fill="$sky_pale" cx="100" cy="70" r="46"/>
    <circle fill="$linen" cx="100" cy="70" r="30"/><rect fill="$teal" x="88" y="6" width="24" height="6" rx="3"/>
    <path fill="$pink" d="M100 54Q90 48 85 57Q76 61 80 70Q77 80 88 82Q94 89 100 83Q106 89 112 82Q123 80 120 70
    Q124 61 115 57Q110 48 100 54Z"/>
    <path class="line" d="M100 54V83M86 66Q92 62 94 68M88 76Q92 72 95 77
    M114 66Q108 62 106 68M112 76Q108 72 105 77"/>""",
)
_PIVOT = Piece(
    60,
    60,
    """<ellipse class="shadow" cx="33" cy="57" rx="27" ry="3"/><path fill="$slate" d="M30 0L54 57H6Z"/>
    <path class="shadow" d="M30 0L54 57H38Z"/>""",
)
_BLOCK = Piece(
    40,
    40,
    """<rect fill="$rust" x="1" y="1" width="38" height="38" rx="5"/>
    <rect class="flat" fill="$orange" x="5" y="5" width="27" height="27" rx="3"/>""",
)


def _paint_balance(canvas: Canvas, puzzle: Puzzle) -> None:
    scene = paint_scene(canvas, TALL_WALL, palette.LINEN, "Where must the", "hourglass go to", "level the beam?")
    key = scene.card.part(scene.card.width - 330, 14, 320, 116)
    canvas.put(HOURGLASS, replace(key, width=110))
    canvas.text("=", key.centre - 12, key.middle + 6, 72, align="centre")
    canvas.put(_BLOCK, key.part(200, 12, _BLOCK_SIZE, _BLOCK_SIZE))
    canvas.text("same weight", key.centre, key.bottom + 34, 40, palette.SLATE, align="centre")

    canvas.fill(Area(0, 800, SIZE, SIZE - 800), palette.MIST)
    canvas.put(_SCANNER, Area(0, 350, SIZE, 456))
    canvas.put(_PIVOT, Area(_BEAM.centre - 80, _BEAM.bottom - 4, 160, 160))
    canvas.card(_BEAM, palette.WOOD)
    for (spot, distance), load in zip(SPOTS.items(), puzzle.tiles, strict=True):
        x = _BEAM.centre + distance * _SPOT_SPACING
        for level in range(1, int(load) + 1):
            canvas.put(_BLOCK, Area(x - _BLOCK_SIZE // 2, _BEAM.y - level * _BLOCK_SIZE, _BLOCK_SIZE, _BLOCK_SIZE))
        paint_plaque(canvas, spot, x, _BEAM.bottom + 26, palette.GOLD, 60)
        canvas.text(f"×{abs(distance)}", x, _BEAM.bottom + 116, 52, align="centre")
    canvas.text("A block pulls by its distance from the middle", _BEAM.centre, 922, 38, align="centre")


PAINTERS: dict[str, PuzzlePainter] = {
    "x-ray": partial(paint_search, "film", palette.pale(palette.SKY), _FILMS),
    Balance.key: _paint_balance,
}
