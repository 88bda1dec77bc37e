"""The Maternity & Dental expansion's art: its signs, its two clinics and its puzzles."""

from functools import partial
from random import Random

from games.rush_md.maternity_dental.components import DENTAL, MATERNITY
from games.rush_md.maternity_dental.delivery import Babies
from games.rush_md.maternity_dental.dental import DARK, DENTAL_EXAM, Dental, Teeth
from games.rush_md.maternity_dental.labor import BROWN, Bears, LaborMonitoring
from games.rush_md.maternity_dental.maternity import HOSPITALIZED_MOTHERS, REGULAR_MOTHERS, Maternity
from games.rush_md.maternity_dental.prenatal import NOTHING, SHADOW, UNPROBED, PrenatalUltrasound, Scan
from games.rush_md.state import Patient, Puzzle, View
from render import palette
from render.art.furniture import MONITOR, PLANT
from render.art.people import BABY, SURGEON, figure, hair
from render.art.piece import Emblem, Piece
from render.art.scenery import paint_plaque
from render.canvas import Area, Canvas, square
from render.rush_md.art import Art, Clinic
from render.rush_md.bays import Entry
from render.rush_md.charts import named
from render.rush_md.puzzles.layout import (
    SHORT_WALL,
    TALL_WALL,
    PuzzlePainter,
    Tokens,
    paint_memory,
    paint_scene,
    paint_tag,
)
from render.rush_md.supplies import small

SIGNS = {
    MATERNITY: small(
        """<path fill="$violet_shade" d="M18 4H30L47 34Q24 54 1 34Z"/>
        <path class="flat" fill="$white" d="M16 27Q17 39 28 37Q37 34 32 28Q28 32 24 28Z"/>
        <circle class="flat" fill="$white" cx="20" cy="23" r="6"/>"""
    ),
    DENTAL: small(
        """<path fill="$white"
        d="M24 8Q6 -2 5 16Q6 24 10 30Q12 47 17 46Q20 32 24 32T31 46Q36 47 38 30Q42 24 43 16Q42 -2 24 8Z"/>"""
    ),
}
MOTHER = figure(
    "$tint",
    head=hair("$rust") + '<circle fill="$rust" cx="11" cy="14" r="7"/>',
    held='<circle fill="$tint_light" cx="32" cy="65" r="15"/><circle fill="$skin" cx="21" cy="62" r="5"/>',
)
CRADLE = Piece(
    80,
    76,
    """<ellipse class="shadow" cx="43" cy="72" rx="32" ry="4"/><path class="line" d="M24 52L18 68M56 52L62 68"/>
    <path fill="$wood" d="M6 62Q40 76 74 62V68Q40 80 6 68Z"/><path fill="$pink" d="M4 34Q4 3 36 3L32 34Z"/>
    <circle fill="$skin" cx="40" cy="27" r="11"/><path fill="$white" d="M4 32H76Q74 56 54 56H26Q6 56 4 32Z"/>""",
)
_DENTAL_CHAIR = """<ellipse class="shadow" cx="44" cy="86" rx="32" ry="4"/>
    <path class="line" d="M76 84V8H62"/><path fill="$yellow" d="M50 6L64 1L68 16L57 20Z"/>
    <path fill="$mist" d="M32 66H46V80H60V86H18V80H32Z"/>
    <path fill="$teal" d="M2 30Q8 22 14 28L30 56H54L72 70Q72 79 64 77L50 68H22Z"/>"""
DENTAL_CHAIR = Piece(80, 90, _DENTAL_CHAIR)
DENTAL_PATIENT = Piece(
    80,
    90,
    _DENTAL_CHAIR
    + """<path fill="$tint" d="M20 44L34 36L42 47H56L72 62L65 69L52 59H30Z"/>
    <circle fill="$skin" cx="24" cy="26" r="17"/>
    <path fill="$wood_shade" d="M9 34A17 17 0 0 1 34 12Q19 16 17 25Q14 31 9 34Z"/>
    <circle class="flat" cx="23" cy="24" r="2.2"/><circle class="flat" cx="33" cy="20" r="2.2"/>
    <circle class="flat" cx="31" cy="32" r="4.5"/>""",
)


def _needs(view: View, patient: Patient) -> list[Entry]:
    return [named(BABY, need) for need in Maternity().missing(view, patient)]


_CRIB = """<rect class="shadow" x="5" y="7" width="107" height="89" rx="18"/>
    <rect fill="$wood" x="2" y="3" width="107" height="89" rx="18"/>
    <rect fill="$white" x="7" y="8" width="97" height="79" rx="14"/>"""
_BABY_IN_A_CRIB = Piece(
    112,
    96,
    f"""{_CRIB}<path fill="$sky_light" d="M16 87Q16 66 44 66T72 87Z"/><circle fill="$skin" cx="44" cy="55" r="21"/>
    <circle class="flat" cx="36" cy="56" r="2.4"/><circle class="flat" cx="52" cy="56" r="2.4"/>
    <circle fill="$white" cx="44" cy="66" r="4.5"/>""",
)
_COVERED_CRIB = Piece(
    112,
    96,
    f"""{_CRIB}<rect fill="$sky" x="7" y="8" width="97" height="79" rx="14"/>
    <path fill="$white" d="M7 24V22Q7 8 21 8H90Q104 8 104 22V24Z"/>""",
)
_HATS = {
    "crown": Piece(60, 40, '<path fill="$gold" d="M8 38L2 8L18 21L30 2L42 21L58 8L52 38Q30 33 8 38Z"/>'),
    "bow": Piece(
        60,
        40,
        """<path fill="$magenta" d="M30 25L6 10Q-2 25 6 39ZM30 25L54 10Q62 25 54 39Z"/>
        <circle fill="$pink" cx="30" cy="25" r="7"/>""",
    ),
    "cap": Piece(
        60,
        40,
        """<path fill="$blue" d="M4 38Q2 10 27 10T50 36Z"/><circle fill="$white" cx="27" cy="8" r="4"/>
        <path fill="$blue_light" d="M22 38Q36 26 59 33Q61 41 22 38Z"/>""",
    ),
}
_TOYS = {
    "duck": Piece(
        50,
        50,
        """<path fill="$orange" d="M12 11L0 16L12 20Z"/>
        <path fill="$yellow" d="M14 24A11 11 0 1 1 28 24Q38 28 48 20Q52 47 26 47Q2 47 14 24Z"/>
        <circle class="flat" cx="19" cy="13" r="2.2"/><path class="line" d="M22 33Q28 42 38 33"/>""",
    ),
    "ball": Piece(
        50,
        50,
        """<circle fill="$red" cx="25" cy="25" r="23"/>
        <path fill="$white" d="M25 2Q4 25 25 48Q46 25 25 2Z" transform="rotate(35 25 25)"/>""",
    ),
    "star": Piece(50, 50, '<path fill="$orange" d="M25 2L32 17L49 19L37 31L40 48L25 40L10 48L13 31L1 19L18 17Z"/>'),
    "moon": Piece(50, 50, '<path fill="$violet" d="M28 2A23 23 0 1 0 48 34A19 19 0 0 1 28 2Z"/>'),
}
_MOUTH = Piece(
    240,
    180,
    """<path fill="$red" d="M2 90Q0 8 84 2Q106 2 120 8Q134 2 156 2Q240 8 238 90Q238 178 120 178T2 90Z"/>
    <rect fill="$red_light" x="17" y="17" width="206" height="146" rx="52"/>
    <path fill="$pink" d="M62 130Q62 82 120 88Q178 82 178 130Z"/><path class="line" d="M120 88V108"/>
    <path fill="$pink_light" d="M22 46Q36 17 69 17H171Q204 17 218 46Q120 34 22 46Z"/>
    <path fill="$pink_light" d="M22 134Q36 163 69 163H171Q204 163 218 134Q120 146 22 134Z"/>""",
)
_ENAMEL = (
    "M30 6Q10 -3 3 12Q0 24 8 36Q10 58 19 58Q25 58 26 44Q30 38 34 44Q35 58 41 58Q50 58 52 36Q60 24 57 12Q50 -3 30 6Z"
)
_CLEAN_TOOTH = Piece(
    60,
    60,
    f"""<path fill="$white" d="{_ENAMEL}"/>
    <path class="flat" fill="$sky_light" d="M50 9Q58 22 47 35Q52 22 50 9Z"/>""",
)
_DARK_TOOTH = Piece(
    60,
    60,
    f"""<path fill="$slate" d="{_ENAMEL}"/><circle cx="14" cy="15" r="5"/><circle cx="47" cy="22" r="4"/>
    <circle cx="17" cy="42" r="2.5"/><path class="line" d="M38 4L36 10L42 12"/>""",
)
_BEAR = Piece(
    60,
    66,
    """<ellipse class="shadow" cx="33" cy="62" rx="26" ry="4"/><g fill="$tint">
    <circle cx="14" cy="9" r="7.5"/><circle cx="46" cy="9" r="7.5"/>
    <ellipse cx="11" cy="42" rx="9" ry="6"/><ellipse cx="49" cy="42" rx="9" ry="6"/>
    <ellipse cx="30" cy="47" rx="16" ry="15"/><circle cx="15" cy="57" r="8"/><circle cx="45" cy="57" r="8"/>
    <ellipse cx="30" cy="21" rx="19" ry="17"/></g><ellipse fill="$tint_light" cx="30" cy="27" rx="8" ry="6.5"/>
    <circle class="flat" cx="22" cy="18" r="2"/><circle class="flat" cx="38" cy="18" r="2"/>
    <ellipse class="flat" cx="30" cy="25.5" rx="3" ry="2.2"/>""",
)
_BEARS_IN_EACH_ROW = (4, 5, 4)
_SEX_INKS = {"boy": palette.SKY, "girl": palette.PINK}


def _echoes() -> Piece:
    """Make the grain of one cell of an ultrasound."""
    grain = Random(0)
    dashes = "".join(f"M{grain.randint(4, 128)} {grain.randint(5, 99)}h{grain.randint(1, 8)}" for _ in range(170))
    return Piece(140, 104, f'<path class="line" stroke="$mist" d="{dashes}"/>')


_ECHOES = _echoes()
_SHADOW = Piece(
    80,
    64,
    """<path stroke="$linen" d="M8 22Q18 0 44 3Q76 4 78 32Q76 62 44 61Q30 54 16 54Q-4 46 8 22Z"/>""",
)


def _paint_baby(canvas: Canvas, outfit: str, area: Area) -> None:
    hat, toy = outfit.split(" and ")
    crib = canvas.put(_BABY_IN_A_CRIB, area)
    head = crib.x + crib.width * 44 // 112
    canvas.put(_HATS[hat], Area(head - 40, crib.middle - 72, 102, 68))
    canvas.put(_TOYS[toy], Area(crib.right - 94, crib.bottom - 102, 80, 80))


def _paint_teeth(canvas: Canvas, puzzle: Puzzle) -> None:
    scene = paint_scene(canvas, SHORT_WALL, palette.SKINS[0], "Which teeth are dark? Tick them all.", speaker=SURGEON)
    mouth = canvas.put(_MOUTH, scene.table)
    cells = Area(mouth.centre - 345, mouth.middle - 262, 690, 524).grid(3, 2, 24)
    for number, (side, area) in enumerate(zip(puzzle.tiles, cells, strict=True), 1):
        tooth = _DARK_TOOTH if side == DARK else _CLEAN_TOOTH
        crown_y = area.middle - 28
        if area.middle < mouth.middle:
            tooth = tooth._replace(shapes=f'<g transform="matrix(1 0 0 -1 0 60)">{tooth.shapes}</g>')
            crown_y = area.middle + 28
        canvas.put(tooth, square(area.centre, area.middle, 220))
        paint_plaque(canvas, str(number), area.centre, crown_y, palette.GOLD, 56)


def _paint_bear(canvas: Canvas, colour: str, area: Area) -> None:
    canvas.put(_BEAR, area, palette.RUST if colour == BROWN else palette.WHITE)


def _paint_bears(canvas: Canvas, puzzle: Puzzle) -> None:
    colour = puzzle.card[0]
    task = (f"Her bear is {colour}.", "Are most bears on", f"this card {colour}?")
    scene = paint_scene(canvas, TALL_WALL, palette.WOOD, *task)
    _paint_bear(canvas, colour, scene.card.grown(-6))
    canvas.card(scene.table, palette.light(palette.SKY), 30)
    colours = iter(puzzle.tiles)
    for row, bears in enumerate(_BEARS_IN_EACH_ROW):
        left = scene.table.centre - 89 * bears
        for column in range(bears):
            _paint_bear(canvas, next(colours), Area(left + 178 * column, scene.table.y + 20 + 188 * row, 178, 178))


def _paint_scan_cell(canvas: Canvas, tile: str, area: Area) -> None:
    if tile in UNPROBED:
        canvas.fill(area, palette.SLATE, 8)
        canvas.put(_ECHOES, area)
        if tile == SHADOW:
            canvas.put(_SHADOW, area.grown(-28))
    elif tile == NOTHING:
        canvas.fill(area, palette.LINEN, 8)
        canvas.text(tile.title(), area.centre, area.middle + 10, 48, palette.SLATE, align="centre")
    else:
        canvas.fill(area, palette.WHITE, 8)
        canvas.put(BABY, area.part(30, 16, area.width - 30, 126), _SEX_INKS[tile])
        canvas.text(tile.title(), area.centre, area.bottom - 36, 54, align="centre")


def _paint_scan(canvas: Canvas, puzzle: Puzzle) -> None:
    task = ("Look under the dark shadows.", "Is it a boy, a girl or twins?")
    scene = paint_scene(canvas, SHORT_WALL, palette.LINEN, *task)
    canvas.card(scene.table, palette.MIST, 30)
    screen = scene.table.grown(-18)
    canvas.fill(screen, palette.NAVY, 16)
    for number, (tile, area) in enumerate(zip(puzzle.tiles, screen.grown(-8).grid(3, 3, 6), strict=True), 1):
        _paint_scan_cell(canvas, tile, area)
        paint_tag(canvas, number, area.grown(-4))


_CRIBS = Tokens(Babies.noun, Babies.columns, palette.pale(palette.PINK), _COVERED_CRIB, _paint_baby, _paint_baby)
_PAINTERS: dict[str, PuzzlePainter] = {
    Babies.key: partial(paint_memory, _CRIBS),
    Teeth.key: _paint_teeth,
    Bears.key: _paint_bears,
    Scan.key: _paint_scan,
}
ART = Art(
    puzzles=_PAINTERS,
    signs=SIGNS,
    needs={Maternity: _needs},
    clinics={
        Maternity: Clinic(
            "Maternity", palette.MAGENTA, (REGULAR_MOTHERS, HOSPITALIZED_MOTHERS), MOTHER, (CRADLE, MONITOR, PLANT)
        ),
        Dental: Clinic("Dental", palette.VIOLET, (DENTAL,), DENTAL_PATIENT, (DENTAL_CHAIR, SURGEON, PLANT)),
    },
    short_words={LaborMonitoring().title: "Labor", PrenatalUltrasound().title: "Prenatal", DENTAL_EXAM.title: "Exam"},
    emblems={"dentist": Emblem(DENTAL_CHAIR), "midwife": Emblem(CRADLE, palette.PINK)},
)
