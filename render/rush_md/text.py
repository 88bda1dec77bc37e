"""The pictures' text forms."""

from collections.abc import Sequence

from engine.events import named
from games.rush_md.box import CONDITIONS, EPIDEMIC
from games.rush_md.hooks import in_play
from games.rush_md.items import brief
from games.rush_md.rules import needs, research
from games.rush_md.rules.evaluation import verdict_words
from games.rush_md.rules.scoring import progress_words
from games.rush_md.state import Patient, Verdict, View
from games.rush_md.ui import summary


def card_line(view: View, patient: Patient, names: Sequence[str]) -> str:
    card, *diagnoses = needs.cards_of(view, patient)
    facts = [
        *[f"{patient.pile.title()}, {CONDITIONS[patient.condition].title()}"] * (patient.pile != EPIDEMIC),
        *[f"worth {needs.worth(view, patient)}"] * (patient.pile != EPIDEMIC),
        "Contagious" * card.contagious,
        *(f"diagnosed with {one.name}" for one in diagnoses),
        f"given {brief(patient.given)}" * bool(patient.given),
        f"given in surgery {brief(patient.operated)}" * bool(patient.operated),
        *(note for one in in_play(view) for note in one.notes(view, patient)),
    ]
    return ". ".join(filter(None, (named(summary.patient_line(view, patient), names), "; ".join(filter(None, facts)))))


def bed_lines(view: View, beds: list[str], names: Sequence[str]) -> list[str]:
    lying = {one.bed: card_line(view, one, names) for one in view.patients.values()}
    epidemics = [card_line(view, one, names) for one in view.epidemics.values() if one.bed == beds[0][0]]
    return [*(lying.get(bed, f"{bed} is free") for bed in beds), *epidemics]


def stores_lines(view: View, names: Sequence[str]) -> list[str]:
    return [
        progress_words(view),
        summary.stock_line(view),
        *(f"{name}: {summary.left_line(view, seat)}" for seat, name in enumerate(names)),
        f"Nurses ×{summary.nurses_left(view)}",
        *summary.slot_lines(view),
        *([research.task_words(view)] if view.research else []),
    ]


def report_lines(verdicts: Sequence[Verdict]) -> list[str]:
    return [verdict_words(verdict) for verdict in verdicts]
