"""The solo game's medical reports."""

from collections.abc import Iterator
from itertools import product

from engine import Event
from games.dice_hospital.cards import Report
from games.dice_hospital.patients import Colour
from games.dice_hospital.state import Column, Hospital, Position

Filing = tuple[str, ...]
"""Reports by place: "A1" is the lower one of the first column."""


def place_name(column: int, row: int) -> str:
    return f"{'ABC'[column]}{row + 1}"


def laid_out(position: Position) -> Iterator[tuple[str, Report, str]]:
    """Each report with its place, and whether it is "filed", "open" or "covered"."""
    for number, column in enumerate(position.columns):
        for row, key in enumerate(column.reports):
            status = "filed" if row < column.filed else "open" if row == column.filed else "covered"
            yield place_name(number, row), position.box.reports[key], status


def reports_of(position: Position, filing: Filing) -> list[Report]:
    return [report for place, report, _ in laid_out(position) if place in filing]


def filings(position: Position, hospital: Hospital) -> list[Filing]:
    """The sets of reports that this round's discharges can serve, leaving out any that a larger set contains."""
    if not position.columns:
        return [()]
    by_column = [
        [
            tuple(place_name(number, row) for row in range(column.filed, reach))
            for reach in range(column.filed, len(column.reports) + 1)
        ]
        for number, column in enumerate(position.columns)
    ]

    def served(filing: Filing) -> bool:
        cards = reports_of(position, filing)
        return all(sum(card.wanted[hue] for card in cards) <= hospital.discharged.count(hue) for hue in Colour)

    possible = [filing for parts in product(*by_column) if served(filing := sum(parts, ()))]
    return sorted(filing for filing in possible if not any(set(filing) < set(other) for other in possible))


def file(position: Position, seat: int, filing: Filing) -> list[Event]:
    if not filing:
        return []
    events = [Event(f"filed the {card.name} report: +{card.points}", seat) for card in reports_of(position, filing)]
    position.columns = tuple(
        Column(
            column.reports, column.filed + sum(place_name(number, row) in filing for row in range(len(column.reports)))
        )
        for number, column in enumerate(position.columns)
    )
    return events
