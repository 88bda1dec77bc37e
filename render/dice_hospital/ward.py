"""The ward: each die in its bed, with the way that it has come this round."""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache, partial
from typing import NamedTuple

from engine.wording import signed
from games.dice_hospital.patients import DISCHARGE, Colour, Patient, Patients, untreated, without
from games.dice_hospital.rules.neglect import spareable, would_die
from games.dice_hospital.state import Hospital, Phase, View, Way
from render import palette
from render.art.outdoors import HEADSTONE, HOUSE
from render.art.piece import Piece
from render.art.scenery import paint_room
from render.canvas import SMALLEST_TEXT, Area, Canvas
from render.dice_hospital.dice import INKS, SMALL_DIE, paint_die, paint_named_die
from render.dice_hospital.layout import GAP, Section, inset, rows_for
from render.lettering import width_of
from render.palette import Ink

_COLUMNS = 6
_WALL = 44
_ROW = 134

_BED = Piece(
    132,
    128,
    """<rect class="shadow" x="8" y="8" width="124" height="120" rx="12"/>
    <rect fill="$wood" x="2" y="2" width="124" height="40" rx="12"/>
    <rect fill="$white" x="7" y="16" width="114" height="100" rx="8"/>
    <rect fill="$linen" x="17" y="23" width="94" height="36" rx="14"/>
    <path fill="$linen" d="M5 76Q64 66 123 76V119H5Z"/><path class="shadow" d="M114 75L123 76V119H114Z"/>
    <rect fill="$wood" x="2" y="117" width="124" height="9" rx="4"/>""",
)
_TUCKED_IN = Piece(
    132,
    66,
    """<path fill="$tint" d="M5 14Q64 4 123 14V55H5Z"/><path class="shadow" d="M114 13L123 14V55H114Z"/>
    <g fill="$skin"><circle cx="26" cy="9" r="7.5"/><circle cx="102" cy="9" r="7.5"/></g>""",
)
_SMALL_BED = Piece(
    74,
    106,
    """<rect class="shadow" x="5" y="5" width="69" height="101" rx="8"/>
    <rect fill="$wood" x="1" y="1" width="70" height="22" rx="8"/>
    <rect fill="$white" x="4" y="10" width="64" height="88" rx="6"/>
    <rect fill="$linen" x="12" y="16" width="48" height="22" rx="9"/>
    <path fill="$tint" d="M2 58H70V99H2Z"/><rect fill="$wood" x="1" y="98" width="70" height="7" rx="3"/>""",
)
SMALL_BED_HEIGHT = _SMALL_BED.height


class Fate(StrEnum):
    HOME = "home"
    TREATED = "treated"
    SPARED = "spared"
    FELL = "got worse"
    DIED = "died"


def fate_of(way: Way) -> Fate:
    if way.patient.value >= DISCHARGE:
        return Fate.HOME
    if way.patient.treated:
        return Fate.TREATED
    if way.patient.value < 1:
        return Fate.DIED
    return Fate.SPARED if way.patient.value == way.start else Fate.FELL


def in_order_of_fate(ways: Sequence[Way]) -> list[Way]:
    return sorted(ways, key=lambda way: (list(Fate).index(fate_of(way)), way.patient.die, way.start))


class _Note(NamedTuple):
    text: str
    ink: Ink


_NEW = _Note("new", palette.GOLD)
_SPARED = _Note("spared", palette.WHITE)
_DYING = _Note("dying", palette.NAVY)


def _changes(hospital: Hospital) -> list[tuple[Patient, _Note]]:
    """Return a note for each patient who has just come, risen or fallen."""
    changes = [(way.patient, way) for way in hospital.ways]
    for way in hospital.news.ways:
        changes.append((untreated(way.patient.die, way.patient.value), way))
    notes = []
    for patient, way in changes:
        if steps := way.patient.value - way.start:
            notes.append((patient, _Note(signed(steps), palette.WHITE if steps > 0 else palette.ORANGE)))
    if not hospital.news.ways:
        notes += [(patient, _Note("worse", palette.ORANGE)) for patient in hospital.news.worsened]
    return notes + [(patient, _NEW) for patient in hospital.news.admitted]


def spared(view: View, hospital: Hospital) -> Patients:
    """Return the patient whom a Guardian has spared, or must spare if the activation ends here."""
    if view.phase is not Phase.ACTIVATION:
        return ()
    candidates = spareable(view, hospital)
    return hospital.spared or (candidates if len(candidates) == 1 else ())


def dying(view: View, hospital: Hospital) -> list[Patient]:
    """Return who would die if the activation ended here."""
    if view.phase is not Phase.ACTIVATION:
        return []
    return [patient for patient in without(hospital.beds, spared(view, hospital)) if would_die(view, patient)]


def _notes(view: View, hospital: Hospital) -> list[_Note | None]:
    """Return the note on each taken bed. Dice that look alike take one note each."""
    unclaimed = [(patient, _DYING) for patient in dying(view, hospital)]
    unclaimed += [(patient, _SPARED) for patient in spared(view, hospital)]
    unclaimed += _changes(hospital)
    notes: list[_Note | None] = []
    for patient in hospital.beds:
        claim = next((claim for claim in unclaimed if claim[0] == patient), None)
        if claim:
            unclaimed.remove(claim)
        notes.append(claim[1] if claim else None)
    return notes


def _paint_taken_bed(canvas: Canvas, bed: Area, colour: Colour, value: int | None, blanket: Ink, sunk: int = 0) -> None:
    paint_die(canvas, colour, value, bed.centre - 2, bed.y + 40 + sunk, 70)
    canvas.put(_TUCKED_IN, bed, blanket, skin=colour + (value or 0))


def _paint_note(canvas: Canvas, bed: Area, note: _Note) -> None:
    """A word hangs over the headboard and a number beside it, so that neither hides a pip."""
    if note.text.isalpha():
        canvas.chip(note.text, bed.centre - width_of(note.text, SMALLEST_TEXT, True) // 2 - 9, bed.y + 4, note.ink, 32)
    else:
        canvas.chip(note.text, bed.right - 34, bed.y + 18, note.ink)


def _paint_patient(canvas: Canvas, bed: Area, patient: Patient, note: _Note | None) -> None:
    blanket = palette.TEAL if patient.treated else palette.WHITE
    if note is _DYING:
        blanket = palette.ORANGE
        canvas.box(Area(bed.centre - 73, bed.y - 2, 142, bed.height + 5), palette.NAVY, 16)
        canvas.put(_BED, bed)
    sunk = 8 if note and note.text.isalpha() else 0
    _paint_taken_bed(canvas, bed, patient.colour, patient.value, blanket, sunk)
    y = bed.bottom - 31
    if patient.treated:
        canvas.text(patient.face, bed.centre - 20, y, 42, palette.WHITE, align="centre")
        canvas.icon("check_bold", bed.centre + 34, y, 42, palette.WHITE)
    else:
        canvas.text(patient.face, bed.centre - 2, y, 42, align="centre")
    if patient.is_recoloured:
        canvas.chip(patient.die.letter.lower(), bed.x - 6, bed.y + 18, INKS[patient.die])
    if note:
        _paint_note(canvas, bed, note)


def _paint_leaver(canvas: Canvas, cell: Area, way: Way) -> None:
    """The bed of one who has left gives way to a house or a headstone, beside the die as it began."""
    fate = fate_of(way)
    plot = Area(cell.centre - 70, cell.y - 1, 140, cell.height + 2)
    canvas.box(plot, palette.GRASS if fate is Fate.HOME else palette.SLATE, radius=16)
    canvas.put(HOUSE if fate is Fate.HOME else HEADSTONE, plot.part(64, 14, 72, 74), palette.RUST)
    ink = palette.NAVY if fate is Fate.HOME else palette.WHITE
    canvas.text("was", plot.x + 37, plot.y + 19, ink=ink, bold=False, align="centre")
    paint_named_die(canvas, way.patient.die, way.start, plot.x + 37, plot.y + 62, 56)
    canvas.text(fate, plot.centre, plot.bottom - 22, 36, ink, align="centre")


def _leavers(hospital: Hospital) -> list[Way]:
    ways = in_order_of_fate(hospital.ways + hospital.news.ways)
    return [way for way in ways if fate_of(way) in (Fate.HOME, Fate.DIED)]


def _taken(view: View, hospital: Hospital) -> str:
    return f"{len(hospital.beds) + len(hospital.unset)} of {view.box.numbers.beds.value} beds taken"


def _paint_empty_ward(canvas: Canvas, area: Area, rows: int, beds: int) -> list[Area]:
    """Paint the room with its beds made, and return the place of each bed."""
    canvas.fill(area, palette.GRASS)
    floor = paint_room(canvas, inset(area), palette.TEAL, wall=_WALL)
    cells = floor.part(4, 5, floor.width - 8, rows * _ROW - 6).grid(_COLUMNS, rows, 6)[:beds]
    return [canvas.put(_BED, cell) for cell in cells]


@lru_cache(maxsize=16)
def _places_of_beds(area: Area, rows: int, beds: int) -> list[Area]:
    return _paint_empty_ward(Canvas(), area, rows, beds)


def _paint_ward(view: View, hospital: Hospital, rows: int, canvas: Canvas, area: Area) -> None:
    """Each loop takes the beds that the one before it left."""
    beds = view.box.numbers.beds.value
    canvas.patch(area, _paint_empty_ward, rows, beds)
    title = f"Ward · {_taken(view, hospital)}"
    if view.phase is Phase.ACTIVATION:
        title = f"{_taken(view, hospital)} · ✓ is treated · the rest fall by {view.variant.neglect}"
    canvas.text(title, area.centre, area.y + GAP + _WALL // 2, ink=palette.WHITE, align="centre")
    cells = iter(_places_of_beds(area, rows, beds))
    for colour, bed in zip(hospital.unset, cells, strict=False):
        _paint_taken_bed(canvas, bed, colour, None, palette.WHITE)
        canvas.text(colour.word, bed.centre - 2, bed.bottom - 31, 32, align="centre")
    for patient, note, cell in zip(hospital.beds, _notes(view, hospital), cells, strict=False):
        _paint_patient(canvas, cell, patient, note)
    for way, cell in zip(_leavers(hospital), cells, strict=False):
        _paint_leaver(canvas, cell, way)


def ward(view: View, hospital: Hospital) -> Section:
    """A second row of beds is drawn only when it is needed."""
    places = len(hospital.unset) + len(hospital.beds) + len(_leavers(hospital))
    rows = max(rows_for(places, _COLUMNS), 1)
    return Section(GAP + _WALL + rows * _ROW + 8, partial(_paint_ward, view, hospital, rows))


def _paint_small_bed(canvas: Canvas, place: Area, colour: Colour, value: int | None, blanket: Ink) -> None:
    bed = canvas.put(_SMALL_BED, place, blanket)
    paint_die(canvas, colour, value, bed.centre - 1, bed.y + 33, SMALL_DIE)
    name = f"{colour.letter}{value or ''}"
    canvas.text(name, bed.centre - 1, bed.y + 80, 36, palette.on(blanket), align="centre")


def paint_row_of_beds(canvas: Canvas, view: View, hospital: Hospital, area: Area) -> None:
    """Draw all the beds in one row, small. A treated patient has a dark blanket and a tick."""
    beds = iter(area.grid(12, 1, 2)[: view.box.numbers.beds.value])
    for colour, bed in zip(hospital.unset, beds, strict=False):
        _paint_small_bed(canvas, bed, colour, None, palette.WHITE)
    for patient, bed in zip(hospital.beds, beds, strict=False):
        _paint_small_bed(canvas, bed, patient.colour, patient.value, palette.TEAL if patient.treated else palette.WHITE)
        if patient.treated:
            canvas.badge("check_bold", bed.right - 14, bed.y + 4, palette.TEAL, 24)
    for bed in beds:
        canvas.put(_SMALL_BED, bed, palette.LINEN)


def _paint_own_ward(view: View, hospital: Hospital, canvas: Canvas, area: Area) -> None:
    whose = "Ward" if view.solo else "Your ward"
    floor = paint_room(canvas, inset(area), palette.TEAL, f"{whose} · {_taken(view, hospital)}", 40)
    paint_row_of_beds(canvas, view, hospital, floor.part(8, 3, floor.width - 12, SMALL_BED_HEIGHT))


def own_ward(view: View, hospital: Hospital) -> Section:
    return Section(GAP + 48 + SMALL_BED_HEIGHT, partial(_paint_own_ward, view, hospital))
