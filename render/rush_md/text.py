"""The pictures' text forms."""

from collections.abc import Sequence

from engine.events import named
from games.rush_md.box import CONDITIONS, EPIDEMIC
from games.rush_md.items import brief
from games.rush_md.lineup import in_play
from games.rush_md.rules import needs, research
from games.rush_md.rules.scoring import final_words, progress_words
from games.rush_md.state import Patient, View
from games.rush_md.ui import summary
from games.rush_md.ui.subjects import Room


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


def card_line(view: View, patient: Patient, names: Sequence[str]) -> str:
    line = named(summary.patient_line(view, patient), names)
    if facts := _card_facts(view, patient):
        line += f". {'; '.join(facts)}"
    return line


def room_lines(view: View, room: Room, names: Sequence[str]) -> list[str]:
    by_bed = {patient.bed: patient for patient in view.patients.values()}
    lines = [card_line(view, by_bed[bed], names) if bed in by_bed else f"{bed} is free" for bed in room.beds]
    lines += (card_line(view, epidemic, names) for epidemic in view.epidemics.values() if epidemic.bed == room.ward)
    return lines


def stores_lines(view: View, names: Sequence[str]) -> list[str]:
    if view.over:
        return [final_words(view), summary.stock_line(view)]
    lines = [progress_words(view), summary.stock_line(view)]
    lines += (f"{name}: {summary.medic_line(view, seat)}" for seat, name in enumerate(names))
    lines += [f"Nurses ×{summary.nurses_left(view)}", summary.slots_line(view)]
    if view.research:
        lines.append(research.task_words(view))
    return lines
