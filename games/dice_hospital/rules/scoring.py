"""The final score and the tie-breaks."""

from collections.abc import Callable
from typing import NamedTuple

from engine import Result
from engine.wording import count
from games.dice_hospital.rules.discharge import points_for_discharging
from games.dice_hospital.rules.ranks import medal_for, medals, solo_rank
from games.dice_hospital.rules.reports import DealtReport, dealt_reports
from games.dice_hospital.state import Hospital, Position


class _Victory(NamedTuple):
    winners: list[int]
    tie_break: str


def report_points(position: Position, report: DealtReport) -> int:
    """A filed report adds its points, and any other takes them off."""
    if report.status == "filed":
        return report.card.points
    if report.status == "open":
        return -report.card.points * position.variant.open_report_factor
    return -report.card.points * position.variant.covered_report_factor


def score_lines(position: Position, hospital: Hospital) -> list[tuple[str, int]]:
    """To the points from the rounds, each blood bag adds and each fatality takes off."""
    lines = [("Discharges", hospital.discharge_points), ("Empty hospital", hospital.empty_points)]
    if administrator := position.administrator_of(hospital):
        lines.append((administrator.name, hospital.administrator_points))
    blood_bag_points = hospital.blood_bags * position.box.numbers.blood_bag_points.value
    lines.append((count(hospital.blood_bags, "blood bag"), blood_bag_points))
    fatality_points = -hospital.fatalities * position.variant.fatality_cost
    lines.append((count(hospital.fatalities, "fatality", "fatalities"), fatality_points))
    for report in dealt_reports(position):
        lines.append((f"{report.card.name} report, {report.status}", report_points(position, report)))
    return lines


def score(position: Position, hospital: Hospital) -> int:
    """Return the hospital's score as if the game ended here."""
    return sum(points for _, points in score_lines(position, hospital))


def running_score(position: Position, hospital: Hospital) -> int:
    """Return the score that players see during the game, which includes this round's discharges so far."""
    return score(position, hospital) + points_for_discharging(position, len(hospital.discharged))


def _leaders(position: Position, seats: list[int], measure: Callable[[Hospital], int]) -> list[int]:
    """Return those of the seats whose hospitals measure highest."""
    best = max(measure(position.hospitals[seat]) for seat in seats)
    return [seat for seat in seats if measure(position.hospitals[seat]) == best]


def _victory(position: Position) -> _Victory:
    """The most points win. A tie goes to the fewest patients left, then to the most pips, and is otherwise shared."""
    leaders = _leaders(position, list(range(position.seats)), lambda hospital: score(position, hospital))
    if len(leaders) == 1:
        return _Victory(leaders, "")
    leaders = _leaders(position, leaders, lambda hospital: -len(hospital.beds))
    if len(leaders) == 1:
        return _Victory(leaders, "The tie goes to the hospital with fewer patients left.")
    leaders = _leaders(position, leaders, lambda hospital: sum(patient.value for patient in hospital.beds))
    if len(leaders) == 1:
        return _Victory(leaders, "The tie goes to the higher total on the patients left.")
    return _Victory(leaders, "Both tie-breaks are level, so the victory is shared.")


def result(position: Position) -> Result:
    scores = [score(position, hospital) for hospital in position.hospitals]
    lines = [score_lines(position, hospital) for hospital in position.hospitals]
    victory = _victory(position)
    if not position.solo:
        return Result(scores=scores, winners=victory.winners, lines=lines, remark=victory.tie_break)
    return Result(
        scores=scores,
        winners=victory.winners,
        lines=lines,
        remark=f"Rank: {solo_rank(position, scores[0])}.",
        medals=medals(position),
        medal=medal_for(position, scores[0]),
    )
