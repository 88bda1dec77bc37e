"""The panel's forecast of the round's end: what Done would score, and whom it would harm."""

from typing import NamedTuple

from engine.wording import count, listed
from games.dice_hospital.patients import Patient, Patients, labels
from games.dice_hospital.rules import reports
from games.dice_hospital.rules.discharge import Outcome, outcome_of
from games.dice_hospital.rules.neglect import describe_worsening, neglect
from games.dice_hospital.state import Hospital, View


class Forecast(NamedTuple):
    facts: tuple[str, ...]
    warnings: tuple[str, ...]


def describe_filing(view: View, filing: reports.Filing) -> str:
    return listed(f"{card.name} +{card.points}" for card in reports.cards_of(view, filing))


def _score_facts(view: View, hospital: Hospital, outcome: Outcome) -> list[str]:
    if not outcome.points:
        return []
    sources = [f"{len(hospital.discharged)} discharged"]
    if outcome.empty_points:
        sources.append(f"+{outcome.empty_points} for empty beds")
    administrator = view.administrator_of(hospital)
    if administrator and outcome.administrator_points:
        sources.append(f"+{outcome.administrator_points} {administrator.name}")
        rival_is_still_playing = any(seat != view.seat for seat in view.waiting)
        if administrator.duty == "most" and rival_is_still_playing:
            sources.append("unless overtaken")
    return [f"This round: {count(outcome.points, 'point')} ({', '.join(sources)})."]


def _warnings(view: View, outcome: Outcome) -> tuple[str, ...]:
    warnings = []
    if outcome.dying:
        cost = len(outcome.dying) * view.variant.fatality_cost
        warnings.append(f"Untreated, will die: {labels(outcome.dying)} (−{count(cost, 'point')})")
    if outcome.worsening:
        warnings.append(f"Untreated, will fall by {view.variant.neglect}: {labels(outcome.worsening)}")
    return tuple(warnings)


def forecast_before_sparing(view: View, hospital: Hospital, candidates: Patients) -> Forecast:
    """While the Guardian's choice is open, the forecast holds only what follows whoever is spared."""
    outcome = outcome_of(view, hospital, spared=candidates)
    choice = f"Guardian spares one of {labels(candidates)}."
    return Forecast(tuple(_score_facts(view, hospital, outcome)), (*_warnings(view, outcome), choice))


def describe_not_sparing(view: View, candidates: Patients, spared: Patient) -> str:
    """Say what becomes of the other patients whom the Guardian could have spared."""
    worsening, dying = neglect(view, Hospital(beds=candidates), (spared,))
    fates = [f"{patient.label} dies" for patient in dying]
    if worsening:
        fates.append(describe_worsening(view, worsening))
    return ", ".join(fates)


def forecast(view: View, hospital: Hospital, spared: Patients) -> Forecast:
    outcome = outcome_of(view, hospital, spared)
    facts = _score_facts(view, hospital, outcome)
    filings = reports.possible_filings(view, hospital)
    if not hospital.done and len(filings) == 1 and filings[0]:
        facts.append(f"It files {describe_filing(view, filings[0])}.")
    if spared:
        facts.append(f"Guardian spares {labels(spared)}.")
    return Forecast(tuple(facts), _warnings(view, outcome))
