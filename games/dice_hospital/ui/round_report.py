"""What mattered in a round, for the thread and the result card."""

from engine.round_reports import Moment, RoundReport, SeatReport
from engine.wording import count, signed
from games.dice_hospital.goals import attempt_at
from games.dice_hospital.rules.ranks import ranks
from games.dice_hospital.rules.reports import dealt_reports
from games.dice_hospital.rules.scoring import report_points
from games.dice_hospital.state import Hospital, Phase, View


def rounds_played(view: View) -> int:
    if view.phase is Phase.OVER:
        return view.round
    return max(0, view.round - 1)


def _sources(view: View, hospital: Hospital) -> dict[str, int]:
    return {
        "Discharges": hospital.discharge_points,
        "Empty hospital": hospital.empty_points,
        "Administrator": hospital.administrator_points,
        "Blood bags": hospital.blood_bags * view.box.numbers.blood_bag_points.value,
        "Reports": sum(report_points(view, report) for report in dealt_reports(view)),
        "Fatalities": -hospital.fatalities * view.variant.fatality_cost,
    }


def _filed(view: View) -> int:
    return sum(report.status == "filed" for report in dealt_reports(view))


def _seat_report(before: View, after: View, seat: int) -> SeatReport:
    old, new = before.hospitals[seat], after.hospitals[seat]
    old_sources, sources = _sources(before, old), _sources(after, new)
    change = {source: signed(points - old_sources[source]) for source, points in sources.items()}

    deeds = []
    if new.news.discharged:
        deeds.append(f"discharged {count(new.news.discharged, 'patient')} ({change['Discharges']})")
    if new.empty_points > old.empty_points:
        deeds.append(f"emptied every bed ({change['Empty hospital']})")
    if new.administrator_points > old.administrator_points:
        deeds.append(f"pleased the administrator ({change['Administrator']})")
    if filed := _filed(after) - _filed(before):
        deeds.append(f"filed {count(filed, 'report')} ({change['Reports']})")
    if new.blood_bags > old.blood_bags:
        deeds.append(f"gained {count(new.blood_bags - old.blood_bags, 'blood bag')} ({change['Blood bags']})")

    setbacks = []
    if not new.news.discharged:
        setbacks.append("discharged nobody")
    if deaths := new.fatalities - old.fatalities:
        setbacks.append(f"lost {count(deaths, 'patient')} ({change['Fatalities']})")
    if new.blood_bags < old.blood_bags:
        setbacks.append(f"used up {count(old.blood_bags - new.blood_bags, 'blood bag')} ({change['Blood bags']})")
    return SeatReport(sources, tuple(deeds), tuple(setbacks))


def _moment(seat: int, old: Hospital, new: Hospital) -> Moment:
    points = new.points - old.points
    words = f"discharged {count(new.news.discharged, 'patient')}"
    if new.empty_points > old.empty_points:
        words = f"emptied every bed with {count(new.news.discharged, 'discharge')}"
    return Moment(seat, f"{words}, for {count(points, 'point')}", points)


def round_report(before: View, after: View) -> RoundReport:
    seats = tuple(_seat_report(before, after, seat) for seat in range(after.seats))
    moments = tuple(
        _moment(seat, before.hospitals[seat], hospital)
        for seat, hospital in enumerate(after.hospitals)
        if hospital.news.discharged
    )
    if not after.solo:
        return RoundReport(seats, moments)
    attempt = attempt_at(after)
    conditions = (attempt.condition(after.phase is Phase.OVER),) if attempt else ()
    return RoundReport(seats, moments, conditions, ranks=ranks(after))
