"""Patients' cards, in beds and in the hall."""

from collections import Counter
from collections.abc import Sequence

from games.rush_md.items import without
from games.rush_md.lineup import in_play
from games.rush_md.rules import needs
from games.rush_md.rules.forecast import Fate, outlook
from games.rush_md.state import Patient, View
from games.rush_md.ui.subjects import Room
from render import palette
from render.boards import paint_banner
from render.canvas import Area, Canvas
from render.rush_md.art import Art
from render.rush_md.tokens import CONDITIONS, ITEMS, Chip, Look, need_chip, paint_chips

_FLOOR = Area(18, 120, 924, 824)
_FATES = {
    Fate.DIES: Look("skull", palette.RED, "dies"),
    Fate.SUFFERS: Look("arrow_down_bold", palette.RUST, "at risk"),
    Fate.HOLDS_STEADY: Look("shield_check", palette.TEAL, "steady"),
    Fate.GOES_HOME: Look("home_heart", palette.GREEN, "ready"),
}
_EPIDEMIC_STRIP = 64
_MOST_EPIDEMICS_NAMED = 3
_NARROW_CARD = 600


def _item_chips(listed: Sequence[str], given: Sequence[str]) -> list[Chip]:
    """Return a chip for each item, as in "White 1/2" for one given of the two that are listed."""
    wanted = Counter(listed)
    had = Counter(given)
    chips = []
    for item in dict.fromkeys((*listed, *given)):
        look = ITEMS[item]
        done = had[item] == wanted[item]
        figure = f"{had[item]}/{wanted[item]}" if had[item] and not done else str(wanted[item])
        icon = "alert" if had[item] > wanted[item] else look.icon
        words = f"{look.word} {figure}"
        chips.append(Chip(icon, look.ink, words, look.word if figure == "1" else words, done))
    return chips


def _sign_chip(look: Look, done: bool) -> Chip:
    return Chip(look.icon, look.ink, look.word, look.word, done)


def _note_chip(note: str) -> Chip:
    first_word = next(word for word in note.split() if not word.isdigit())
    return Chip("", palette.TEAL, note, first_word)


def _chips(art: Art, view: View, patient: Patient) -> list[Chip]:
    card = view.card(patient)
    chips = []
    if card.contagious and not patient.ward:
        chips.append(Chip("biohazard", palette.YELLOW, "Contagious", ""))
    for expansion in in_play(view):
        if own_chips := art.need_chips.get(type(expansion)):
            chips += own_chips(view, patient)
        else:
            chips += map(need_chip, expansion.missing(view, patient))
    signs_due = needs.signs_due(view, patient)
    chips += (_sign_chip(art.signs[sign], done=False) for sign in signs_due)
    chips += (_sign_chip(art.signs[sign], done=True) for sign in without(card.signs, signs_due))
    for expansion in in_play(view):
        chips += map(_note_chip, expansion.notes(view, patient))
    chips += _item_chips(needs.medicine_listed(view, patient), patient.given)
    if surgery := _item_chips(needs.surgery_listed(view, patient), patient.operated):
        chips += [Chip("hospital_box", palette.SLATE, "Surgery:", "Surgery:"), *surgery]
    return chips


def _paint_heading(canvas: Canvas, view: View, patient: Patient, area: Area, y: int) -> None:
    """Paint the bed, number, name and worth."""
    wide = area.width > _NARROW_CARD
    size = 42 if wide else 32
    right = area.right - 14
    right -= canvas.text(str(needs.worth(view, patient)), right, y, size, align="right") + 18
    canvas.icon("star", right, y, 38, palette.GOLD)
    x = area.x + 26
    if patient.bed and wide:
        x += canvas.chip(patient.bed, x, y, palette.NAVY, 46) + 12
    x += canvas.text(f"#{patient.number}", x, y, size, palette.TEAL) + 10
    canvas.text(view.card(patient).name, x, y, size if wide else 30, room=right - x - 18)


def _paint_status(canvas: Canvas, view: View, patient: Patient, area: Area, y: int) -> None:
    """Paint the condition, any player's mark, and what the evaluation would do."""
    condition = CONDITIONS[patient.condition]
    x = area.x + 26
    x += canvas.chip(condition.word, x, y, condition.ink) + 12
    if patient.marked_by is not None:
        canvas.seat(patient.marked_by, area.right - 32, y, 36)
    forecast = outlook(view, patient)
    if forecast.fate is Fate.EVALUATED:
        return
    fate = _FATES[forecast.fate]
    canvas.icon(fate.icon, x + 16, y, 36, fate.ink)
    if area.width > _NARROW_CARD:
        canvas.text(forecast.words.partition(",")[0], x + 40, y, 34, fate.ink, bold=False, room=area.right - x - 96)
    else:
        words = "no bed" if needs.waits_for_bed(patient) and forecast.fate is not Fate.DIES else fate.word
        canvas.text(words, x + 40, y, 30, fate.ink, bold=False)


def _paint_card(canvas: Canvas, art: Art, view: View, patient: Patient, area: Area) -> None:
    wide = area.width > _NARROW_CARD
    heading_y = area.y + (36 if wide else 26)
    status_y = heading_y + (52 if wide else 38)
    canvas.card(area, radius=18, highlighted=patient.number in view.news)
    canvas.fill(area.part(0, 0, 14, area.height), CONDITIONS[patient.condition].ink, 7)
    _paint_heading(canvas, view, patient, area, heading_y)
    _paint_status(canvas, view, patient, area, status_y)
    below = Area(area.x + 26, status_y + 24, area.width - 34, area.bottom - status_y - 26)
    chips = _chips(art, view, patient)
    # A narrow card's heading has no room for the bed.
    if patient.bed and not wide:
        chips.insert(0, Chip("bed", palette.NAVY, patient.bed, patient.bed))
    if wide and needs.waits_for_bed(patient) and not needs.is_barred_from_ward(view, patient):
        chips.insert(0, need_chip("Needs a bed", "Bed"))
    paint_chips(canvas, chips, below)


def _paint_epidemics(canvas: Canvas, view: View, epidemics: list[Patient], area: Area) -> None:
    canvas.fill(area, palette.YELLOW, 14)
    canvas.icon("biohazard", area.x + 34, area.middle, 50, palette.NAVY)
    label = " ".join(f"#{epidemic.number}" for epidemic in epidemics[:_MOST_EPIDEMICS_NAMED])
    if len(epidemics) == 1:
        label += f" {view.card(epidemics[0]).name}"
    label_width = canvas.text(label, area.x + 68, area.middle, 32)
    x = area.x + 82 + label_width
    tray = Area(x, area.y + 4, area.right - x - 4, area.height - 8)
    canvas.fill(tray, palette.WHITE, 12)
    due = [item for epidemic in epidemics for item in needs.medicine_due(view, epidemic)]
    paint_chips(canvas, _item_chips(due, given=()), tray.grown(-4))


def paint_room(art: Art, view: View, room: Room, canvas: Canvas) -> None:
    paint_banner(canvas, room.title, view.minute, view.minutes)
    floor = _FLOOR
    if epidemics := [epidemic for epidemic in view.epidemics.values() if epidemic.bed == room.ward]:
        _paint_epidemics(canvas, view, epidemics, floor._replace(height=_EPIDEMIC_STRIP))
        floor = floor.part(0, _EPIDEMIC_STRIP + 14, floor.width, floor.height - _EPIDEMIC_STRIP - 14)
    by_bed = {patient.bed: patient for patient in view.patients.values()}
    for bed, area in zip(room.beds, floor.grid(1, len(room.beds), 16), strict=True):
        if bed in by_bed:
            _paint_card(canvas, art, view, by_bed[bed], area)
        else:
            canvas.slot(area, 18)
            canvas.icon("bed_empty", area.centre - 110, area.middle, 110, palette.MIST)
            canvas.text(f"{bed} is free", area.centre - 40, area.middle, 42, palette.SLATE)


def _hall_seats(patients: int) -> list[Area]:
    """Return the places for this many cards. A few get the whole width."""
    if patients <= 3:
        return _FLOOR.grid(1, 3, 12)
    return _FLOOR.grid(2, 3 if patients <= 6 else 4, 12)


def paint_hall(art: Art, view: View, title: str, patients: list[Patient], canvas: Canvas) -> None:
    paint_banner(canvas, title, view.minute, view.minutes)
    areas = _hall_seats(len(patients))
    for patient, area in zip(patients, areas, strict=False):
        _paint_card(canvas, art, view, patient, area)
    for area in areas[len(patients) :]:
        canvas.slot(area, 18)
        canvas.icon("seat", area.centre, area.middle, 90, palette.MIST)
