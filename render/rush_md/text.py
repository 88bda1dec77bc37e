"""The pictures' text forms."""

from collections import Counter
from collections.abc import Mapping, Sequence

from engine.events import named
from games.rush_md.box import CONDITIONS, EPIDEMIC
from games.rush_md.items import brief
from games.rush_md.lineup import in_play
from games.rush_md.rules import needs, research
from games.rush_md.rules.fetching import demand
from games.rush_md.rules.forecast import Outlook, ranked
from games.rush_md.rules.scoring import progress_words
from games.rush_md.state import WARD_BEDS, Patient, View
from games.rush_md.ui import summary


def _card_facts(view: View, patient: Patient) -> list[str]:
    card, *diagnoses = needs.cards_of(view, patient)
    facts = []
    if patient.pile != EPIDEMIC:
        facts.append(f"{patient.pile.title()}, {CONDITIONS[patient.condition].title()}")
        facts.append(f"worth {needs.worth(view, patient)}")
    if card.contagious:
        facts.append("Contagious")
    facts += (f"diagnosed with {diagnosis.name}" for diagnosis in diagnoses)
    if patient.given:
        facts.append(f"given {brief(patient.given)}")
    if patient.operated:
        facts.append(f"given in surgery {brief(patient.operated)}")
    for expansion in in_play(view):
        facts += expansion.notes(view, patient)
    return facts


def card_line(view: View, patient: Patient, outlook: Outlook, names: Sequence[str]) -> str:
    line = named(summary.outlook_line(view, patient, outlook), names)
    if facts := _card_facts(view, patient):
        line += f". {'; '.join(facts)}"
    return line


def hospital_lines(view: View, outlooks: Mapping[int, Outlook], names: Sequence[str]) -> tuple[list[str], list[str]]:
    """Return the lines of the rooms that have beds, and of those that have none."""
    bed_lines, hall_lines = [], []
    for patient in ranked(view, outlooks):
        line = card_line(view, patient, outlooks[patient.number], names)
        if patient.bed:
            bed_lines.append(line)
        else:
            hall_lines.append(line)
    beds = [*WARD_BEDS, *(bed for expansion in in_play(view) for bed in expansion.beds)]
    bed_lines.append(f"Free beds: {', '.join(view.free_beds(beds)) or 'none'}")
    return bed_lines, hall_lines or ["Nobody is in admission or with the outpatients"]


def stores_lines(view: View, names: Sequence[str]) -> list[str]:
    lines = [progress_words(view), summary.stock_line(view)]
    if view.over:
        return lines
    if short := demand(view) - Counter(view.stores):
        lines.append(f"Short of {brief(short)}")
    lines += (f"{name}: {summary.medic_line(view, seat)}" for seat, name in enumerate(names))
    lines += [f"Nurses ×{summary.nurses_left(view)}", summary.slots_line(view)]
    if view.research:
        lines.append(research.task_words(view))
    return lines
