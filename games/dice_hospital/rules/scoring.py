"""The final score and the tie-breaks."""

from engine import Result
from engine.wording import count
from games.dice_hospital.rules.reports import laid_out
from games.dice_hospital.state import Hospital, Position

_DECIDED_BY = (
    "",
    "The tie goes to the hospital with fewer patients left.",
    "The tie goes to the higher total on the patients left.",
    "Both tie-breaks are level, so the victory is shared.",
)


def score_lines(position: Position, hospital: Hospital) -> list[tuple[str, int]]:
    variant = position.variant
    lines = [("Discharges", hospital.discharge_points), ("Empty hospital", hospital.empty_points)]
    if hospital.administrator:
        lines.append((position.box.administrators[hospital.administrator].name, hospital.administrator_points))
    bags, deaths = hospital.blood_bags, hospital.fatalities
    lines.append((count(bags, "blood bag"), bags * position.box.numbers.blood_bag_points.value))
    lines.append((count(deaths, "fatality", "fatalities"), -deaths * variant.fatality_cost))
    factor = {"filed": 1, "open": -variant.open_report_factor, "covered": -1}
    lines += [(f"{card.name} report, {status}", card.points * factor[status]) for _, card, status in laid_out(position)]
    return lines


def score(position: Position, hospital: Hospital) -> int:
    """As if the game ended now."""
    return sum(points for _, points in score_lines(position, hospital))


def rank(position: Position, points: int) -> str:
    ranks = sorted(position.box.ranks.values(), key=lambda card: card.score)
    return next((card for card in reversed(ranks) if points >= card.score), ranks[0]).name


def result(position: Position) -> Result:
    standings = [
        (score(position, hospital), -len(hospital.beds), sum(patient.value for patient in hospital.beds))
        for hospital in position.hospitals
    ]
    best = max(standings)
    level = sum([standing[:depth] for standing in standings].count(best[:depth]) > 1 for depth in (1, 2, 3))
    return Result(
        scores=[standing[0] for standing in standings],
        winners=[seat for seat, standing in enumerate(standings) if standing == best],
        lines=[score_lines(position, hospital) for hospital in position.hospitals],
        remark=f"Rank: {rank(position, best[0])}." if position.solo else _DECIDED_BY[level],
    )
