"""The ICU expansion's art: the procedures that are due, and its puzzles."""

from functools import partial

from games.rush_md.icu.beds import is_icu_patient
from games.rush_md.icu.components import DEFIBRILLATION, ECG, PIDS, IcuChart
from games.rush_md.icu.puzzles import ALLERGIES, LETTERS, TRACES, WELT, Allergies, Ecg, Pids, Urinalysis, patches_of
from games.rush_md.icu.stabilizing import PROCEDURE_NAMES, procedures_due
from games.rush_md.icu.unit import IntensiveCare
from games.rush_md.state import Patient, Puzzle, View
from render import palette
from render.art.furniture import COT_WITH_PATIENT, MONITOR, WINDOW
from render.art.people import NURSE
from render.art.piece import Piece
from render.art.scenery import paint_plaque
from render.canvas import SIZE, Area, Canvas, square
from render.lettering import width_of
from render.palette import Ink
from render.rush_md.art import Art
from render.rush_md.bays import Entry
from render.rush_md.charts import named
from render.rush_md.puzzles.layout import (
    SHORT_WALL,
    PuzzlePainter,
    Tokens,
    paint_memory,
    paint_scene,
    paint_search,
    paint_tag,
)
from render.rush_md.supplies import CLIPBOARD, SMALL_BED, small

PROCEDURES = {
    DEFIBRILLATION: small('<path fill="$gold" d="M30 1L7 28H21L17 47L41 18H26Z"/>'),
    ECG: small(
        """<rect x="2" y="6" width="44" height="36" rx="6"/>
        <path class="line" stroke="$grass" d="M7 26H16L21 13L28 36L32 26H41"/>"""
    ),
    PIDS: small(
        """<path class="line" d="M6 4H42M24 4V46M14 46H34M10 4V10M38 4V10"/>
        <rect fill="$red" x="2" y="10" width="16" height="23" rx="5"/>
        <rect fill="$yellow" x="30" y="10" width="16" height="23" rx="5"/>"""
    ),
}
_SHORT_NAMES = PROCEDURE_NAMES | {DEFIBRILLATION: "Defib"}


def _needs(view: View, patient: Patient) -> list[Entry]:
    if not is_icu_patient(patient):
        return []
    entries = [Entry(PROCEDURES[due], PROCEDURE_NAMES[due], _SHORT_NAMES[due]) for due in procedures_due(view, patient)]
    if not patient.bed:
        return [named(SMALL_BED, "ICU bed"), *entries]
    if not patient.chart(IcuChart).stabilized:
        return entries or [named(CLIPBOARD, "Stabilize")]
    if not patient.ward:
        entries.append(Entry(SMALL_BED, "Ward bed", "Bed"))
    return entries


_SAMPLE_POT = Piece(
    90,
    96,
    """<ellipse class="shadow" cx="48" cy="92" rx="42" ry="4"/>
    <path fill="$sky_pale" d="M4 18H86L83 86Q83 93 75 93H15Q7 93 7 86Z"/>
    <path fill="$yellow" d="M4.5 28H85.5L83 86Q83 93 75 93H15Q7 93 7 86Z"/>
    <rect fill="$teal" x="1" y="5" width="88" height="16" rx="4"/>
    <path class="line" stroke="$teal_light" d="M44 9V17M53 9V17M62 9V17M71 9V17M80 9V17"/>""",
)
_ALLERGENS = {
    "pets": Piece(
        60,
        60,
        """<path fill="$orange" d="M8 26L7 4L24 14H36L53 4L52 26Q60 56 30 56T8 26Z"/>
        <circle class="flat" cx="21" cy="31" r="3"/><circle class="flat" cx="39" cy="31" r="3"/>
        <path d="M27 38H33L30 42ZM1 38L14 40M2 48L15 44M59 38L46 40M58 48L45 44"/>""",
    ),
    "food": Piece(
        60,
        60,
        """<path fill="$grass" d="M30 17Q54 6 55 32Q52 62 30 55Q8 62 5 32Q6 6 30 17Z"/>
        <path fill="$green" d="M30 14Q32 0 46 2Q44 14 30 14Z"/><path class="line" d="M30 20Q30 10 25 5"/>""",
    ),
    "pollen": Piece(
        60,
        60,
        "".join(
            f'<circle fill="$pink" cx="30" cy="13" r="12" transform="rotate({angle} 30 30)"/>'
            for angle in range(0, 360, 72)
        )
        + '<circle fill="$yellow" cx="30" cy="30" r="10"/>',
    ),
}
_FOREARM = Piece(
    240,
    76,
    """<path class="shadow" d="M0 76L196 70V60H0Z"/>
    <path fill="$skin" d="M8 3L186 8Q196 9 202 14L214 4Q221 2 220 9L214 21H233Q239 25 233 30H236Q242 35 236 40
    Q240 46 233 50Q236 58 228 59L204 62Q196 67 186 67L8 72Z"/><path class="line" d="M220 30H233M220 40H236M220 50H233"/>
    <rect fill="$teal" x="0" y="0" width="11" height="75" rx="3"/>""",
)
_WELT = Piece(
    40,
    40,
    """<circle class="flat" fill="$red_light" cx="20" cy="20" r="20"/><circle fill="$red" cx="20" cy="20" r="15"/>
    <circle class="flat" fill="$red_light" cx="15" cy="15" r="3.5"/>""",
)
_DRIP_BAG = Piece(
    60,
    110,
    """<path class="line" d="M30 0V12M30 88V110"/><rect fill="$white" x="25" y="80" width="10" height="16" rx="3"/>
    <rect fill="$white" x="2" y="10" width="56" height="72" rx="11"/>
    <path fill="$tint" d="M2 26H58V71Q58 82 47 82H13Q2 82 2 71Z"/><circle fill="$mist" cx="30" cy="17" r="3"/>
    <path class="shadow" d="M49 26H58V71Q58 82 47 82Q49 78 49 71Z"/>""",
)
_PID_INKS = {"red": palette.RED, "blue": palette.BLUE, "green": palette.GREEN, "yellow": palette.YELLOW}
_WAVES = {
    "spike": (0, 0, 0, 0.15, -1, 0.35, 0, 0, 0),
    "dip": (0, 0, 0.1, 0.8, 1, 0.8, 0.1, 0, 0),
    "humps": (0, -0.45, -0.6, -0.45, 0, -0.45, -0.6, -0.45, 0),
    "flutter": (0, -0.35, 0.35, -0.35, 0.35, -0.35, 0.35, -0.35, 0),
}
_GRAPH_SQUARE = 36


def _sonogram(organ: str) -> Piece:
    """Make the fan of an ultrasound, with its bands of echo, round an organ."""
    echoes = "".join(
        f'<path class="line" stroke="${ink}" stroke-width="2.5" stroke-dasharray="{dashes}" '
        f'd="M{50 - reach * 0.4:.1f} {reach * 0.9:.1f}Q50 {reach * 1.1:.1f} {50 + reach * 0.4:.1f} {reach * 0.9:.1f}"/>'
        for reach, ink, dashes in zip(
            range(22, 116, 7), ("mist", "slate_light", "slate_shade") * 5, ("7 4", "1 5", "4 4 1 4") * 5, strict=False
        )
    )
    fan = '<path class="flat" fill="$slate" d="M43 10Q50 14 57 10L99 106Q50 130 1 106Z"/>'
    probe = '<path fill="$mist" d="M45 0H55L59 9Q50 14 41 9Z"/>'
    return Piece(100, 120, f'{fan}{echoes}{probe}<g stroke="$linen" stroke-width="2.5">{organ}</g>')


_SONOGRAMS = (
    _sonogram('<path d="M54 52Q34 54 35 78Q38 102 56 98Q68 92 57 82Q52 76 60 68Q68 54 54 52Z"/>'),
    _sonogram('<path d="M50 60Q34 52 34 72Q36 92 52 102Q68 88 67 70Q64 52 50 60ZM50 60L52 102M35 77L66 75"/>'),
    _sonogram('<ellipse cx="50" cy="84" rx="19" ry="16"/><circle cx="52" cy="52" r="7"/>'),
)


def _paint_sample(canvas: Canvas, letters: str, area: Area) -> None:
    pot = canvas.put(_SAMPLE_POT, area)
    label = Area(pot.centre - 72, pot.bottom - 124, 144, 108)
    canvas.box(label, palette.WHITE, 8)
    for letter, cell in zip(LETTERS, label.grown(-4).grid(3, 2, 0), strict=True):
        if letter in letters:
            canvas.text(letter, cell.centre, cell.middle, 46, align="centre")


def _paint_wanted_letters(canvas: Canvas, letters: str, area: Area) -> None:
    canvas.text("It has both", area.centre, area.y + 36, 44, palette.SLATE, align="centre")
    for letter, x in zip(letters, (area.centre - 62, area.centre + 62), strict=True):
        paint_plaque(canvas, letter, x, area.y + 128, palette.YELLOW, 88)


def _paint_patch(canvas: Canvas, allergy: str, pricks: str, area: Area) -> None:
    left = area.centre - (66 + width_of(allergy.title(), 44, True)) // 2
    canvas.put(_ALLERGENS[allergy], Area(left, area.y + 14, 60, 60))
    canvas.text(allergy.title(), left + 66, area.y + 46, 44)
    patch = square(area.centre, area.y + 234, 204)
    canvas.box(patch, palette.CREAM, 26)
    for prick, cell in zip(pricks, patch.grown(-8).grid(2, 2, 0), strict=True):
        if prick == WELT:
            canvas.put(_WELT, cell.grown(-3))
        else:
            canvas.disc(cell.centre, cell.middle, 14, palette.WOOD)


def _paint_allergies(canvas: Canvas, puzzle: Puzzle) -> None:
    asked = ALLERGIES[len(puzzle.entered)]
    paint_scene(canvas, SHORT_WALL, palette.LINEN, f"Count the red welts under {asked.title()}.")
    canvas.put(_FOREARM, Area(0, 340, SIZE - 8, 302))
    for (allergy, pricks), area in zip(patches_of(puzzle).items(), Area(52, 256, 720, 400).grid(3, 1, 14), strict=True):
        _paint_patch(canvas, allergy, pricks, area)

    clipboard = Area(18, 676, 924, 266)
    canvas.card(clipboard, palette.WOOD, 20)
    for place, (allergy, area) in enumerate(zip(ALLERGIES, clipboard.grown(-24).grid(3, 1, 22), strict=True)):
        canvas.card(area, highlighted=allergy == asked)
        canvas.text(allergy.title(), area.centre, area.y + 52, 50, align="centre")
        if place < len(puzzle.entered):
            canvas.text(puzzle.entered[place], area.centre, area.y + 146, 110, align="centre")
        elif allergy == asked:
            canvas.text("?", area.centre, area.y + 146, 110, palette.SLATE, align="centre")
    canvas.box(Area(clipboard.centre - 90, clipboard.y - 16, 180, 42), palette.MIST, 12)


def _paint_graph_paper(canvas: Canvas, area: Area, paper: Ink, ruling: Ink) -> None:
    canvas.card(area, paper, 10)
    for x in range(area.x + _GRAPH_SQUARE, area.right - 8, _GRAPH_SQUARE):
        canvas.fill(Area(x, area.y + 4, 2, area.height - 8), ruling)
    for y in range(area.y + _GRAPH_SQUARE, area.bottom - 8, _GRAPH_SQUARE):
        canvas.fill(Area(area.x + 4, y, area.width - 8, 2), ruling)


def _paint_wave(canvas: Canvas, wave: str, area: Area, ink: Ink) -> None:
    heights = (0, *_WAVES[wave], 0)
    points = [
        (area.x + area.width * step // (len(heights) - 1), area.middle + round(height * area.height / 2))
        for step, height in enumerate(heights)
    ]
    canvas.line(points, ink, 10)


def _paint_ecg(canvas: Canvas, puzzle: Puzzle) -> None:
    paint_scene(canvas, SHORT_WALL, palette.LINEN, "Put the traces in the monitor's order.")
    monitor = Area(18, 252, 924, 290)
    canvas.card(monitor, palette.MIST, 26)
    screen = monitor.part(22, 20, 820, 246)
    _paint_graph_paper(canvas, screen, palette.NAVY, palette.shade(palette.SLATE))
    for y, ink in ((60, palette.RED), (144, palette.WHITE), (228, palette.WHITE)):
        canvas.box(square(monitor.right - 40, monitor.y + y, 46), ink, 23)
    for wave, area in zip(puzzle.card, screen.grown(-18).grid(len(puzzle.card), 1, 0), strict=True):
        _paint_wave(canvas, wave, area, palette.light(palette.GRASS))
    for name, wave, area in zip(TRACES, puzzle.tiles, Area(18, 562, 924, 382).grid(2, 2, 16), strict=True):
        _paint_graph_paper(canvas, area, palette.WHITE, palette.light(palette.PINK))
        _paint_wave(canvas, wave, area.part(120, 14, 220, area.height - 28), palette.NAVY)
        paint_tag(canvas, name, area.grown(-8))


def _paint_pids(canvas: Canvas, puzzle: Puzzle) -> None:
    paint_scene(canvas, SHORT_WALL, palette.LINEN, "Hang just these drips (PIDs).")
    canvas.fill(Area(0, 860, SIZE, SIZE - 860), palette.MIST)
    rail = Area(30, 262, 900, 22)
    canvas.card(rail, palette.MIST)
    if len(puzzle.card) == 1:
        for x in (70, 650):
            canvas.put(WINDOW, Area(x, 350, 240, 220))
    for colour, area in zip(puzzle.card, Area(30, rail.bottom, 900, 360).grid(len(puzzle.card), 1, 0), strict=True):
        canvas.line([(area.centre, area.bottom), (area.centre, 664), (520, 740), (520, 840)], palette.SLATE, 5)
        canvas.put(_DRIP_BAG, area, _PID_INKS[colour])
        paint_plaque(canvas, colour.title(), area.centre, area.y + 170, size=46)
    canvas.put(MONITOR, Area(50, 700, 180, 230))
    canvas.put(COT_WITH_PATIENT, Area(0, 690, SIZE, 250))
    canvas.put(NURSE, Area(730, 690, 190, 245))


_SAMPLES = Tokens(Urinalysis.noun, Urinalysis.columns, palette.MIST, _SAMPLE_POT, _paint_sample, _paint_wanted_letters)
_PAINTERS: dict[str, PuzzlePainter] = {
    Urinalysis.key: partial(paint_memory, _SAMPLES),
    Allergies.key: _paint_allergies,
    "ultrasound": partial(paint_search, "scan", palette.MIST, _SONOGRAMS),
    Ecg.key: _paint_ecg,
    Pids.key: _paint_pids,
}
ART = Art(puzzles=_PAINTERS, needs={IntensiveCare: _needs})
