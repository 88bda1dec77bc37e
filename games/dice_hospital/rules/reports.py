"""The solo game's medical reports."""

from itertools import chain, product
from typing import Literal

from msgspec import Struct

from engine import Event
from games.dice_hospital.cards import Report
from games.dice_hospital.patients import Tally, covers, tally_of
from games.dice_hospital.state import Column, Hospital, Position

Filing = tuple[str, ...]
"""A filing names reports by their places. "A1" is the lower report of the first column."""

Status = Literal["filed", "open", "covered"]

_PLACES = (("A1", "A2"), ("B1", "B2"), ("C1", "C2"))


class DealtReport(Struct, frozen=True):
    place: str
    column: int
    row: int
    card: Report
    status: Status


def _status(column: Column, row: int) -> Status:
    """The lowest report that has not been filed is open, and covers any above it."""
    if row < column.filed:
        return "filed"
    if row == column.filed:
        return "open"
    return "covered"


def dealt_reports(position: Position) -> list[DealtReport]:
    dealt = []
    for index, column in enumerate(position.columns):
        for row, key in enumerate(column.reports):
            card = position.box.reports[key]
            dealt.append(DealtReport(_PLACES[index][row], index, row, card, _status(column, row)))
    return dealt


def open_reports(position: Position) -> list[DealtReport]:
    return [report for report in dealt_reports(position) if report.status == "open"]


def cards_of(position: Position, filing: Filing) -> list[Report]:
    return [report.card for report in dealt_reports(position) if report.place in filing]


def discharges_needed(position: Position, filing: Filing) -> Tally:
    """Each discharged patient serves only one report."""
    red = yellow = green = 0
    for card in cards_of(position, filing):
        red += card.red
        yellow += card.yellow
        green += card.green
    return red, yellow, green


def every_filing(position: Position) -> list[Filing]:
    """Return each set of reports that enough discharges would file. A column is filed from the bottom up."""
    by_column = []
    for index, column in enumerate(position.columns):
        unfiled = _PLACES[index][column.filed : len(column.reports)]
        by_column.append([unfiled[:length] for length in range(len(unfiled) + 1)])
    return [tuple(chain.from_iterable(parts)) for parts in product(*by_column)]


def possible_filings(position: Position, hospital: Hospital) -> list[Filing]:
    """Return the sets of reports that this round's discharges serve, leaving out any that a larger set contains."""
    if not position.columns:
        return [()]
    discharged = tally_of(hospital.discharged)
    served = [filing for filing in every_filing(position) if covers(discharged, discharges_needed(position, filing))]
    fullest = []
    for filing in served:
        if not any(set(filing) < set(other) for other in served):
            fullest.append(filing)
    return sorted(fullest)


def columns_after(position: Position, filing: Filing) -> tuple[Column, ...]:
    columns = list(position.columns)
    for report in dealt_reports(position):
        if report.place in filing:
            column = columns[report.column]
            columns[report.column] = Column(column.reports, column.filed + 1)
    return tuple(columns)


def file(position: Position, seat: int, filing: Filing) -> list[Event]:
    if not filing:
        return []
    position.columns = columns_after(position, filing)
    return [Event(f"filed the {card.name} report: +{card.points}", seat) for card in cards_of(position, filing)]
