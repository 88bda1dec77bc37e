"""What mattered in a round, for the thread and the result card."""

from engine.round_reports import Condition, Moment, RoundReport, SeatReport
from engine.wording import count, signed
from games.rush_md.goals import attempt_at
from games.rush_md.rules.evaluation import DIED
from games.rush_md.rules.scoring import objective
from games.rush_md.state import Verdict, View


def rounds_played(view: View) -> int:
    """A round in which the Medical Points run out counts as played."""
    return view.round if view.over else view.round - 1


def _under(rule: str, verdicts: tuple[Verdict, ...]) -> list[Verdict]:
    return [verdict for verdict in verdicts if verdict.rule == rule]


def _reputation(verdicts: list[Verdict]) -> int:
    return sum(verdict.reputation for verdict in verdicts)


def _deeds(verdicts: tuple[Verdict, ...]) -> tuple[str, ...]:
    deeds = []
    discharges, research = _under("discharge", verdicts), _under("research", verdicts)
    if discharges:
        deeds.append(f"discharged {count(len(discharges), 'patient')} ({signed(_reputation(discharges))})")
    if research:
        deeds.append(f"met the Research Task ({signed(_reputation(research))})")
    checks = [verdict for verdict in verdicts if verdict.reputation and verdict not in discharges + research]
    if checks:
        deeds.append(f"passed {count(len(checks), 'check')} ({signed(_reputation(checks))})")
    return tuple(deeds)


def _setbacks(verdicts: tuple[Verdict, ...], points_lost: int) -> tuple[str, ...]:
    setbacks = []
    if not _under("discharge", verdicts):
        setbacks.append("discharged nobody")
    if deaths := sum(verdict.words.startswith(DIED) for verdict in verdicts):
        setbacks.append(f"lost {count(deaths, 'patient')}")
    if worsened := len(_under("error", verdicts)):
        setbacks.append(f"let {count(worsened, 'patient')} worsen")
    if overtreated := len(_under("overtreatment", verdicts)):
        setbacks.append(f"overtreated {count(overtreated, 'patient')}")
    if points_lost > 0:
        setbacks.append(f"dropped {count(points_lost, 'Medical Point')}")
    return tuple(setbacks)


def _conditions(view: View) -> tuple[Condition, ...]:
    wanted = objective(view).hospitalized
    hospitalized = Condition(f"{view.discharged} of {wanted} Hospitalized discharged", view.discharged >= wanted)
    points = Condition(f"{count(view.points, 'Medical Point')} left", view.points > 0)
    attempt = attempt_at(view)
    if attempt is None:
        return hospitalized, points
    goal = attempt.condition(view.over)
    if view.over and points.met:
        # The result card draws only the first two.
        return hospitalized, goal, points
    return hospitalized, points, goal


def round_report(before: View, after: View) -> RoundReport:
    verdicts = after.report if after.evaluated > before.evaluated else ()
    points_lost = before.points - after.points
    team = SeatReport(dict(after.earned), _deeds(verdicts), _setbacks(verdicts, points_lost))

    moments = []
    if discharged := len(_under("discharge", verdicts)):
        gained = after.reputation - before.reputation
        words = f"discharged {count(discharged, 'patient')}, for {gained} Reputation"
        moments.append(Moment(None, words, gained))
    return RoundReport((team,) * after.seats, tuple(moments), _conditions(after))
