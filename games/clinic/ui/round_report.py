"""What mattered in a round, for the thread and the result card."""

from engine.round_reports import Condition, Moment, RoundReport, SeatReport
from engine.wording import count, signed
from games.clinic.goals import judged_goals, progress
from games.clinic.hooks import in_play
from games.clinic.pieces import Role
from games.clinic.rules import scoring
from games.clinic.rules.rooms import functional_rooms
from games.clinic.state import Clinic, Phase, View

_BASE_SOURCES = ("Popularity", "Doctors", "Nurses", "Working rooms", "Buildings", "Patients left", "Time")
"""These name the first lines of a score sheet, whose own labels count things and so differ between clinics."""
_WORTH_TELLING = 3
"""Building, staffing, waiting patients and time are told only when they move the score by this much."""


def rounds_played(view: View) -> int:
    if view.phase is Phase.OVER:
        return view.round
    return max(0, view.round - 1)


def _sources(view: View, clinic: Clinic) -> dict[str, int]:
    sheet = scoring.score_lines(view, clinic)
    sources = {source: points for source, (_, points) in zip(_BASE_SOURCES, sheet, strict=False)}
    for expansion in in_play(view):
        sources[expansion.option.title] = scoring.total(expansion.final_score(view, clinic))
    return sources


def _seat_report(before: View, after: View, seat: int) -> SeatReport:
    old, new = before.clinics[seat], after.clinics[seat]
    old_sources, sources = _sources(before, old), _sources(after, new)
    change = {source: points - old_sources[source] for source, points in sources.items()}

    deeds = []
    if cured := new.cured - old.cured:
        deeds.append(f"cured {count(cured, 'patient')}")
    if change["Popularity"] > 0:
        deeds.append(f"gained {change['Popularity']} popularity")
    opened = len(functional_rooms(after, new)) - len(functional_rooms(before, old))
    if opened > 0 and change["Working rooms"] >= _WORTH_TELLING:
        deeds.append(f"opened {count(opened, 'room')} ({signed(change['Working rooms'])})")
    staffing = change["Doctors"] + change["Nurses"]
    if staffing >= _WORTH_TELLING:
        deeds.append(f"strengthened the staff ({signed(staffing)})")

    setbacks = []
    if deaths := new.died - old.died:
        setbacks.append(f"lost {count(deaths, 'patient')}")
    if change["Popularity"] < 0:
        setbacks.append(f"dropped {-change['Popularity']} popularity")
    if change["Patients left"] <= -_WORTH_TELLING:
        waiting = count(len(new.everyone(Role.PATIENT)), "patient")
        setbacks.append(f"left {waiting} untreated ({signed(change['Patients left'])})")
    if change["Time"] <= -_WORTH_TELLING:
        setbacks.append(f"spent {new.time - old.time} time ({signed(change['Time'])})")
    return SeatReport(sources, tuple(deeds), tuple(setbacks))


def _moment(seat: int, old: Clinic, new: Clinic) -> Moment:
    income = new.earned - old.earned
    return Moment(seat, f"cured {count(new.cured - old.cured, 'patient')} and took in ${income}", income)


def _solo_conditions(view: View) -> tuple[Condition, ...]:
    clinic = view.clinics[0]
    conditions = []
    for expansion in in_play(view):
        if not expansion.may_win(clinic):
            conditions += [Condition(label, met=False) for label, _ in expansion.final_score(view, clinic)]
    if goal := judged_goals(in_play(view)).get(view.goal):
        met = progress(view)[view.goal].met
        conditions.append(Condition(f"{goal.title}: {'met' if met else 'not met'}", met))
    return tuple(conditions)


def round_report(before: View, after: View) -> RoundReport:
    seats = tuple(_seat_report(before, after, seat) for seat in range(after.seats))
    moments = tuple(
        _moment(seat, old, new)
        for seat, (old, new) in enumerate(zip(before.clinics, after.clinics, strict=True))
        if new.cured > old.cured
    )
    return RoundReport(seats, moments, _solo_conditions(after) if after.seats == 1 else ())
