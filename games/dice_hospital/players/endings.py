"""Which reports are worth filing, and so which way of saying Done is best."""

from typing import NamedTuple

from games.dice_hospital.moves import Done
from games.dice_hospital.patients import Tally
from games.dice_hospital.rules import activation, reports
from games.dice_hospital.rules.neglect import spareable
from games.dice_hospital.state import Column, Position

_FILING_CHANCE = 0.9
"""The chance of filing a report in one round is this, divided by the patients that the report asks for."""
_HIGHEST_FILING_CHANCE = 0.95


class RatedFiling(NamedTuple):
    worth: float
    needs: Tally


def _column_worth(position: Position, column: Column) -> float:
    """Return the column's expected final score, allowing for the chance of filing the rest in later rounds."""
    cards = [position.box.reports[key] for key in column.reports]
    worth = float(sum(card.points for card in cards[: column.filed]))
    chance = 1.0
    for row in range(column.filed, len(cards)):
        card = cards[row]
        chance_in_a_round = min(_HIGHEST_FILING_CHANCE, _FILING_CHANCE / max(sum(card.wanted), 1))
        chance *= 1 - (1 - chance_in_a_round) ** position.rounds_left
        if row == column.filed:
            cost = card.points * position.variant.open_report_factor
        else:
            cost = card.points * position.variant.covered_report_factor
        worth += chance * card.points - (1 - chance) * cost
    return worth


def _filing_worth(position: Position, filing: reports.Filing) -> float:
    return sum(_column_worth(position, column) for column in reports.columns_after(position, filing))


def rated_filings(position: Position) -> list[RatedFiling]:
    """Rate every set of reports that could be filed next. The best comes first."""
    rated = [
        RatedFiling(_filing_worth(position, filing), reports.discharges_needed(position, filing))
        for filing in reports.every_filing(position)
    ]
    return sorted(rated, reverse=True)


def best_ending(position: Position, seat: int) -> Done:
    """Spare the sickest patient, or file the reports that are worth most."""
    hospital = position.hospitals[seat]
    endings = activation.endings(position, hospital)
    if len(endings) == 1 or spareable(position, hospital):
        return endings[0]
    return max(endings, key=lambda ending: _filing_worth(position, ending.file))
