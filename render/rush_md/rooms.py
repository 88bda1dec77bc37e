"""Patients' cards, in beds and in the hall."""

from collections import Counter
from collections.abc import Sequence

from games.rush_md.box import HOSPITALIZED
from games.rush_md.hooks import in_play
from games.rush_md.items import without
from games.rush_md.rules import needs
from games.rush_md.state import Patient, View
from games.rush_md.ui.summary import outlook
from render import palette
from render.boards import paint_banner
from render.canvas import Area, Canvas
from render.rush_md.tokens import CONDITIONS, ITEMS, SIGNS, Chip, paint_chips

_ROOM = Area(18, 120, 924, 824)
_OUTLOOKS = {"💀": ("skull", palette.RED), "🔻": ("arrow_down_bold", palette.RUST), "✅": ("home_heart", palette.GREEN)}
_EPIDEMIC_STRIP = 64


def _items(listed: Sequence[str], given: Sequence[str]) -> list[Chip]:
    """As in "White 1/2": given, of what is listed."""
    chips, wanted, had = [], Counter(listed), Counter(given)
    for item in dict.fromkeys((*listed, *given)):
        look, done = ITEMS[item], had[item] == wanted[item]
        figure = f"{had[item]}/{wanted[item]}" if had[item] and not done else str(wanted[item])
        icon = "alert" if had[item] > wanted[item] else look.icon
        chips.append(Chip(icon, look.ink, f"{look.word} {figure}", f"{look.short}{figure}", done))
    return chips


def _needs(view: View, patient: Patient) -> list[Chip]:
    due, card = needs.signs_due(view, patient), view.card(patient)
    signs = [(sign, False) for sign in due] + [(sign, True) for sign in without(card.signs, due)]
    procedures = [need.removeprefix("stabilizing (").rstrip(")") for need in needs.procedures_due(view, patient)]
    notes = [note for one in in_play(view) for note in one.notes(view, patient)]
    surgery = _items(needs.folders(view, patient), patient.operated)
    return [
        *[Chip("biohazard", palette.YELLOW, "Contagious", "")] * (card.contagious and not patient.ward),
        *(
            Chip("", palette.NAVY, part, part[:5].rstrip() if part.startswith("Def") else part)
            for need in procedures
            if "bed" not in need
            for part in need.replace(" and ", ", ").removeprefix("the right ").split(", ")
        ),
        *(Chip(SIGNS[sign].icon, SIGNS[sign].ink, SIGNS[sign].word, SIGNS[sign].short, done) for sign, done in signs),
        *(Chip("", palette.TEAL, note, note.split()[note[0].isdigit()]) for note in notes),
        *_items(needs.treatment(view, patient), patient.given),
        *[Chip("hospital_box", palette.SLATE, "Surgery:", "OR:")] * bool(surgery),
        *surgery,
    ]


def _card(canvas: Canvas, view: View, patient: Patient, area: Area) -> None:
    wide, look = area.width > 600, CONDITIONS[patient.condition]
    canvas.card(area, radius=18, marked=patient.number in view.news)
    canvas.fill(area.part(0, 0, 14, area.height), look.ink, 7)
    size, x, y, right = 42 if wide else 32, area.x + 26, area.y + (36 if wide else 26), area.right - 14
    right -= canvas.text(str(needs.worth(view, patient)), right, y, size, align="right") + 18
    canvas.icon("star", right, y, 38, palette.GOLD)
    if patient.bed:
        x += canvas.chip(patient.bed, x, y, palette.NAVY, 46) + 12
    x += canvas.text(f"#{patient.number}", x, y, size, palette.TEAL) + 10
    canvas.text(view.card(patient).name, x, y, size if wide else 30, room=right - x - 18)
    x, y, right = area.x + 26, y + (52 if wide else 38), area.right - 32
    x += canvas.chip(look.word, x, y, look.ink) + 12
    if patient.marked_by is not None:
        canvas.seat(patient.marked_by, right, y, 36)
        right -= 44
    mark, words, _ = outlook(view, patient)
    icon, ink = _OUTLOOKS.get(mark, ("shield_check", palette.TEAL))
    canvas.icon(icon, x + 16, y, 36, ink)
    brief = "no bed" if patient.pile == HOSPITALIZED else {"💀": "dies", "✅": "ready"}.get(mark, "at risk")
    canvas.text(words.partition(",")[0] if wide else brief, x + 40, y, 34 if wide else 30, ink, bold=False)
    paint_chips(canvas, _needs(view, patient), Area(area.x + 26, y + 24, area.width - 34, area.bottom - y - 26))


def _epidemics(canvas: Canvas, view: View, epidemics: list[Patient], area: Area) -> None:
    canvas.fill(area, palette.YELLOW, 14)
    canvas.icon("biohazard", area.x + 34, area.middle, 50, palette.NAVY)
    names = " ".join(f"#{one.number}" for one in epidemics[:3])
    x = (
        area.x
        + 82
        + canvas.text(
            f"{names} {view.card(epidemics[0]).name}" if len(epidemics) == 1 else names, area.x + 68, area.middle, 32
        )
    )
    due = [item for one in epidemics for item in needs.medicine_due(view, one)]
    canvas.fill(tray := Area(x, area.y + 4, area.right - x - 4, area.height - 8), palette.WHITE, 12)
    paint_chips(canvas, _items(due, ()), tray.grown(-4))


def paint_beds(view: View, title: str, beds: list[str], canvas: Canvas) -> None:
    paint_banner(canvas, title, view.minute, view.minutes)
    room, lying = _ROOM, {one.bed: one for one in view.patients.values()}
    if epidemics := [one for one in view.epidemics.values() if one.bed == beds[0][0]]:
        _epidemics(canvas, view, epidemics, room._replace(height=_EPIDEMIC_STRIP))
        room = room.part(0, _EPIDEMIC_STRIP + 14, room.width, room.height - _EPIDEMIC_STRIP - 14)
    for bed, area in zip(beds, room.grid(1, len(beds), 16), strict=True):
        if bed in lying:
            _card(canvas, view, lying[bed], area)
        else:
            canvas.slot(area, 18)
            canvas.icon("bed_empty", area.centre - 110, area.middle, 110, palette.MIST)
            canvas.text(f"{bed} is free", area.centre - 40, area.middle, 42, palette.SLATE)


def paint_hall(view: View, title: str, patients: list[Patient], canvas: Canvas) -> None:
    """A few get the whole width."""
    paint_banner(canvas, title, view.minute, view.minutes)
    areas = _ROOM.grid(*((1, 3) if len(patients) <= 3 else (2, 3) if len(patients) <= 6 else (2, 4)), 12)
    for patient, area in zip(patients, areas, strict=False):
        _card(canvas, view, patient, area)
    for area in areas[len(patients) :]:
        canvas.slot(area, 18)
        canvas.icon("seat", area.centre, area.middle, 90, palette.MIST)
