"""The closer look at one patient or epidemic: all that their cards list, what has been done, and what is in stock."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from games.rush_md.box import CONDITIONS, EPIDEMIC
from games.rush_md.items import INJECTED, SYRINGE, spelled, with_syringes
from games.rush_md.lineup import in_play
from games.rush_md.rules import needs
from games.rush_md.rules.forecast import Fate, outlook
from games.rush_md.state import Patient, View
from render import palette
from render.art.piece import Piece
from render.art.scenery import paint_plaque, paint_room
from render.art.tokens import STAR
from render.boards import paint_banner
from render.canvas import HEIGHTS, SIZE, SMALLEST_TEXT, Area, Canvas, square
from render.lettering import width_of
from render.palette import Ink
from render.rush_md.art import Art
from render.rush_md.bays import Scale
from render.rush_md.charts import BLANKETS, figure_of, heading_of, steps_due, tint_of
from render.rush_md.floor_plan import MARGIN
from render.rush_md.rooms import paint_heading
from render.rush_md.supplies import CLIPBOARD, GERM, ITEMS, SCALPEL

_OUTLOOK = Area(MARGIN, 116, SIZE - 2 * MARGIN, 68)
_TOP = _OUTLOOK.bottom + MARGIN
_ROOM_WIDTH = 250
_ROW = 68
_FEWEST_ROWS = 5
_MOST_TALL_ROWS = 3


class Row(NamedTuple):
    piece: Piece
    words: str
    remark: str = ""
    ink: Ink = palette.SLATE
    done: bool = False


def _due_row(view: View, item: str, number: int) -> Row:
    held = view.stores[item]
    return Row(
        ITEMS[item], spelled({item: number}), f"{held} in stock", palette.RED if held < number else palette.SLATE
    )


def _item_rows(view: View, listed: Sequence[str], given: Sequence[str]) -> list[Row]:
    wanted, had = Counter(listed), Counter(given)
    due = wanted - had
    rows = [_due_row(view, item, number) for item, number in due.items()]
    if any(item in due for item in INJECTED):
        rows.append(_due_row(view, SYRINGE, with_syringes(due).count(SYRINGE)))
    for item, number in had.items():
        if number > wanted[item]:
            rows.append(Row(ITEMS[item], spelled({item: number}), f"{number - wanted[item]} surplus", palette.RED))
        else:
            rows.append(Row(ITEMS[item], spelled({item: number}), "given", done=True))
    return rows


def rows_of(art: Art, view: View, patient: Patient) -> list[Row]:
    card, *diagnoses = needs.cards_of(view, patient)
    rows = [Row(entry.piece or CLIPBOARD, entry.words) for entry in steps_due(art, view, patient)]
    for sign, diagnosis in zip(patient.examined, diagnoses, strict=False):
        rows.append(Row(art.signs[sign], diagnosis.name, "found", done=True))
    rows += _item_rows(view, needs.medicine_listed(view, patient), patient.given)
    if surgery := _item_rows(view, needs.surgery_listed(view, patient), patient.operated):
        rows += [Row(SCALPEL, "In surgery:", done=not needs.surgery_due(view, patient)), *surgery]
    for expansion in in_play(view):
        rows += (Row(CLIPBOARD, note) for note in expansion.notes(view, patient))
    if card.contagious and patient.pile != EPIDEMIC:
        rows.append(Row(GERM, "Contagious"))
    return rows


def card_height(rows: Sequence[Row]) -> int:
    return min(_TOP + max(len(rows), _FEWEST_ROWS) * _ROW + 3 * MARGIN, HEIGHTS[-1])


def _size_to_fit(words: str, largest: int, room: int) -> int:
    sizes = range(largest, SMALLEST_TEXT, -4)
    return next((size for size in sizes if width_of(words, size, True) <= room), SMALLEST_TEXT)


def _paint_outlook(canvas: Canvas, view: View, patient: Patient) -> None:
    fate, words, cost = outlook(view, patient)
    heading = heading_of(view, patient, fate)
    if fate is Fate.SPREADS:
        words = "Harms only those left uncured in its ward"
    elif words:
        words = words[0].upper() + words[1:].partition(", ")[0]
    if cost:
        words += f": −{cost} MP"
    words = words or CONDITIONS[patient.condition].title()
    scale = Scale(_size_to_fit(words, 46, _OUTLOOK.width - 80))
    paint_heading(canvas, heading._replace(words=words), _OUTLOOK, scale)


def _place(patient: Patient) -> str:
    if patient.pile == EPIDEMIC:
        return f"Ward {patient.bed}"
    if patient.bed:
        return f"Bed {patient.bed}"
    return "Admission" if needs.waits_for_bed(patient) else "Outpatient"


def _paint_bedside(canvas: Canvas, art: Art, view: View, patient: Patient, area: Area) -> None:
    floor = paint_room(canvas, area, palette.TEAL, _place(patient), wall=58)
    stand = Area(floor.x + 30, floor.middle - 140, floor.width - 60, 190)
    tint = tint_of(patient, outlook(view, patient).fate)
    canvas.put(figure_of(art, view, patient), stand, tint, patient.number)
    if patient.marked_by is not None:
        canvas.seat(patient.marked_by, floor.x + 34, floor.y + 36, 40)
    if patient.pile == EPIDEMIC:
        paint_plaque(canvas, "Epidemic", floor.centre, stand.bottom + 40, palette.YELLOW, 36)
    else:
        condition = CONDITIONS[patient.condition].title()
        paint_plaque(canvas, condition, floor.centre, stand.bottom + 14, BLANKETS[patient.condition], 36)
        canvas.put(STAR, square(floor.centre - 30, stand.bottom + 70, 48))
        canvas.text(str(needs.worth(view, patient)), floor.centre + 2, stand.bottom + 72, 46)


def _paint_row(canvas: Canvas, row: Row, area: Area) -> None:
    canvas.put(row.piece, square(area.x + 32, area.middle, min(area.height - 8, 56)))
    right = area.right - 8
    right -= canvas.text(row.remark, right, area.middle, 34, row.ink, align="right")
    if row.done:
        canvas.icon("check_bold", right - 26, area.middle, 42, palette.GREEN)
        right -= 48
    room = right - area.x - 84
    size = _size_to_fit(row.words, 46 if area.height >= _ROW else 34, room)
    canvas.text(row.words, area.x + 76, area.middle, size, palette.SLATE if row.done else palette.NAVY, room=room)


def _paint_tall_row(canvas: Canvas, row: Row, area: Area) -> None:
    """Paint one of a short chart's few rows, with a large piece, and the remark under the words."""
    side = min(area.height - 24, 200)
    canvas.put(row.piece, square(area.x + 12 + side // 2, area.middle, side))
    x = area.x + side + 40
    room = area.right - x
    y = area.middle - 22 if row.remark else area.middle
    ink = palette.SLATE if row.done else palette.NAVY
    canvas.text(row.words, x, y, _size_to_fit(row.words, 54, room), ink, room=room)
    if row.done and row.remark:
        canvas.icon("check_bold", x + 20, y + 50, 42, palette.GREEN)
        x += 48
    canvas.text(row.remark, x, y + 50, 38, row.ink)


def paint_card(art: Art, view: View, patient: Patient, rows: Sequence[Row], canvas: Canvas) -> None:
    paint_banner(canvas, f"#{patient.number} {view.card(patient).name}", view.minute, view.minutes)
    _paint_outlook(canvas, view, patient)
    bedside = Area(MARGIN, _TOP, _ROOM_WIDTH, canvas.area.height - _TOP - MARGIN)
    _paint_bedside(canvas, art, view, patient, bedside)
    chart = Area(bedside.right + MARGIN, _TOP, SIZE - bedside.right - 2 * MARGIN, bedside.height)
    canvas.card(chart)
    for row, area in zip(rows, chart.grown(-MARGIN).grid(1, max(len(rows), 1), 0), strict=False):
        if area.y > chart.y + MARGIN:
            canvas.fill(replace(area, height=2), palette.LINEN)
        if len(rows) <= _MOST_TALL_ROWS:
            _paint_tall_row(canvas, row, area)
        else:
            _paint_row(canvas, row, area)
