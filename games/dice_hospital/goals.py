"""The solitaire goals. They are all ours, and run from easy to hard."""

from collections.abc import Callable
from typing import NamedTuple

from engine import Goal, Progress
from engine.goals import Attempt, all_of, at_least, at_most
from games.dice_hospital.rules.reports import dealt_reports
from games.dice_hospital.rules.scoring import running_score
from games.dice_hospital.state import Phase, Position

Part = Callable[[Position], Progress]


class _JudgedGoal(NamedTuple):
    goal: Goal
    parts: tuple[Part, ...]
    """These must all hold when the game ends."""


def _discharges_by_round(position: Position) -> list[int]:
    return [*(shift.discharged for shift in position.shifts), len(position.hospitals[0].discharged)]


def _discharge(wanted: int) -> Part:
    return lambda position: at_least(sum(_discharges_by_round(position)), wanted, "discharged")


def _discharge_in_one_round(wanted: int) -> Part:
    return lambda position: at_least(max(_discharges_by_round(position)), wanted, "discharged in one round")


def _file(wanted: int) -> Part:
    def part(position: Position) -> Progress:
        filed = sum(report.status == "filed" for report in dealt_reports(position))
        return at_least(filed, wanted, "reports filed")

    return part


def _lose_at_most(allowed: int) -> Part:
    return lambda position: at_most(position.hospitals[0].fatalities, allowed, "died")


def _send_everyone_home(wanted: int) -> Part:
    def part(position: Position) -> Progress:
        rounds = sum(shift.all_went_home for shift in position.shifts)
        still_to_end = position.box.numbers.rounds.value - len(position.shifts)
        return at_least(rounds, wanted, "rounds with everyone sent home", too_late=rounds + still_to_end < wanted)

    return part


def _score(wanted: int) -> Part:
    return lambda position: at_least(running_score(position, position.hospitals[0]), wanted, "points")


_JUDGED = (
    _JudgedGoal(
        Goal(
            "twenty-home",
            "Base game",
            "Discharge 20 patients",
            ours=True,
            about="Discharge at least 20 patients over the game.",
        ),
        (_discharge(20),),
    ),
    _JudgedGoal(
        Goal("paperwork", "Base game", "File 3 reports", ours=True, about="File at least 3 of the 6 medical reports."),
        (_file(3),),
    ),
    _JudgedGoal(
        Goal(
            "no-deaths",
            "Harder fatalities",
            "22 home, and nobody dies",
            needs=("harder-fatalities",),
            ours=True,
            about="With Harder fatalities, discharge at least 22 patients and let nobody die.",
        ),
        (_discharge(22), _lose_at_most(0)),
    ),
    _JudgedGoal(
        Goal(
            "full-wards",
            "Nationwide Epidemic",
            "24 home in the Epidemic",
            needs=("epidemic",),
            ours=True,
            about="With one more patient at every intake, discharge at least 24.",
        ),
        (_discharge(24),),
    ),
    _JudgedGoal(
        Goal(
            "busy-round",
            "Base game",
            "Discharge 6 in one round",
            ours=True,
            about="Bring patients close to 7, and then discharge at least 6 in one round.",
        ),
        (_discharge_in_one_round(6),),
    ),
    _JudgedGoal(
        Goal(
            "contained",
            "Resistant Superbug",
            "Contain the Superbug",
            needs=("superbug",),
            ours=True,
            about="While untreated patients fall by 2, discharge at least 22 and let at most 1 die.",
        ),
        (_discharge(22), _lose_at_most(1)),
    ),
    _JudgedGoal(
        Goal(
            "empty-beds",
            "Opening Crisis",
            "Empty every bed twice",
            needs=("opening-crisis",),
            ours=True,
            about="Begin with five patients, and in 2 rounds discharge everyone who is in a bed.",
        ),
        (_send_everyone_home(2),),
    ),
    _JudgedGoal(
        Goal(
            "all-reports",
            "Harder reports",
            "File all 6 reports",
            needs=("harder-reports",),
            ours=True,
            about="With Harder reports, file all 6 medical reports.",
        ),
        (_file(6),),
    ),
    _JudgedGoal(
        Goal(
            "ten-at-once",
            "Nationwide Epidemic",
            "Discharge 10 in one round",
            needs=("epidemic",),
            ours=True,
            about="With one more patient at every intake, discharge at least 10 in one round.",
        ),
        (_discharge_in_one_round(10),),
    ),
    _JudgedGoal(
        Goal(
            "everything",
            "Every variant",
            "25 points with every variant",
            needs=("opening-crisis", "epidemic", "superbug", "harder-fatalities", "harder-reports"),
            ours=True,
            about="With all five variants on, end with at least 25 points.",
        ),
        (_score(25),),
    ),
)
GOALS = tuple(judged.goal for judged in _JUDGED)


def attempt_at(position: Position) -> Attempt | None:
    """Return how the chosen goal stands, if there is one."""
    for goal, parts in _JUDGED:
        if goal.key == position.goal:
            return Attempt(goal, all_of([part(position) for part in parts], over=position.phase is Phase.OVER))
    return None
