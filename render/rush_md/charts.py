"""What the pictures show of a patient: their figure, their outlook, and what they still need."""

from collections import Counter
from functools import lru_cache

from games.rush_md.box import CONDITIONS, EPIDEMIC, deck_of
from games.rush_md.items import brief
from games.rush_md.lineup import in_play
from games.rush_md.rules import needs
from games.rush_md.rules.evaluation import has_medical_error
from games.rush_md.rules.forecast import Fate, Outlook
from games.rush_md.state import Patient, View
from render import palette
from render.art.furniture import BED_WITH_PATIENT
from render.art.people import CURED, PATIENT
from render.art.piece import Piece
from render.art.tokens import STAR, WARNING
from render.palette import Ink
from render.rush_md.art import Art
from render.rush_md.bays import Bay, Entry, Heading
from render.rush_md.supplies import CLIPBOARD, GERM, ITEMS, SCALPEL, SMALL_BED

BLANKETS = (palette.SKY, palette.ORANGE, palette.RED)
"""These are by condition."""
WORSENS = "arrow_down_bold"
_MOST_COPIES = 3
"""More of one item than this are counted in figures."""
_CONDITION_INKS = (palette.LINEN, palette.ORANGE, palette.RED)
_HEADINGS = {
    Fate.DIES: Heading("would die", "would die", palette.RED, "skull"),
    Fate.HOLDS_STEADY: Heading("steady", "steady", palette.TEAL),
    Fate.GOES_HOME: Heading("cured", "cured", palette.GREEN),
    Fate.SPREADS: Heading("epidemic", "epidemic", palette.YELLOW),
}


def named(piece: Piece | None, words: str) -> Entry:
    """Return an entry whose words are never left out."""
    return Entry(piece, words, words)


def heading_of(view: View, patient: Patient, fate: Fate) -> Heading:
    """Return the patient's number, with what the evaluation would do to them or else their condition."""
    condition = CONDITIONS[patient.condition].title()
    icon = WORSENS if fate is Fate.SUFFERS and has_medical_error(view, patient) else ""
    plain = Heading(condition, condition if patient.condition else "", _CONDITION_INKS[patient.condition], icon)
    words, short, ink, icon = _HEADINGS.get(fate, plain)
    return Heading(f"#{patient.number} {words}", f"#{patient.number} {short}".strip(), ink, icon)


def figure_of(art: Art, view: View, patient: Patient) -> Piece:
    if patient.pile == EPIDEMIC:
        return GERM
    if patient.bed:
        return BED_WITH_PATIENT
    for clinic in art.clinics.values():
        if deck_of(patient.card) in clinic.decks:
            return clinic.figure
    return CURED if needs.is_ready(view, patient) else PATIENT


def tint_of(patient: Patient, fate: Fate) -> Ink:
    """Return the colour of the gown or blanket. A cured patient is in no danger, whatever their condition was."""
    if fate is Fate.GOES_HOME:
        return palette.GREEN
    return BLANKETS[patient.condition]


def steps_due(art: Art, view: View, patient: Patient) -> list[Entry]:
    """Return what the patient needs beyond items, in the order in which it can be done."""
    exams = []
    for sign in needs.signs_due(view, patient):
        titles = [exam.title for exam in needs.exams_for(view, patient, sign)]
        exams.append(Entry(art.signs[sign], " or ".join(titles), art.short_words.get(titles[0], titles[0])))
    extras = []
    for expansion in in_play(view):
        if own_entries := art.needs.get(type(expansion)):
            extras += own_entries(view, patient)
        else:
            extras += (named(CLIPBOARD, need) for need in expansion.missing(view, patient))
    if needs.is_barred_from_ward(view, patient):
        return extras + exams
    if needs.waits_for_bed(patient):
        return [named(SMALL_BED, "Bed"), *exams, *extras]
    return exams + extras


@lru_cache(maxsize=512)
def _item_entries(items: tuple[str, ...]) -> tuple[Entry, ...]:
    entries = []
    for item, number in Counter(items).items():
        if number > _MOST_COPIES:
            entries.append(Entry(ITEMS[item], brief({item: number}), f"×{number}"))
        else:
            entries.append(Entry(ITEMS[item], brief({item: number}), "", copies=number))
    return tuple(entries)


def _entries(art: Art, view: View, patient: Patient) -> list[Entry]:
    if patient.pile != EPIDEMIC and needs.is_ready(view, patient):
        return [named(STAR, f"+{needs.worth(view, patient)}")]
    entries = [*steps_due(art, view, patient), *_item_entries(tuple(needs.medicine_due(view, patient)))]
    if surgery := needs.surgery_due(view, patient):
        entries.append(Entry(SCALPEL, "Surgery:", "Surgery:", is_label=True, shaded=True))
        entries += (entry._replace(shaded=True) for entry in _item_entries(tuple(surgery)))
    if surplus := needs.surplus(view, patient).items:
        entries.append(named(WARNING, f"{len(surplus)} surplus"))
    if view.card(patient).contagious and patient.pile != EPIDEMIC and not patient.ward:
        entries.append(Entry(GERM, "Contagious", ""))
    return entries


def bay_of(art: Art, view: View, patient: Patient, outlook: Outlook) -> Bay:
    fate, _, cost = outlook
    return Bay(
        figure_of(art, view, patient),
        heading_of(view, patient, fate),
        tuple(_entries(art, view, patient)),
        tint_of(patient, fate),
        patient.number,
        urgency=cost,
        marked_by=patient.marked_by,
        is_news=patient.number in view.news,
    )
